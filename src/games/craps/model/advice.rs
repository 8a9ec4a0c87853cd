use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::craps::coach::{self as odds, Prospects};
use crate::games::craps::rules::{Craps, Progress, Spot};
use crate::games::craps::text::spots;
use crate::i18n::numbers::{NOTHING, percent};
use crate::i18n::translate::captioned;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SpotAdvice)]
    pub struct SpotAdvice {
        /// The spot and the stake that the figures are for.
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// The bet's rule, in a sentence.
        #[property(get)]
        pub(super) how_it_wins: RefCell<String>,
        /// What this stake would win and when it loses, a line each.
        #[property(get)]
        pub(super) payouts: RefCell<String>,
        /// Its chance to win from here.
        #[property(get)]
        pub(super) chance: RefCell<String>,
        /// Whose edge it is: the house's, unless the rolls so far have turned it.
        #[property(get)]
        pub(super) edge_caption: RefCell<String>,
        /// The edge on this very stake from here.
        #[property(get)]
        pub(super) edge: RefCell<String>,
        /// The house edge when the bet is made, from 0 to 1.
        #[property(get)]
        pub(super) edge_share: Cell<f64>,
        /// What that edge means for the player.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// Why the spot is closed, off or locked, and what rounding costs.
        #[property(get)]
        pub(super) warning: RefCell<String>,
        /// All that is under the title, in lines, for a screen reader.
        #[property(get)]
        pub(super) description: RefCell<String>,
        /// Whether the warning says anything.
        #[property(get)]
        pub(super) has_warning: Cell<bool>,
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
        let (stake, house) = (placed.unwrap_or(offer.max(1)), game.house());
        // A flat bet that is not yet made starts from its own come-out.
        let progress = if placed.is_some() || spot.is_odds() {
            game.progress()
        } else {
            Progress::default()
        };
        let is_known = !spot.is_odds() || spot.number().or(progress.point).is_some();
        let now: Prospects = odds::prospects(spot, stake, house, progress);
        let made: Prospects = odds::when_made(spot, stake, house, progress.point);
        let is_under_way = (now.win_chance - made.win_chance).abs() > 1e-12;
        let unit = odds::unit(spot, house, progress.point);
        let is_rounded = is_known && !stake.is_multiple_of(unit);
        let edge_on = |stake| odds::edge::<f64>(spot, stake, house, progress.point);
        let edge = edge_on(if is_rounded { stake } else { unit });
        let rounding = is_rounded.then(|| spots::rounding_warning(unit, edge_on(unit)));
        let warning = [spots::spot_note(game, spot), rounding.unwrap_or_default()]
            .join("\n")
            .trim()
            .to_owned();
        let (edge_now, verdict) = match is_under_way {
            true => (
                now.mean_loss / stake as f64,
                spots::when_made(made.win_chance, edge),
            ),
            false => (edge, spots::verdict(odds::Grade::of(edge))),
        };
        update!(
            self,
            title = spots::title(game, spot, stake),
            how_it_wins = spots::how_it_wins(spot.bet()),
            payouts = spots::payouts(spot, stake, house, progress),
            chance = if is_known {
                percent(now.win_chance, 1)
            } else {
                NOTHING.to_owned()
            },
            edge_caption = match edge_now < -1e-9 {
                true => tr!("Your Edge"),
                false => tr!("House Edge"),
            },
            edge = percent(edge_now.abs(), 2),
            edge_share = edge,
            verdict = verdict,
            has_warning = !warning.is_empty(),
            warning = warning,
        );
        let chance = is_known.then(|| captioned(&tr!("Chance to Win"), &self.chance()));
        let mut lines = vec![self.how_it_wins(), self.payouts(), self.warning()];
        lines.extend(chance);
        lines.extend([
            captioned(&self.edge_caption(), &self.edge()),
            self.verdict(),
        ]);
        lines.retain(|line| !line.is_empty());
        update!(self, description = lines.join("\n"));
    }
}
