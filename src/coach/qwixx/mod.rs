//! The perfect solo coach, and the computer players.

pub mod computer;
mod lanes;
pub mod network;
mod review;
mod solver;
#[cfg(test)]
mod tests;

pub use review::{Mistake, Review};
pub use solver::{Solution, keep_solutions_in};

use super::Coached;
use crate::rules::Chance;
use crate::rules::qwixx::{Level, Move, Phase, Qwixx};

impl Coached for Qwixx {
    fn auto_move(&self, chance: &mut Chance) -> Option<Move> {
        if self.board().phase() == Phase::Roll {
            return Some(Move::ROLL);
        }
        let player = self.board().deciders().next()?;
        let level = self.players()[player].computer.unwrap_or(Level::Hard);
        Some(computer::decide(level, self.board(), player, chance).into())
    }

    fn add_odds(&self, report: &mut serde_json::Value) {
        let board = self.board();
        if board.is_solo() {
            report["expected"] = Solution::shared(board.rules()).expected(board).into();
        }
    }
}
