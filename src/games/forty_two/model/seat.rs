use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::past_rounds::PastRounds;
use crate::engine::{Game, Level, Player};
use crate::games::forty_two::rules::{Bettor, FortyTwo, Holder, Settlement, Verdict};
use crate::games::forty_two::text as words;
use crate::i18n::numbers::{NOTHING, signed, whole};
use crate::i18n::translate::list;

/// How a hand did in the round that has just been settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorFortyTwoFortune")]
pub enum Fortune {
    /// The round is still open, or the next one has begun.
    #[default]
    Open,
    Won,
    Drew,
    Lost,
}

impl Fortune {
    pub(super) fn of(settlement: Option<&Settlement>) -> Self {
        match settlement.map(|settlement| settlement.verdict) {
            None => Self::Open,
            Some(Verdict::Win) => Self::Won,
            Some(Verdict::Draw) => Self::Drew,
            Some(Verdict::Loss) => Self::Lost,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Seat)]
    pub struct Seat {
        /// The player's name, or "The House".
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// The place in the standings of a match; nothing in free play.
        #[property(get)]
        pub(super) place: RefCell<String>,
        /// Whether there is a place to show.
        #[property(get)]
        pub(super) has_place: Cell<bool>,
        /// The player's points, of which a bet is still part.
        #[property(get)]
        pub(super) points: RefCell<String>,
        /// A computer's level, and "Bet 100" or why there is no bet.
        #[property(get)]
        pub(super) detail: RefCell<String>,
        /// The result of the hand that is on the table, or a dash.
        #[property(get)]
        pub(super) total: RefCell<String>,
        /// Whether this player has a hand on the table.
        #[property(get)]
        pub(super) has_hand: Cell<bool>,
        /// The latest win, loss or draw with its amount, marked once it is last round's.
        #[property(get)]
        pub(super) latest: RefCell<String>,
        /// How the hand on the table did.
        #[property(get, builder(Fortune::default()))]
        pub(super) fortune: Cell<Fortune>,
        /// What the hand on the table won or lost, as a signed number.
        #[property(get)]
        pub(super) gain: RefCell<String>,
        /// Whether it is this player's turn in a match.
        #[property(get)]
        pub(super) is_next: Cell<bool>,
        /// Whether a computer sits here, which has a face in place of initials.
        #[property(get)]
        pub(super) is_computer: Cell<bool>,
        pub(super) player: RefCell<Option<Player>>,
        /// Whether this seat's hand is the one on show.
        #[property(get)]
        pub(super) selected: Cell<bool>,
        /// All of it in a sentence, for a screen reader.
        #[property(get)]
        pub(super) description: RefCell<String>,
        pub(super) holder: OnceCell<Holder>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Seat {
        const NAME: &str = "ParlorFortyTwoSeat";
        type Type = super::Seat;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Seat {}
}

glib::wrapper! {
    /// A player or the house.
    pub struct Seat(ObjectSubclass<imp::Seat>);
}

impl Seat {
    pub(super) fn new(holder: Holder) -> Self {
        let seat: Self = glib::Object::new();
        update!(&seat, name = words::holder(&holder));
        seat.imp().holder.get_or_init(|| holder);
        seat
    }

    /// `None` for the house.
    pub fn player(&self) -> Option<Player> {
        self.imp().player.borrow().clone()
    }

    pub fn holder(&self) -> &Holder {
        self.imp().holder.get().expect("`new` sets it")
    }

    pub(super) fn show_selected(&self, is_selected: bool) {
        update!(self, selected = is_selected);
    }

    pub(super) fn show(&self, player: &Bettor, game: &FortyTwo, past: &PastRounds) {
        let fresh = past.fresh_result(self.holder());
        let total = player.result.or(fresh.map(|settlement| settlement.result));
        let latest = match (fresh, past.last_result(self.holder())) {
            (Some(settlement), _) => words::badge(settlement),
            // Translators: the result of the last round, which is like "WIN +100". Keep it short.
            (None, Some(settlement)) => {
                // Translators: a player's result in the round before.
                tr!("Last: {result}", result = words::badge(settlement))
            }
            (None, None) => String::new(),
        };
        let is_next = game.next_player() == Some(player);
        let bet = match (player.out_in, player.bet) {
            (Some(round), _) => Some(tr!("Out in round {round}", round = round)),
            _ if game.is_over() => None,
            // Translators: beside the player whose turn it is.
            (None, 0) if is_next => Some(tr!("Next to bet")),
            // The result that stands beside it tells what became of the last bet.
            (None, 0) if fresh.is_some() => None,
            (None, 0) => Some(tr!("No bet")),
            (None, amount) => Some(tr!("Bet {amount}", amount = amount)),
        };
        self.imp().player.replace(Some(player.player()));
        update!(self, is_computer = !player.is_person());
        let level = player.computer.map(Level::name);
        let detail: Vec<_> = level.into_iter().chain(bet).collect();
        let place = game.progress().map(|_| game.place_of(player));
        let facts = [
            place.map(|place| trc!("in the standings", "Place {place}", place = place)),
            Some(trn!(
                "{name} has {n} point",
                "{name} has {n} points",
                player.points,
                name = player.name
            )),
            (!detail.is_empty()).then(|| list(&detail)),
            total.map(|total| tr!("Hand of {result}", result = total)),
            Some(latest.clone()).filter(|latest| !latest.is_empty()),
        ];
        update!(
            self,
            place = place.map(whole).unwrap_or_default(),
            has_place = place.is_some(),
            points = whole(player.points),
            detail = detail.join(" · "),
            total = total.map_or(NOTHING.to_owned(), whole),
            has_hand = total.is_some(),
            latest = latest,
            fortune = Fortune::of(fresh),
            gain = fresh
                .map(|settlement| signed(settlement.gain()))
                .unwrap_or_default(),
            is_next = is_next,
            description = list(facts.into_iter().flatten()),
        );
    }
}
