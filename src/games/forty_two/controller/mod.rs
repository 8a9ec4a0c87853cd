//! The actions of the two Forty-Two pages.

mod free_play;
mod matches;
mod table;
#[cfg(test)]
mod tests;

pub use free_play::FortyTwoControls;
pub use matches::MatchControls;
