//! Rock Paper Scissors as it is on show.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::engine::Position;
use crate::games::rock_paper_scissors::coach::Habits;
use crate::games::rock_paper_scissors::rules::{
    Event, Opponent, Outcome, RockPaperScissors, Round, StrategyName,
};
use crate::games::rock_paper_scissors::text as words;
use crate::games::rock_paper_scissors::text::habits;
use crate::i18n::numbers::{percent, whole};
use crate::ui::{
    Beat, Chronicle, GameModel, LogEntry, LogLine, PageState, Recap, Sound, Tone, signals,
};

pub struct Thrown(Round, StrategyName);

impl LogEntry for Thrown {
    fn line(&self, number: usize) -> LogLine {
        let tone = [Tone::Good, Tone::Bad, Tone::Neutral][self.0.outcome() as usize];
        LogLine::new(whole(number), words::log_line(self.0, self.1), tone)
    }
}

/// The log is all that the page needs of the past.
#[derive(Clone, Default)]
struct Rounds;

impl Recap for Rounds {
    type Game = RockPaperScissors;
    type Entry = Thrown;

    fn note(&mut self, event: &Event) -> Option<Thrown> {
        match *event {
            Event::Thrown(round, strategy) => Some(Thrown(round, strategy)),
            Event::OpponentChanged(_) => None,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RockPaperScissorsModel)]
    pub struct RockPaperScissorsModel {
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        #[property(get)]
        pub(super) wins: RefCell<String>,
        #[property(get)]
        pub(super) losses: RefCell<String>,
        #[property(get)]
        pub(super) ties: RefCell<String>,
        /// How the last round went, in large letters.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The opponent's place in `Opponent::ALL`.
        #[property(get)]
        pub(super) opponent: Cell<u32>,
        #[property(get)]
        pub(super) may_cheat: Cell<bool>,
        /// Whom the player is up against, and whether it may cheat.
        #[property(get)]
        pub(super) opponent_line: RefCell<String>,
        #[property(get)]
        pub(super) opponent_style: RefCell<String>,
        /// The player's clearest habit, or why there is none to name.
        #[property(get)]
        pub(super) habit: RefCell<String>,
        #[property(get)]
        pub(super) evidence: RefCell<String>,
        /// The share of throws that a simple guesser foresaw.
        #[property(get)]
        pub(super) predictability: Cell<f64>,
        #[property(get)]
        pub(super) predictability_line: RefCell<String>,
        pub(super) past: Chronicle<Rounds>,
        pub(super) round: Cell<Option<Round>>,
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

impl Default for RockPaperScissorsModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl RockPaperScissorsModel {
    pub fn log(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    /// The last round, whose hands are on show.
    pub fn round(&self) -> Option<Round> {
        self.imp().round.get()
    }

    pub fn habits(&self) -> Habits {
        self.imp().habits.borrow().clone()
    }

    /// The fists begin to pump.
    pub fn connect_throwing<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Round) + 'static,
    ) {
        signals::connect_with_value(self, "throwing", view, handler);
    }

    pub(super) fn emit_throwing(&self, value: &Round) {
        signals::emit_with_value(self, "throwing", value.to_owned());
    }

    /// The last round or the habits may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    fn show_habits(&self, found: Habits) {
        let (habit, evidence) = habits::insight(&found);
        let line = match found.predictability() {
            Some(share) => tr!(
                "A simple guesser foresaw {share} of your throws. By chance it gets a third.",
                share = percent(share, 0)
            ),
            None => tr!("How predictable you are will show here."),
        };
        update!(
            self,
            habit = habit,
            evidence = evidence,
            predictability = found.predictability().unwrap_or(0.0),
            predictability_line = line
        );
        self.imp().habits.replace(found);
    }
}

impl GameModel for RockPaperScissorsModel {
    type Game = RockPaperScissors;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<RockPaperScissors>>) {
        self.imp().past.go_to(position);
        self.page_state()
            .set_status(tr!("Throw rock, paper or scissors"));
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Thrown(..) => Beat::new(600, 0),
            Event::OpponentChanged(_) => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        if let Event::Thrown(round, _) = event {
            update!(self, verdict = "…".to_owned());
            // Translators: the chant while both fists pump.
            self.page_state().set_status(tr!("Rock, paper, scissors…"));
            self.emit_throwing(round);
        }
    }

    fn end(&self, event: &Event) {
        let page_state = self.page_state();
        match *event {
            Event::Thrown(round, strategy) => {
                self.imp().past.note(event);
                page_state.say(words::log_line(round, strategy));
                page_state.sound([Sound::Win, Sound::Lose, Sound::Chip][round.outcome() as usize]);
            }
            Event::OpponentChanged(setup) => {
                page_state.say(tr!(
                    "Your opponent is now {opponent}",
                    opponent = words::opponent_with_warning(setup)
                ));
            }
        }
    }

    fn settle(&self, game: &RockPaperScissors) {
        let (setup, round) = (game.setup(), game.recent().last().copied());
        let [wins, losses, ties] = Outcome::ALL.map(|outcome| whole(game.count(outcome)));
        update!(
            self,
            wins = wins,
            losses = losses,
            ties = ties,
            verdict = match round.map(Round::outcome) {
                None => tr!("Ready?"),
                Some(Outcome::Win) => tr!("You Win"),
                Some(Outcome::Loss) => tr!("The Computer Wins"),
                Some(Outcome::Tie) => tr!("A Tie"),
            },
            opponent = Opponent::ALL
                .iter()
                .position(|known| *known == setup.opponent)
                .unwrap_or(0) as u32,
            may_cheat = setup.may_cheat(),
            opponent_line = tr!(
                "Against {opponent}",
                opponent = words::opponent_with_warning(setup)
            ),
            opponent_style = words::opponent(setup.opponent).1,
        );
        self.imp().round.set(round);
        self.show_habits(Habits::of(game.recent()));
        self.emit_by_name::<()>("changed", &[]);
    }
}
