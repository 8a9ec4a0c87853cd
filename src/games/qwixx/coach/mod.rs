//! The perfect solo coach, and the computer players.

#[cfg(feature = "bench")]
pub mod bench;
pub mod computer;
mod judge;
mod lanes;
mod mistakes;
pub mod network;
mod plan;
#[cfg(any(test, feature = "bench"))]
pub mod pupils;
mod reason;
mod review;
mod solo;
mod solver;
#[cfg(test)]
mod tests;
pub mod thumb;
mod weights;

use std::sync::atomic::AtomicBool;

use crate::engine::{Chance, Coached, Level};
use crate::games::qwixx::rules::pad::Pad;
use crate::games::qwixx::rules::{Move, Phase, Qwixx};
pub use judge::{Judge, Tip};
pub use mistakes::Mistake;
pub use plan::{Cross, Plan};
pub use reason::{Habit, Reason};
pub use review::{Review, SoloReview};
pub use solo::SoloCoach;
pub use solver::{Solution, keep_solutions_in};

impl Coached for Qwixx {
    fn auto_move(&self, chance: &mut Chance) -> Option<Move> {
        if self.board().phase() == Phase::Roll {
            return Some(Move::ROLL);
        }
        let player = self.board().deciders().next()?;
        let level = self.players()[player].computer.unwrap_or(Level::Hard);
        Some(computer::decide(level, self.board(), player, chance).into())
    }

    fn auto_move_unless(&self, canceled: &AtomicBool, chance: &mut Chance) -> Option<Move> {
        let plays_perfectly = self.players()[0]
            .computer
            .is_none_or(|level| level == Level::Hard);
        if self.board().is_solo() && plays_perfectly {
            SoloCoach::solve(self.board(), canceled)?;
        }
        self.auto_move(chance)
    }

    fn add_odds(&self, report: &mut serde_json::Value) {
        let board = self.board();
        if board.is_solo() {
            let coach = SoloCoach::for_board(board);
            let key = if coach.is_exact() {
                "expected"
            } else {
                "estimate"
            };
            report[key] = coach.expected(board).into();
        }
    }
}

impl Coached for Pad {}
