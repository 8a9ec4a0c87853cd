//! The actions of the two Rock Paper Scissors pages.

mod free_play;
mod ladder;
#[cfg(test)]
mod tests;
mod throwing;

pub use free_play::RockPaperScissorsControls;
pub use ladder::LadderControls;
