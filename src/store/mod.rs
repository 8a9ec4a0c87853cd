//! Records, sessions, saves, the history and CSV files.

mod catalog;
pub mod csv;
pub mod disk;
mod error;
pub mod folders;
mod format;
pub mod history;
mod home;
mod lines;
mod load;
mod record;
pub mod roster;
mod save_file;
mod session;
mod slot;
#[cfg(test)]
mod tests;

pub use catalog::begin_record;
pub use error::RecordError;
pub use format::{FORMAT_VERSION, MAX_LINE_BYTES, MAX_MOVES};
pub use home::Home;
pub use lines::Lines;
pub use load::{Flaw, Loaded, Trouble, load, read_header};
pub use record::{AnyRecord, Record};
pub use session::Session;
pub use slot::{Recovery, Slot};
