//! Rock Paper Scissors as it is on show.

mod presenting;
mod rounds;
mod rung;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::games::rock_paper_scissors::coach::Habits;
use crate::games::rock_paper_scissors::rules::{Gesture, Outcome, Rival, Round, Standing};
use crate::games::rock_paper_scissors::text as words;
use crate::i18n::numbers::percent;
use crate::ui::widgets::Mood;
use crate::ui::{Chronicle, PageState, signals};
use rounds::Rounds;
pub use rung::Rung;

/// How many rounds the strip shows. More would not fit on a phone.
pub const LAST_THROWS: usize = 8;

/// Its variants name the pages of the stack that is bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorRockPaperScissorsPhase")]
pub enum Phase {
    #[default]
    Playing,
    Over,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RockPaperScissorsModel)]
    pub struct RockPaperScissorsModel {
        /// The status bar, the pace and the voice.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// Whether the opponent can be chosen, as in free play.
        #[property(get)]
        pub(super) has_choice: Cell<bool>,
        /// Whether this is a match on the ladder.
        #[property(get)]
        pub(super) is_ladder: Cell<bool>,
        /// Whether the player's standing on the ladder is known.
        #[property(get)]
        pub(super) has_standing: Cell<bool>,
        /// Whether there are more rounds to throw.
        #[property(get, builder(Phase::default()))]
        pub(super) phase: Cell<Phase>,
        /// The rounds that the player has won.
        #[property(get)]
        pub(super) wins: RefCell<String>,
        /// The rounds that the computer has won.
        #[property(get)]
        pub(super) losses: RefCell<String>,
        /// The caption of `wins`.
        #[property(get)]
        pub(super) wins_caption: RefCell<String>,
        /// The caption of `losses`, which on the ladder is the rival's name.
        #[property(get)]
        pub(super) losses_caption: RefCell<String>,
        /// The computer's name in the strip.
        #[property(get)]
        pub(super) other_side: RefCell<String>,
        /// The rounds that nobody has won.
        #[property(get)]
        pub(super) ties: RefCell<String>,
        /// The player's wins in a match, for a level bar.
        #[property(get)]
        pub(super) own_level: Cell<f64>,
        /// The rival's wins in a match, for a level bar.
        #[property(get)]
        pub(super) rivals_level: Cell<f64>,
        /// What Mastermind expected in the last round.
        #[property(get)]
        pub(super) forecast: RefCell<String>,
        /// Whether the computer is Mastermind, and so has forecasts.
        #[property(get)]
        pub(super) has_forecast: Cell<bool>,
        /// How a match turned out.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// Who won the match.
        #[property(get)]
        pub(super) ending: RefCell<String>,
        /// The rival's habit, once the match is over.
        #[property(get)]
        pub(super) rival_habit: RefCell<String>,
        /// Whether the match is won and a higher rival waits.
        #[property(get)]
        pub(super) can_climb: Cell<bool>,
        /// How the last round went, in large letters.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The opponent's place in `Opponent::ALL`.
        #[property(get)]
        pub(super) opponent: Cell<u32>,
        /// Whether the opponent may look at the present throw.
        #[property(get)]
        pub(super) may_cheat: Cell<bool>,
        /// Whom the player is up against, and whether it may cheat.
        #[property(get)]
        pub(super) opponent_line: RefCell<String>,
        /// How the opponent of free play chooses.
        #[property(get)]
        pub(super) opponent_style: RefCell<String>,
        /// The player's clearest habit, or why there is none to name.
        #[property(get)]
        pub(super) habit: RefCell<String>,
        /// How often the habit showed.
        #[property(get)]
        pub(super) evidence: RefCell<String>,
        /// Whether enough rounds have been played for figures on the habits to mean anything.
        #[property(get)]
        pub(super) has_enough_rounds: Cell<bool>,
        /// A sentence on the share of throws that a simple guesser foresaw.
        #[property(get)]
        pub(super) predictability: RefCell<String>,
        /// What the player has most often done after a win.
        #[property(get)]
        pub(super) after_win: RefCell<String>,
        /// What the player has most often done after a loss.
        #[property(get)]
        pub(super) after_loss: RefCell<String>,
        /// What the player has most often done after a tie.
        #[property(get)]
        pub(super) after_tie: RefCell<String>,
        pub(super) rungs: OnceCell<gio::ListStore>,
        pub(super) face: Cell<Option<Rival>>,
        pub(super) past: Chronicle<Rounds>,
        pub(super) last_throws: RefCell<Vec<Round>>,
        /// The outcome of the round just played, until its new tally has been announced.
        pub(super) unannounced: Cell<Option<Outcome>>,
        pub(super) habits: RefCell<Habits>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RockPaperScissorsModel {
        const NAME: &str = "ParlorRockPaperScissorsModel";
        type Type = super::RockPaperScissorsModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RockPaperScissorsModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("throwing"), signals::plain("changed")])
        }
    }
}

glib::wrapper! {
    pub struct RockPaperScissorsModel(ObjectSubclass<imp::RockPaperScissorsModel>);
}

impl RockPaperScissorsModel {
    pub fn log(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    /// The last round, whose hands are on show.
    pub fn round(&self) -> Option<Round> {
        self.imp().last_throws.borrow().last().copied()
    }

    /// The last few rounds whose hands have opened, the oldest first.
    pub fn last_throws(&self) -> Vec<Round> {
        self.imp().last_throws.borrow().clone()
    }

    /// The rival whose hand is drawn for the computer. `None` stands for the plain robot hand.
    pub fn face(&self) -> Option<Rival> {
        self.imp().face.get()
    }

    /// A [`Rung`] for each rival, the lowest first, once the standing is known.
    pub fn rungs(&self) -> gio::ListStore {
        self.imp()
            .rungs
            .get_or_init(gio::ListStore::new::<Rung>)
            .clone()
    }

    pub fn show_standing(&self, standing: &Standing) {
        if !self.has_standing() {
            self.rungs().extend_from_slice(&Rival::ALL.map(Rung::new));
        }
        for rung in self.rungs().iter::<Rung>().flatten() {
            rung.show(standing, self.face());
        }
        update!(self, has_standing = true);
    }

    pub fn habits(&self) -> Habits {
        self.imp().habits.borrow().clone()
    }

    /// The share of the last rounds in which the player threw each gesture, with its label.
    pub fn shares(&self) -> [(String, f64); 3] {
        let habits = self.habits();
        Gesture::ALL.map(|gesture| {
            let share = f64::from(habits.thrown[gesture as usize]) / habits.rounds.max(1) as f64;
            let label = tr!(
                // Translators: for instance "Rock 40%".
                "{gesture} {share}",
                gesture = words::gesture(gesture),
                share = percent(share, 0)
            );
            (label, share)
        })
    }

    /// All that the panel says of the player's habits, but for the shares. The clearest comes first.
    pub fn habits_in_words(&self) -> String {
        let mut lines = vec![self.habit(), self.evidence()];
        if self.has_enough_rounds() {
            lines.extend([
                tr!("After a win"),
                self.after_win(),
                tr!("After a loss"),
                self.after_loss(),
                tr!("After a tie"),
                self.after_tie(),
                self.predictability(),
            ]);
        }
        lines.join("\n")
    }

    /// The fists begin to pump.
    pub fn connect_throwing<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Round) + 'static,
    ) {
        signals::connect_with_value(self, "throwing", view, handler);
    }

    /// The last round or the habits may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }
}
