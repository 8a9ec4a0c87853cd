use std::sync::atomic::AtomicBool;

use super::{Chance, Game, Notebook};

/// What the coach can say about a game. Either answer may be slow, so the window asks on a worker.
pub trait Coached: Game {
    /// The move for `{"do":"auto"}`: the computer's own, or the one that Hint advises a person.
    /// `None` when the game is over or has no such move.
    fn auto_move(&self, _chance: &mut Chance) -> Option<Self::Move> {
        None
    }

    /// Like `auto_move`, for a worker. A coach that can take long gives up once the flag is set.
    fn auto_move_unless(&self, _canceled: &AtomicBool, chance: &mut Chance) -> Option<Self::Move> {
        self.auto_move(chance)
    }

    /// Fills in the part of a player's move that a computer which learns has to choose.
    fn complete(
        &self,
        mv: Self::Move,
        _notebook: &mut Notebook,
        _chance: &mut Chance,
    ) -> Self::Move {
        mv
    }

    /// Whether this is a lesson that counts for nothing, so that a hint here does not mark the game.
    fn is_lesson(&self) -> bool {
        false
    }

    /// Adds what `--odds` shows to the game's report.
    fn add_odds(&self, _report: &mut serde_json::Value) {}
}
