//! A log of any length, whose lines are put into words only when they scroll into view.

mod chronicle;
mod entries;
mod line;
mod lines;

pub use chronicle::{Chronicle, Recap};
pub use entries::{Log, LogEntry};
pub use line::{LogLine, Tone};
