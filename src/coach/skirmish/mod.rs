//! Skirmish: the odds of each action, tactics for both sides, and fights made to measure.

mod aim;
mod encounter;
mod estimate;
mod odds;
mod tactics;
#[cfg(test)]
mod tests;

pub use aim::{Aim, way_to};
pub use encounter::{Difficulty, pick_encounter};
pub use estimate::chance_to_win;
#[cfg(any(test, feature = "bench"))]
pub use estimate::yardsticks;
pub use odds::{disarm_chance, hit_chance};
pub use tactics::Tactics;

use super::Coached;
use crate::rules::Chance;
use crate::rules::skirmish::{Move, Skirmish};

impl Coached for Skirmish {
    fn auto_move(&self, _: &mut Chance) -> Option<Move> {
        Tactics::new(self).choose(self)
    }
}
