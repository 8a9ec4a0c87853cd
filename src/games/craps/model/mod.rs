//! Craps as it is on show.

mod advice;
mod advising;
mod coaching;
pub mod lab;
mod ledger;
mod presenting;
mod selecting;
mod showing;
mod spot;
mod telling;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

pub use advice::SpotAdvice;
use ledger::Ledger;
pub use spot::SpotModel;

use crate::games::craps::coach::lesson::Course;
use crate::games::craps::rules::{Craps, Dice, Group, House, Resolution, Spot};
use crate::ui::{Chronicle, PageState, signals};

/// Its variants name the pages of the stacks that are bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorCrapsTableKind")]
pub enum TableKind {
    #[default]
    Classic,
    Casino,
}

/// What the player's side of the table offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorCrapsPhase")]
pub enum Phase {
    #[default]
    Classic,
    Casino,
    Ended,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CrapsModel)]
    pub struct CrapsModel {
        /// The status bar, the pace and the voice.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// The spot under the pointer or the focus.
        #[property(get)]
        pub(super) advice: RefCell<SpotAdvice>,
        /// Which table is laid.
        #[property(get, builder(TableKind::default()))]
        pub(super) table: Cell<TableKind>,
        /// Which controls the player has.
        #[property(get, builder(Phase::default()))]
        pub(super) phase: Cell<Phase>,
        /// Whether it is the Casino table.
        #[property(get)]
        pub(super) casino: Cell<bool>,
        /// The sign on the table, a line for each rule.
        #[property(get)]
        pub(super) house_rules: RefCell<String>,
        /// The face of the first die at rest; 0 before a roll.
        #[property(get)]
        pub(super) first_die: Cell<u32>,
        /// The face of the second.
        #[property(get)]
        pub(super) second_die: Cell<u32>,
        /// The sum of the dice.
        #[property(get)]
        pub(super) total: RefCell<String>,
        /// The point, or 0 while there is none.
        #[property(get)]
        pub(super) point_number: Cell<u32>,
        /// The point, as a figure.
        #[property(get)]
        pub(super) point: RefCell<String>,
        /// Who won the round that the last roll decided.
        #[property(get)]
        pub(super) winner: RefCell<String>,
        /// The rounds in which the dice passed.
        #[property(get)]
        pub(super) wins: RefCell<String>,
        /// The rounds in which they missed.
        #[property(get)]
        pub(super) losses: RefCell<String>,
        /// What this table calls `wins`.
        #[property(get)]
        pub(super) wins_caption: RefCell<String>,
        /// What this table calls `losses`.
        #[property(get)]
        pub(super) losses_caption: RefCell<String>,
        /// The chips that are not on the table.
        #[property(get)]
        pub(super) bank: RefCell<String>,
        /// The chips that are.
        #[property(get)]
        pub(super) bet: RefCell<String>,
        /// The value of the chip that a click puts down at the Casino table.
        #[property(get)]
        pub(super) chip: Cell<u64>,
        /// The amount that the Classic table's field proposes.
        #[property(get)]
        pub(super) offer: Cell<u64>,
        /// What the player has typed as the Classic bet.
        #[property(get, set)]
        pub(super) bet_text: RefCell<String>,
        /// Whether the Pass bet can be changed.
        #[property(get)]
        pub(super) can_bet: Cell<bool>,
        /// Whether a Classic round waits for Play Again.
        #[property(get)]
        pub(super) decided: Cell<bool>,
        /// Whether the Classic player has seen enough rounds to move on.
        #[property(get)]
        pub(super) invites: Cell<bool>,
        /// Whether the bank is empty, or too small for the table.
        #[property(get)]
        pub(super) over: Cell<bool>,
        /// Why the session is over.
        #[property(get)]
        pub(super) ending: RefCell<String>,
        /// How the session went.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// The bet that the buttons under the table act on.
        #[property(get)]
        pub(super) selected_text: RefCell<String>,
        /// What calling that bet would do: "Call Off" or "Turn On".
        #[property(get)]
        pub(super) call_label: RefCell<String>,
        /// The name of the lesson, or of the system that is being followed.
        #[property(get)]
        pub(super) coaching_title: RefCell<String>,
        /// The lesson's next step, or what the system has just done.
        #[property(get)]
        pub(super) coaching: RefCell<String>,
        /// Whether `coaching` says anything.
        #[property(get)]
        pub(super) coached: Cell<bool>,
        /// Whether a system places the bets.
        #[property(get)]
        pub(super) following: Cell<bool>,
        /// What the button that leads on through the lessons says, or nothing.
        #[property(get)]
        pub(super) onward: RefCell<String>,
        /// Whether `onward` says anything.
        #[property(get)]
        pub(super) can_go_on: Cell<bool>,
        /// Whether a winning Pass or Don't Pass bet stays up.
        #[property(get, set)]
        pub(super) keeps_line: Cell<bool>,
        /// Whether the table has Hop, Fire, Small, Tall and All.
        #[property(get)]
        pub(super) has_extras: Cell<bool>,
        /// Whether the player has asked for those at the learner's table, or has bet on one there.
        pub(super) wants_extras: Cell<bool>,
        /// The line bets that the last roll gave back, and that are yet to go up again.
        pub(super) line_due: RefCell<Vec<(Spot, u64)>>,
        pub(super) game: RefCell<Option<Craps>>,
        pub(super) spots: OnceCell<Vec<SpotModel>>,
        pub(super) in_play: OnceCell<gio::ListStore>,
        pub(super) inspected: Cell<Option<Spot>>,
        pub(super) selected: Cell<Option<Spot>>,
        pub(super) selected_group: Cell<Option<Group>>,
        pub(super) adding: Cell<selecting::Adding>,
        pub(super) past: Chronicle<Ledger>,
        pub(super) course: Cell<Option<Course>>,
        pub(super) system: RefCell<Option<coaching::Followed>>,
        /// Whether the guide has come to a new step since the last move.
        pub(super) is_step_new: Cell<bool>,
        pub(super) untold: RefCell<telling::Untold>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsModel {
        const NAME: &str = "ParlorCrapsModel";
        type Type = super::CrapsModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::with_value("thrown"),
                    signals::with_value("resolving"),
                    signals::plain("changed"),
                ]
            })
        }
    }
}

