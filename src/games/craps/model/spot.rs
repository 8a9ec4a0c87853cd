use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Bet, Craps, House, Progress, Spot, Table, Totals};
use crate::games::craps::text::spots;
use crate::i18n::numbers::signed;
use crate::i18n::translate::list;

/// A stake, with the rules and the progress under which it is played.
type Terms = (u64, House, Progress);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SpotModel)]
    pub struct SpotModel {
        /// Its name in actions, such as "place-6".
        #[property(get)]
        pub(super) key: RefCell<String>,
        /// What the player calls it.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// Its name and state, for a screen reader.
        #[property(get)]
        pub(super) label: RefCell<String>,
        /// Why it is closed, and its payout, chance and edge, for a screen reader.
        #[property(get)]
        pub(super) description: RefCell<String>,
        /// Whether it has the focus, and so needs no naming.
        #[property(get, set)]
        pub(super) focused: Cell<bool>,
        /// The chips on it.
        #[property(get)]
        pub(super) stake: Cell<u64>,
        /// Whether there are any.
        #[property(get)]
        pub(super) has_chips: Cell<bool>,
        /// Whether it takes bets now.
        #[property(get)]
        pub(super) open: Cell<bool>,
        /// Whether its chips sit out the next roll.
        #[property(get)]
        pub(super) off: Cell<bool>,
        /// Whether its chips have to stay.
        #[property(get)]
        pub(super) locked: Cell<bool>,
        /// False for the spots that exist only once a Come or Don't Come bet has traveled.
        #[property(get)]
        pub(super) present: Cell<bool>,
        /// Whether the buttons under the table act on it.
        #[property(get)]
        pub(super) selected: Cell<bool>,
        /// Its payout, chance and edge.
        #[property(get)]
        pub(super) odds: RefCell<String>,
        /// Whether Hint or the guide points to it.
        #[property(get)]
        pub(super) suggested: Cell<bool>,
        /// What the last roll won or lost here, with its sign, or nothing.
        #[property(get)]
        pub(super) result: RefCell<String>,
        /// Whether that result is a gain.
        #[property(get)]
        pub(super) gained: Cell<bool>,
        /// A bit for each of its totals or points that has come up.
        #[property(get)]
        pub(super) collected_bits: Cell<u32>,
        pub(super) spot: OnceCell<Spot>,
        pub(super) collected: Cell<Totals>,
        /// The figures of the description, with the stake, rules and progress that they are for.
        pub(super) figures: RefCell<Option<(Terms, String)>>,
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
        model.imp().spot.get_or_init(|| spot);
        update!(&model, key = spot.key(), name = spot_name(spot));
        model
    }

    pub fn spot(&self) -> Spot {
        *self.imp().spot.get().expect("`new` sets it")
    }

    /// The progress of Small, Tall, All or Fire.
    pub fn collected(&self) -> Totals {
        self.imp().collected.get()
    }

    pub(super) fn suggest(&self, is_suggested: bool) {
        update!(self, suggested = is_suggested);
    }

    pub(super) fn select(&self, is_selected: bool) {
        update!(self, selected = is_selected);
    }

    /// `net` is what the last roll won or lost here.
    pub(super) fn show(&self, game: &Craps, net: i64) {
        let spot = self.spot();
        let (stake, flat, progress) = (
            game.stake(spot),
            spot.flat().unwrap_or(spot),
            game.progress(),
        );
        let collected = match spot.bet() {
            Bet::Fire => progress.points_made,
            bet => progress.rolled.and(bet.totals_to_collect()),
        };
        self.imp().collected.set(collected);
        let state = spots::spot_state(game, spot);
        update!(
            self,
            stake = stake,
            has_chips = stake > 0,
            label = match collected {
                Totals::NONE => state,
                _ => tr!(
                    "{spot}; so far {totals}",
                    spot = state,
                    totals = list(collected.iter())
                ),
            },
            open = game.check_open(spot).is_ok(),
            off = stake > 0 && game.is_off(spot),
            locked = stake > 0 && game.check_free(spot).is_err(),
            present = !flat.has_traveled() || game.stake(flat) > 0,
            gained = net > 0,
            result = if net == 0 { String::new() } else { signed(net) },
            collected_bits = collected.iter().map(|total| 1 << total).sum::<u32>(),
        );
        if self.present() && (game.table() == Table::Casino || spot == Spot::PASS) {
            self.describe(game);
        }
    }

    fn describe(&self, game: &Craps) {
        let (spot, stake, house) = (self.spot(), self.stake(), *game.house());
        let progress = match stake {
            0 => Progress::with_point(game.point().filter(|_| spot.is_odds())),
            _ => game.progress(),
        };
        // The long shots take too long to work out after every move.
        let terms = (stake, house, progress);
        let known = self
            .imp()
            .figures
            .take()
            .filter(|(known, _)| *known == terms);
        let figures = known.map_or_else(
            || spots::figures(spot, stake, &house, progress),
            |(_, figures)| figures,
        );
        self.imp().figures.replace(Some((terms, figures.clone())));
        let has_number = spot.bet().is_line() && spot.number().or(game.point()).is_some();
        let odds = match has_number && spot.odds().is_some() {
            // Translators: a bet's payout, chance and edge, which have changed since it was made.
            true => tr!("Now that it has a number: {figures}", figures = figures),
            false => figures.clone(),
        };
        update!(self, odds = odds);
        let description = match spots::spot_note(game, spot) {
            note if note.is_empty() => figures,
            note => [note, figures].join("\n"),
        };
        update!(self, description = description);
    }
}
