//! The application: its window's pages, its own actions, the home page, Today and Statistics.

mod about;
mod actions;
mod backup;
mod credit;
mod help;
mod home;
mod launch;
pub mod modes;
pub mod opening;
mod players;
mod preferences;
mod quitting;
pub mod settings;
mod shell;
mod statistics;
mod survey;
#[cfg(test)]
mod tests;
mod today;
mod upper_pages;

pub use launch::open_window;
pub use shell::Shell;