glib::wrapper! {
    /// The table, the figures above it and the advice beside it.
    pub struct CrapsModel(ObjectSubclass<imp::CrapsModel>);
}

impl Default for CrapsModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CrapsModel {
    pub fn spots(&self) -> &[SpotModel] {
        self.imp()
            .spots
            .get_or_init(|| Spot::all().map(SpotModel::new).collect())
    }

    /// A list of the [`SpotModel`]s that hold chips.
    pub fn in_play(&self) -> &gio::ListStore {
        self.imp()
            .in_play
            .get_or_init(gio::ListStore::new::<SpotModel>)
    }

    pub fn house(&self) -> House {
        self.imp()
            .game
            .borrow()
            .as_ref()
            .map(|game| *game.house())
            .unwrap_or_default()
    }

    pub fn ledger(&self) -> Ref<'_, Ledger> {
        self.imp().past.recap()
    }

    pub fn rolls(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    pub fn chart(&self) -> Vec<(f64, f64)> {
        ledger::chart(&self.imp().past)
    }

    /// The dice leave the hand.
    pub fn connect_thrown<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Dice) + 'static) {
        signals::connect_with_value(self, "thrown", view, handler);
    }

    /// The chips and the puck begin to move.
    pub fn connect_resolving<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Resolution) + 'static,
    ) {
        signals::connect_with_value(self, "resolving", view, handler);
    }

    /// The forecast or the ledger may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    pub fn set_offer(&self, amount: u64) {
        update!(self, offer = amount);
        self.advise();
    }

    pub fn ask_for_extras(&self, are_wanted: bool) {
        self.imp().wants_extras.set(are_wanted);
        if let Some(game) = &*self.imp().game.borrow() {
            self.show_spots(game);
        }
    }

    /// The next of the winning line bets that is to go up again.
    pub fn take_line_due(&self) -> Option<(Spot, u64)> {
        self.imp().line_due.borrow_mut().pop()
    }

    pub fn suggest(&self, suggested: Option<Spot>) {
        for spot in self.spots() {
            spot.suggest(Some(spot.spot()) == suggested);
        }
    }
}
