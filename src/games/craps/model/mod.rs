//! Craps as it is on show.

mod advice;
mod advising;
pub mod lab;
mod ledger;
mod presenting;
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

use crate::games::craps::rules::{Craps, Dice, House, Resolution, Spot};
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

/// How far the guide to the Casino table has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Guide {
    #[default]
    Off,
    Teaching,
    /// It shows its last words, until it is closed or the session is left.
    Finished,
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
        /// The guide's next step, or the system that is being followed.
        #[property(get)]
        pub(super) coaching: RefCell<String>,
        /// Whether `coaching` says anything.
        #[property(get)]
        pub(super) coached: Cell<bool>,
        /// Whether a system places the bets.
        #[property(get)]
        pub(super) following: Cell<bool>,
        pub(super) game: RefCell<Option<Craps>>,
        pub(super) spots: OnceCell<Vec<SpotModel>>,
        pub(super) in_play: OnceCell<gio::ListStore>,
        pub(super) inspected: Cell<Option<Spot>>,
        pub(super) selected: Cell<Option<Spot>>,
        pub(super) past: Chronicle<Ledger>,
        pub(super) guide: Cell<Guide>,
        pub(super) system: RefCell<Option<String>>,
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

    /// The spot under the pointer or the focus.
    pub fn inspected(&self) -> Spot {
        self.imp().inspected.get().unwrap_or(Spot::PASS)
    }

    /// The spot that was last clicked or focused. Unlike `inspected`, it stays while the pointer moves on.
    pub fn selected(&self) -> Spot {
        self.imp().selected.get().unwrap_or(Spot::PASS)
    }

    pub fn inspect(&self, spot: Spot) {
        self.imp().inspected.set(Some(spot));
        self.advise();
    }

    pub fn select(&self, spot: Spot) {
        self.imp().selected.set(Some(spot));
        self.inspect(spot);
    }

    pub fn choose_chip(&self, value: u64) {
        update!(self, chip = value);
        self.advise();
    }

    pub fn set_offer(&self, amount: u64) {
        update!(self, offer = amount);
        self.advise();
    }

    pub fn set_guided(&self, is_guided: bool) {
        self.imp().guide.set(if is_guided {
            Guide::Teaching
        } else {
            Guide::Off
        });
        self.coach();
    }

    /// Whether the guide has just come to a step, whose spot or Roll is then to get the focus.
    pub fn is_step_new(&self) -> bool {
        self.imp().is_step_new.get()
    }

    pub fn has_finished_guide(&self) -> bool {
        self.imp().guide.get() == Guide::Finished
    }

    /// Takes the name of the system that is followed, if one is.
    pub fn set_system(&self, name: Option<String>) {
        self.imp().system.replace(name);
        self.coach();
    }

    pub fn suggest(&self, suggested: Option<Spot>) {
        for spot in self.spots() {
            spot.suggest(Some(spot.spot()) == suggested);
        }
    }
}
