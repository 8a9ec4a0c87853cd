//! The words of Skirmish.

pub mod advice;
mod errors;
mod log;
mod names;
mod rules;

pub use log::entry;
pub use names::{
    avatar_name, creature_name, dice, hero_name, monster_name, monster_type, square_name,
    weapon_name,
};

use super::numbers::{percent, whole};
use super::{Described, Figure, Section};
use crate::rules::Tally;
use crate::rules::skirmish::{Side, Skirmish};

impl Described for Skirmish {
    fn standing(&self) -> String {
        match self.winner() {
            Some(Side::Party) => tr!("The party won"),
            Some(Side::Monsters) => tr!("The monsters won"),
            None if self.turn().is_none() => tr!("Ready to fight"),
            None => trn!(
                "Round {round}, with {n} monster left",
                "Round {round}, with {n} monsters left",
                self.on_board(Side::Monsters).count(),
                round = self.round()
            ),
        }
    }

    fn rules() -> Vec<Section> {
        rules::sections()
    }

    fn figures(tally: &Tally) -> Vec<Figure> {
        let hit_share = tally.sum("hits") as f64 / tally.sum("attacks").max(1) as f64;
        vec![
            Figure::new(tr!("Fights won"), whole(tally.sum("wins"))),
            Figure::new(tr!("Fights lost"), whole(tally.sum("losses"))),
            Figure::new(
                tr!("Monsters defeated"),
                whole(tally.sum("monsters-fallen")),
            ),
            Figure::new(tr!("Heroes knocked out"), whole(tally.sum("heroes-fallen"))),
            Figure::new(tr!("Attacks that hit"), percent(hit_share, 0)),
            Figure::new(tr!("Hardest blow"), whole(tally.best("blow").unwrap_or(0))),
        ]
    }
}
