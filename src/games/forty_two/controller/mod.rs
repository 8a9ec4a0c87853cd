//! The actions of the two Forty-Two pages.

mod common;
mod free_play;
mod matches;
#[cfg(test)]
mod tests;

pub use free_play::FortyTwoControls;
pub use matches::MatchControls;
