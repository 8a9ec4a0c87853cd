//! The words of Craps.

mod errors;
pub mod play;
mod rules;
pub mod spots;

pub use spots::spot_name;

use super::numbers::{signed, whole};
use super::{Described, Figure, Section};
use crate::rules::craps::Craps;
use crate::rules::{Game, Tally};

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
        rules::sections()
    }

    fn figures(tally: &Tally) -> Vec<Figure> {
        vec![
            Figure::new(tr!("Rolls"), whole(tally.sum("rolls"))),
            Figure::new(tr!("Rounds won"), whole(tally.sum("wins"))),
            Figure::new(tr!("Rounds lost"), whole(tally.sum("losses"))),
            Figure::new(tr!("Chips won or lost"), signed(tally.sum("net"))),
            Figure::new(tr!("Best roll"), signed(tally.best("roll").unwrap_or(0))),
        ]
    }
}
