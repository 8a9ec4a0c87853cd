//! Odds, solvers and computer players: what is wise, where `rules` says what is legal.

pub mod craps;
pub mod fairness;
pub mod forty_two;
mod fraction;
pub mod qwixx;
pub mod rock_paper_scissors;
pub mod skirmish;

pub use fraction::Fraction;

use crate::rules::{Chance, Game};

/// What the coach can say about a game. Either answer may be slow, so the window asks on a worker.
pub trait Coached: Game {
    /// The move for `{"do":"auto"}`: the computer's own, or the one that Hint advises a person.
    /// `None` when the game is over or has no such move.
    fn auto_move(&self, _chance: &mut Chance) -> Option<Self::Move> {
        None
    }

    /// Adds what `--odds` shows to the game's report.
    fn add_odds(&self, _report: &mut serde_json::Value) {}
}
