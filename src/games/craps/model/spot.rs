use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::engine::to_f64;
use crate::games::craps::coach::house_edge;
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Craps, Spot};
use crate::games::craps::text::spots;
use crate::i18n::numbers;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SpotModel)]
    pub struct SpotModel {
        /// Its name in actions, such as "place-6".
        #[property(get)]
        pub(super) key: RefCell<String>,
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// Its name and state, for a screen reader.
        #[property(get)]
        pub(super) label: RefCell<String>,
        #[property(get)]
        pub(super) stake: Cell<u64>,
        /// Whether it takes bets now.
        #[property(get)]
        pub(super) open: Cell<bool>,
        /// Whether its chips sit out the next roll.
        #[property(get)]
        pub(super) off: Cell<bool>,
        /// Whether its chips have to stay.
        #[property(get)]
        pub(super) locked: Cell<bool>,
        #[property(get)]
        pub(super) removable: Cell<bool>,
        /// False for the spots that exist only once a Come or Don't Come bet has traveled.
        #[property(get)]
        pub(super) present: Cell<bool>,
        pub(super) spot: OnceCell<Spot>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SpotModel {
        const NAME: &str = "ParlorSpotModel";
        type Type = super::SpotModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SpotModel {}
}

glib::wrapper! {
    /// One betting spot.
    pub struct SpotModel(ObjectSubclass<imp::SpotModel>);
}

impl Default for SpotModel {
    fn default() -> Self {
        glib::Object::new()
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
        update!(&model, key = key.join("-"), name = spot_name(spot));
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
                edge = numbers::percent(to_f64(house_edge(spot)), 2)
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
