//! What every game is built on: the `Game` trait, chance, records and sessions. It knows no GTK.

mod analysis;
#[cfg(feature = "bench")]
pub mod bench;
mod catalog;
mod chance;
mod coached;
mod described;
mod digest;
mod error;
pub mod format;
mod fraction;
mod game;
mod limits;
mod lines;
mod listeners;
mod load;
mod malformed;
mod marks;
mod name;
mod notebook;
mod par;
mod player;
mod record;
mod session;
mod tally;
#[cfg(test)]
mod tests;
mod toll;
mod unit;

pub use analysis::{Analysis, Analyst, Exercises, Habit, MOST_LISTED, Mistake, Stand};
pub use catalog::{Catalog, RecordKind};
pub use chance::Chance;
pub use coached::Coached;
pub use described::{Described, Score, Section, Statistic, side_by_side};
pub use digest::Digest;
pub use error::RecordError;
pub use format::FORMAT_VERSION;
pub use fraction::{Fraction, to_f64};
pub use game::{Game, MAX_CARRIED, MAX_STAKE, Played};
pub use limits::{MAX_LINE_BYTES, MAX_MOVES};
pub use lines::Lines;
pub use listeners::Listeners;
pub use load::{Flaw, Loaded, Trouble, load, read_header};
pub use malformed::Malformation;
pub use marks::Marks;
#[cfg(all(test, feature = "gui"))]
pub use marks::TodayMark;
pub use name::{Name, NameError};
pub use notebook::Notebook;
pub use par::against_par;
pub use player::{Level, Player};
pub use record::{AnyRecord, Position, Record};
pub use session::Session;
pub use tally::Tally;
pub use toll::{HABIT_GAMES, Toll};
pub use unit::Unit;
