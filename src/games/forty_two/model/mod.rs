//! Forty-Two as it is on show.

mod choice;
mod move_summary;
mod past_rounds;
mod presenting;
mod seat;
mod showing;
mod speech;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::games::forty_two::coach::Hint;
use crate::games::forty_two::rules::{Bettor, Deck, FortyTwo, Hand, Holder};
use crate::games::forty_two::text::{aloud, matches};
use crate::i18n::numbers::whole;
use crate::ui::widgets::Mood;
use crate::ui::{Chronicle, PageState, Part, signals};
pub use choice::StakeChoice;
use move_summary::MoveSummary;
use past_rounds::PastRounds;
pub use seat::{Fortune, Seat};

/// Its variants name the pages of the stacks that are bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorFortyTwoPhase")]
pub enum Phase {
    #[default]
    Playing,
    Over,
}

/// What is on show beside the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorFortyTwoSideInfo")]
pub enum SideInfo {
    /// What the cards count.
    #[default]
    Values,
    /// How the hand on show stands against the house.
    Odds,
    /// What each of several stakes does for the chance to win the match.
    Hint,
}

/// A player on the podium.
pub struct Finisher {
    pub name: String,
    pub points: u64,
    pub place: usize,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FortyTwoModel)]
    pub struct FortyTwoModel {
        /// The status bar, the pace and the voice.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// Whether the table is one of free play.
        #[property(get)]
        pub(super) is_free_play: Cell<bool>,
        /// Whether it is one of a match.
        #[property(get)]
        pub(super) is_match: Cell<bool>,
        /// Whether play goes on.
        #[property(get, builder(Phase::default()))]
        pub(super) phase: Cell<Phase>,
        /// Whether `phase` is `Over`, for bindings that need a boolean.
        #[property(get)]
        pub(super) is_over: Cell<bool>,
        /// The round of a match whose cards are on the table: "Round 3 of 10".
        #[property(get)]
        pub(super) round: RefCell<String>,
        /// The heading of the summary.
        #[property(get)]
        pub(super) summary_heading: RefCell<String>,

        /// The place in `seats` of the one whose hand is on show.
        #[property(get)]
        pub(super) selected: Cell<u32>,
        /// Whose hand is on show.
        #[property(get)]
        pub(super) holder_name: RefCell<String>,
        /// Whether that seat has been dealt anything yet.
        #[property(get)]
        pub(super) has_cards: Cell<bool>,
        /// The sum of the cards on show that count.
        #[property(get)]
        pub(super) result: RefCell<String>,
        /// Whether the hand on show is from a round before this one.
        #[property(get)]
        pub(super) is_old_hand: Cell<bool>,
        /// What the hand on show has just won or lost, or that it is an old one.
        #[property(get)]
        pub(super) remark: RefCell<String>,
        /// Whether there is a remark.
        #[property(get)]
        pub(super) has_remark: Cell<bool>,
        /// How the hand on show has just done.
        #[property(get, builder(Fortune::default()))]
        pub(super) fortune: Cell<Fortune>,

        /// How many cards the deck has left.
        #[property(get)]
        pub(super) deck_heading: RefCell<String>,
        /// What is on show beside the deck.
        #[property(get, builder(SideInfo::default()))]
        pub(super) side_info: Cell<SideInfo>,
        /// Its heading.
        #[property(get)]
        pub(super) side_info_heading: RefCell<String>,
        /// The chance that the house ends below the hand on show.
        #[property(get)]
        pub(super) win_chance: RefCell<String>,
        /// The chance that it ends level with it.
        #[property(get)]
        pub(super) draw_chance: RefCell<String>,
        /// The chance that it ends above it.
        #[property(get)]
        pub(super) loss_chance: RefCell<String>,

        /// Whether a person can bet now.
        #[property(get)]
        pub(super) can_bet: Cell<bool>,
        /// The label of the bet field, which in a match says whose it is.
        #[property(get)]
        pub(super) bet_label: RefCell<String>,
        /// What is typed in the bet field.
        #[property(get, set)]
        pub(super) bet_text: RefCell<String>,

        /// How the match turned out for the people in it.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// Who won the match.
        #[property(get)]
        pub(super) ending: RefCell<String>,
        /// How it was won.
        #[property(get)]
        pub(super) ending_summary: RefCell<String>,
        /// The podium in words.
        #[property(get)]
        pub(super) podium_text: RefCell<String>,

        pub(super) seats: OnceCell<gio::ListStore>,
        pub(super) standings: OnceCell<gio::ListStore>,
        pub(super) choices: OnceCell<gio::ListStore>,
        pub(super) is_seating: Cell<bool>,
        pub(super) game: RefCell<FortyTwo>,
        pub(super) past: Chronicle<PastRounds>,
        pub(super) holder: RefCell<Holder>,
        /// The player for whom the bet field was last filled in. It is refilled only when this changes.
        pub(super) offered_to: RefCell<Option<Bettor>>,
        pub(super) move_summary: RefCell<MoveSummary>,
        pub(super) pending_speech: RefCell<speech::PendingSpeech>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FortyTwoModel {
        const NAME: &str = "ParlorFortyTwoModel";
        type Type = super::FortyTwoModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for FortyTwoModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("hand-changed")])
        }
    }
}

