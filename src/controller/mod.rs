//! The application and its GActions. Only this layer holds a session, so only it changes a game.

mod app;
mod app_commands;
mod command;
mod context;
pub mod craps;
pub mod forty_two;
mod games;
pub mod opening;
mod presenter;
mod quitting;
pub mod qwixx;
mod review;
pub mod rock_paper_scissors;
pub mod settings;
mod shell;
pub mod skirmish;
mod statistics;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub use app::open_window;
pub use command::Command;
pub use context::Context;
pub use games::Entry;
pub use shell::Shell;
pub use table::{Automatic, Controls, Table};
pub use worker::Worker;
