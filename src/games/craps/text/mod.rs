//! The words of Craps.

mod how_to_play;
pub mod play;
pub mod spots;

use crate::engine::{Described, Game, Section, Statistic, Tally};
use crate::games::craps::rules::Craps;
use crate::i18n::numbers::{signed, whole};

impl Described for Craps {
    fn standing(&self) -> String {
        let chips = self.bank() + self.on_table();
        match self.point() {
            _ if self.is_over() => tr!("Out of chips"),
            Some(point) => trn!(
                "{n} chip, and the point is {point}",
                "{n} chips, and the point is {point}",
                chips,
                point = point
            ),
            None => trn!("{n} chip", "{n} chips", chips),
        }
    }

    fn rules() -> Vec<Section> {
        how_to_play::sections()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![
            Statistic::new(tr!("Rolls"), whole(tally.sum("rolls"))),
            Statistic::new(tr!("Rounds won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Rounds lost"), whole(tally.sum("losses"))),
            Statistic::new(tr!("Chips won or lost"), signed(tally.sum("net"))),
            Statistic::new(tr!("Best roll"), signed(tally.best("roll").unwrap_or(0))),
        ]
    }
}
