//! Parlor: five tabletop games, with the odds in plain sight.
//!
//! The crate is a stack of layers, and each uses only those listed before it:
//!
//! | Layer | Job |
//! | --- | --- |
//! | `rules` | What is legal and what happens, with a module for each game |
//! | `coach` | Odds, solvers and computer players |
//! | `store` | Records, sessions, saves, the history and CSV files |
//! | `words` | Translated sentences for what the layers above it report |
//! | `cli` | The command line: `replay` and `inspect` |
//! | `model` | GObjects that mirror a game |
//! | `view` | Widgets bound to models, and the Cairo painters |
//! | `controller` | The application, its actions and the pacing of events |
//!
//! The last three need GTK and are behind the `gui` feature. Programs use Parlor through its
//! command line and file formats, so [`run`] is the whole Rust API.

// Much of the plain layers exists for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, unused_macros))]

#[macro_use]
mod words;
#[cfg(feature = "gui")]
#[macro_use]
mod model;
#[cfg(feature = "gui")]
mod view;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod coach;
mod config;
#[cfg(feature = "gui")]
mod controller;
mod rules;
mod store;
#[cfg(test)]
mod testing;

use std::process::ExitCode;

/// Runs Parlor with the arguments of this process.
pub fn run() -> ExitCode {
    words::locale::init();
    coach::qwixx::keep_solutions_in(store::folders::cache());
    match cli::run() {
        cli::Outcome::Finished(status) => status,
        cli::Outcome::OpenWindow(launch) => open_window(launch),
    }
}

#[cfg(feature = "gui")]
use controller::open_window;

#[cfg(not(feature = "gui"))]
fn open_window(_: cli::Launch) -> ExitCode {
    cli::complain(&tr!("This build has no window. Try --help."));
    ExitCode::FAILURE
}
