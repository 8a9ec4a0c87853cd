use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::engine::to_f64;
use crate::games::craps::coach as odds;
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Craps, Spot};
use crate::games::craps::text::spots;
use crate::i18n::numbers::percent;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SpotAdvice)]
    pub struct SpotAdvice {
        /// The spot and the stake that the figures are for.
        #[property(get)]
        pub(super) title: RefCell<String>,
        #[property(get)]
        pub(super) how_it_wins: RefCell<String>,
        #[property(get)]
        pub(super) payouts: RefCell<String>,
        #[property(get)]
        pub(super) chance: RefCell<String>,
        #[property(get)]
        pub(super) edge: RefCell<String>,
        /// The house edge, from 0 to 1.
        #[property(get)]
        pub(super) edge_share: Cell<f64>,
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// Why the spot is closed, off or locked, and what rounding costs. It may be empty.
        #[property(get)]
        pub(super) warning: RefCell<String>,
        #[property(get)]
        pub(super) has_warning: Cell<bool>,
        pub(super) spot: Cell<Option<Spot>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SpotAdvice {
        const NAME: &str = "ParlorSpotAdvice";
        type Type = super::SpotAdvice;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SpotAdvice {}
}

glib::wrapper! {
    /// The spot that the player is looking at, explaining itself.
    pub struct SpotAdvice(ObjectSubclass<imp::SpotAdvice>);
}

impl Default for SpotAdvice {
    fn default() -> Self {
        glib::Object::new()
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
        let chance = to_f64(odds::prospects(spot, stake, point).win_chance);
        let edge = match self.imp().spot.replace(Some(spot)) == Some(spot) {
            true => self.edge_share(),
            false => to_f64(odds::house_edge(spot)),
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
                spot = spot_name(spot)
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
