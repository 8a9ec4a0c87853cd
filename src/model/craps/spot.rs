use std::cell::OnceCell;

use glib::subclass::prelude::*;

use crate::coach::craps::house_edge;
use crate::rules::craps::{Craps, Spot};
use crate::words::craps::spots;
use crate::words::numbers;

model! {
    /// One betting spot.
    pub struct SpotModel {
        /// Its name in actions, such as "place-6".
        key: String,
        name: String,
        /// Its name and state, for a screen reader.
        label: String,
        stake: u64,
        /// Whether it takes bets now.
        open: bool,
        /// Whether its chips sit out the next roll.
        off: bool,
        /// Whether its chips have to stay.
        locked: bool,
        removable: bool,
        /// False for the spots that exist only once a Come or Don't Come bet has traveled.
        present: bool,
    }
    state {
        spot: OnceCell<Spot>,
    }
}

impl SpotModel {
    pub(super) fn new(spot: Spot) -> Self {
        let model = Self::default();
        let _ = model.imp().spot.set(spot);
        let bet = serde_json::json!(spot.bet());
        let words = bet.as_str().map(str::to_owned).into_iter();
        let key: Vec<_> = words
            .chain(spot.number().map(|number| number.to_string()))
            .collect();
        update!(&model, key = key.join("-"), name = spots::spot_name(spot));
        model
    }

    pub fn spot(&self) -> Spot {
        *self.imp().spot.get().expect("`new` sets it")
    }

    /// What it pays and costs, in a line.
    pub fn summary(&self) -> String {
        let spot = self.spot();
        match spot.flat() {
            Some(_) => tr!("True odds, no house edge"),
            None => tr!(
                "Pays {odds} · edge {edge}",
                odds = spots::rates(spot, None),
                edge = numbers::percent(house_edge(spot).to_f64(), 2)
            ),
        }
    }

    pub(super) fn show(&self, game: &Craps) {
        let spot = self.spot();
        let (stake, flat) = (game.stake(spot), spot.flat().unwrap_or(spot));
        update!(
            self,
            stake = stake,
            label = spots::spot_state(game, spot),
            open = game.check_open(spot).is_ok(),
            off = stake > 0 && spot.is_off(game.point()),
            locked = stake > 0 && spot.is_contract(game.point()),
            removable = game.check_take_down(spot).is_ok(),
            present = !flat.has_traveled() || game.stake(flat) > 0,
        );
    }
}
