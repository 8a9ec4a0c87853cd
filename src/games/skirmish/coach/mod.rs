//! Skirmish: the odds of each action, tactics for both sides, and fights made to measure.

mod aim;
#[cfg(feature = "bench")]
pub mod bench;
mod encounter;
mod estimate;
mod odds;
mod tactics;
#[cfg(test)]
mod tests;

use crate::engine::{Chance, Coached};
use crate::games::skirmish::rules::{Move, Skirmish};
pub use aim::{Aim, way_to};
pub use encounter::{Difficulty, pick_encounter};
pub use estimate::chance_to_win;
#[cfg(any(test, feature = "bench"))]
pub use estimate::yardsticks;
pub use odds::{disarm_chance, hit_chance};
pub use tactics::Tactics;

impl Coached for Skirmish {
    fn auto_move(&self, _: &mut Chance) -> Option<Move> {
        Tactics::new(self).choose(self)
    }
}