glib::wrapper! {
    pub struct FortyTwoModel(ObjectSubclass<imp::FortyTwoModel>);
}

impl FortyTwoModel {
    /// A [`Seat`] for each player in the order of joining, and last for the house.
    pub fn seats(&self) -> gio::ListStore {
        let only_the_house = || gio::ListStore::from_iter([Seat::new(Holder::House)]);
        self.imp().seats.get_or_init(only_the_house).clone()
    }

    /// The players' seats. In a match, the leader comes first.
    pub fn standings(&self) -> gio::ListStore {
        self.imp()
            .standings
            .get_or_init(gio::ListStore::new::<Seat>)
            .clone()
    }

    /// A [`StakeChoice`] for each stake of the hint that is on show.
    pub fn choices(&self) -> gio::ListStore {
        self.imp()
            .choices
            .get_or_init(gio::ListStore::new::<StakeChoice>)
            .clone()
    }

    /// Whether `seats` is changing, during which a list's selection moves by itself.
    pub fn is_seating(&self) -> bool {
        self.imp().is_seating.get()
    }

    pub fn rounds(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    /// The hand or the deck on show is different; true if a card has just been dealt to it.
    pub fn connect_hand_changed<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &bool) + 'static,
    ) {
        signals::connect_with_value(self, "hand-changed", view, handler);
    }

    fn emit_hand_changed(&self, is_dealt: bool) {
        signals::emit_with_value(self, "hand-changed", is_dealt);
    }

    pub fn holder(&self) -> Holder {
        self.imp().holder.borrow().clone()
    }

    pub fn hand(&self) -> Hand {
        self.imp().past.recap().hand(&self.holder())
    }

    /// The cards that the next one comes from.
    pub fn deck(&self) -> Deck {
        self.imp().past.recap().deck
    }

    /// The person whom the bet field is for: the selected one, or in a match the one who is next.
    pub fn bettor(&self) -> Option<Bettor> {
        let (game, holder) = (self.imp().game.borrow(), self.holder());
        let is_meant = |player: &&Bettor| match game.progress() {
            Some(_) => player.is_person(),
            None => Holder::Player(player.name.clone()) == holder,
        };
        game.bettors().find(is_meant).cloned()
    }

    /// The players of a match that is over, the winners first.
    pub fn podium(&self) -> Vec<Finisher> {
        let game = self.imp().game.borrow();
        let finisher = |player: &Bettor| Finisher {
            name: player.name.to_string(),
            points: player.points,
            place: game.place_of(player),
        };
        let players = game.players().iter().filter(|_| self.is_over());
        let mut finishers: Vec<_> = players.map(finisher).collect();
        finishers.sort_by_key(|finisher| finisher.place);
        finishers
    }

    /// Shows that seat's last cards at once. A deal goes on unseen.
    pub fn select(&self, holder: Holder) {
        self.imp().holder.replace(holder);
        self.show_selection();
    }

    /// Puts the allowed bet that is nearest to this amount in the bet field.
    pub fn propose(&self, amount: u64) {
        if let Some(player) = self.bettor() {
            let stake = self.imp().game.borrow().nearest_stake(&player, amount);
            self.set_bet_text(whole(stake));
        }
    }

    /// It stays on show until the next move.
    pub fn show_hint(&self, hint: &Hint) {
        self.choices().remove_all();
        for choice in &hint.choices {
            self.choices()
                .append(&StakeChoice::new(*choice, *choice == hint.best));
        }
        self.propose(hint.best.stake);
        self.show_chances();
        self.page_state().set_status(matches::advice(hint.best));
        self.page_state()
            .announce_as(Part::Reply, &aloud::hint(hint));
    }
}
