//! The application: its window's pages, its own actions, the home page and Statistics.

mod about;
mod actions;
mod help;
mod home;
mod launch;
mod modes;
pub mod opening;
mod preferences;
mod quitting;
pub mod settings;
mod shell;
mod statistics;
#[cfg(test)]
mod tests;

pub use launch::open_window;
pub use shell::Shell;
