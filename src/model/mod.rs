//! GObjects that mirror what is on show, as read-only properties and list models.

#[macro_use]
mod macros;

mod app;
pub mod craps;
mod cue;
pub mod forty_two;
mod log;
mod mirror;
pub mod qwixx;
pub mod rock_paper_scissors;
pub mod skirmish;
mod stage;
pub mod statistics;

pub use app::{AppModel, TileModel};
pub use cue::Cue;
pub use log::{Entry as LogEntry, Log, LogLine, Tone};
pub use mirror::{Beat, Mirror};
pub use stage::{Sound, Stage};
