use std::cell::Cell;

use glib::subclass::prelude::*;

use crate::coach::craps as odds;
use crate::rules::craps::{Craps, Spot};
use crate::words::craps::spots;
use crate::words::numbers::percent;

model! {
    /// The spot that the player is looking at, explaining itself.
    pub struct SpotAdvice {
        /// The spot and the stake that the figures are for.
        title: String,
        how_it_wins: String,
        payouts: String,
        chance: String,
        edge: String,
        /// The house edge, from 0 to 1.
        edge_share: f64,
        verdict: String,
        /// Why the spot is closed, off or locked, and what rounding costs. It may be empty.
        warning: String,
        has_warning: bool,
    }
    state {
        spot: Cell<Option<Spot>>,
    }
}

impl SpotAdvice {
    /// Explains the chips on the spot, or else what `offer` would do there.
    pub(super) fn show(&self, game: &Craps, spot: Spot, offer: u64) {
        let placed = Some(game.stake(spot)).filter(|stake| *stake > 0);
        let stake = placed.unwrap_or(offer.max(1));
        // A flat bet that is not yet made starts from its own come-out.
        let point = game
            .point()
            .filter(|_| placed.is_some() || spot.flat().is_some());
        let is_known = spot.flat().is_none() || spot.number().or(point).is_some();
        let chance = odds::prospects(spot, stake, point).win_chance.to_f64();
        let edge = match self.imp().spot.replace(Some(spot)) == Some(spot) {
            true => self.edge_share(),
            false => odds::house_edge(spot).to_f64(),
        };
        let rounding = odds::rounding(spot, stake, point).filter(|_| is_known);
        let notes = [
            spots::spot_note(game, spot),
            rounding.map(spots::rounding_warning).unwrap_or_default(),
        ];
        let warning = notes.join("\n").trim().to_owned();
        update!(
            self,
            title = tr!(
                // Translators: a stake and a bet, as in "25 on Place 6".
                "{stake} on {spot}",
                stake = stake,
                spot = spots::spot_name(spot)
            ),
            how_it_wins = spots::how_it_wins(spot.bet()),
            payouts = spots::payouts(spot, stake, point),
            chance = if is_known {
                percent(chance, 1)
            } else {
                super::NOTHING.to_owned()
            },
            edge = percent(edge, 2),
            edge_share = edge,
            verdict = spots::verdict(edge),
            has_warning = !warning.is_empty(),
            warning = warning,
        );
    }
}
