//! The words of Skirmish.

pub mod advice;
mod how_to_play;
mod log;
mod names;

use crate::engine::{Described, Section, Statistic, Tally};
use crate::games::skirmish::rules::{Side, Skirmish};
use crate::i18n::numbers::{percent, whole};
pub use log::narrate;
pub use names::{
    avatar_name, creature_name, dice, hero_name, monster_name, monster_type, square_name,
    weapon_name,
};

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
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let hit_share = tally.sum("hits") as f64 / tally.sum("attacks").max(1) as f64;
        vec![
            Statistic::new(tr!("Fights won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Fights lost"), whole(tally.sum("losses"))),
            Statistic::new(
                tr!("Monsters defeated"),
                whole(tally.sum("monsters-fallen")),
            ),
            Statistic::new(tr!("Heroes knocked out"), whole(tally.sum("heroes-fallen"))),
            Statistic::new(tr!("Attacks that hit"), percent(hit_share, 0)),
            Statistic::new(tr!("Hardest blow"), whole(tally.best("blow").unwrap_or(0))),
        ]
    }
}
