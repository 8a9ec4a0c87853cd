//! Parlor: six tabletop games, with the odds in plain sight.
//!
//! The crate is a stack of layers, and each uses only those listed after it:
//!
//! | Layer | Job |
//! | --- | --- |
//! | `app` | The application: its window, the home page, Today and Statistics |
//! | `cli` | The command line |
//! | `games` | A folder for each game, with its rules, coach, text, model, view and controller |
//! | `ui` | What all pages share: the game controller, actions, widgets, painters and dialogs |
//! | `storage` | Saves, the history and the folders that hold them |
//! | `engine` | The `Game` trait, chance, records and sessions |
//! | `i18n` | Translation and numbers |
//!
//! `app`, `ui` and each game's model, view and controller need GTK, and are behind the `gui`
//! feature. Programs use Parlor through its command line and file formats, so [`run`] is the whole
//! Rust API.

// Much of the plain layers exists for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, unused_macros))]

#[macro_use]
mod i18n;
#[cfg(feature = "gui")]
#[macro_use]
mod ui;

#[cfg(feature = "gui")]
mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod config;
mod engine;
mod games;
mod storage;
#[cfg(test)]
mod testing;

use std::process::ExitCode;

/// Runs Parlor with the arguments of this process.
pub fn run() -> ExitCode {
    i18n::locale::init(storage::folders::unpack);
    games::qwixx::keep_solutions_in(storage::folders::cache());
    match cli::run() {
        cli::Outcome::Finished(status) => status,
        cli::Outcome::OpenWindow(launch) => open_window(launch),
    }
}

#[cfg(feature = "gui")]
use app::open_window;

#[cfg(not(feature = "gui"))]
fn open_window(_: cli::Launch) -> ExitCode {
    cli::complain(&tr!("This build has no window. Try --help."));
    ExitCode::FAILURE
}
