//! Rock Paper Scissors as it is on show.

mod rounds;
mod rung;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use crate::engine::Position;
use crate::games::rock_paper_scissors::coach::Habits;
use crate::games::rock_paper_scissors::rules::{
    Event, Opponent, Outcome, Rival, RockPaperScissors, Round, Standing, WINS_NEEDED,
};
use crate::games::rock_paper_scissors::text::{self as words, habits, ladder};
use crate::i18n::numbers::{percent, whole};
use crate::ui::widgets::Mood;
use crate::ui::{Beat, Chronicle, GameModel, PageState, Sound, signals};
use rounds::Rounds;
pub use rung::Rung;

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
        /// The rounds that nobody has won.
        #[property(get)]
        pub(super) ties: RefCell<String>,
        /// The player's wins in a match, for a level bar.
        #[property(get)]
        pub(super) own_level: Cell<f64>,
        /// The rival's.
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
        pub(super) secret: RefCell<String>,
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
        /// How the opponent plays.
        #[property(get)]
        pub(super) opponent_style: RefCell<String>,
        /// The player's clearest habit, or why there is none to name.
        #[property(get)]
        pub(super) habit: RefCell<String>,
        /// How often the habit showed.
        #[property(get)]
        pub(super) evidence: RefCell<String>,
        /// The share of throws that a simple guesser foresaw.
        #[property(get)]
        pub(super) predictability: Cell<f64>,
        /// The same in a sentence.
        #[property(get)]
        pub(super) predictability_line: RefCell<String>,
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

impl RockPaperScissorsModel {
    pub fn log(&self) -> gio::ListModel {
        self.imp().past.log().lines()
    }

    /// The last round, whose hands are on show.
    pub fn round(&self) -> Option<Round> {
        self.imp().round.get()
    }

    /// Whose hand the computer has, unless it is the plain one.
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

    /// The fists begin to pump.
    pub fn connect_throwing<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Round) + 'static,
    ) {
        signals::connect_with_value(self, "throwing", view, handler);
    }

    fn emit_throwing(&self, value: &Round) {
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
            predictability_line = line,
            after_win = habits::usual_step(&found, Outcome::Win),
            after_loss = habits::usual_step(&found, Outcome::Loss),
            after_tie = habits::usual_step(&found, Outcome::Tie),
        );
        self.imp().habits.replace(found);
    }

    fn show_opponent(&self, game: &RockPaperScissors) {
        let setup = game.setup();
        let forecast = self.imp().past.recap().forecast.map(words::forecast);
        self.imp().face.set(
            setup
                .rival
                .or(game.faces_mastermind().then_some(Rival::Mastermind)),
        );
        update!(
            self,
            has_choice = setup.rival.is_none() && self.page_state().playable(),
            is_ladder = setup.rival.is_some(),
            opponent = Opponent::ALL
                .iter()
                .position(|known| Some(*known) == setup.opponent)
                .unwrap_or(0) as u32,
            may_cheat = setup.may_cheat(),
            opponent_line = match setup.rival {
                Some(rival) => ladder::billing(rival),
                None => tr!(
                    "Against {opponent}",
                    opponent = words::opponent_with_warning(setup)
                ),
            },
            opponent_style = match setup.opponent {
                Some(opponent) => words::opponent(opponent).1,
                None => tr!("Win a match to open the next rival. None of them cheats."),
            },
            has_forecast = game.faces_mastermind(),
            forecast = forecast
                .unwrap_or_else(|| tr!("After each round, Mastermind tells what it expected")),
        );
    }

    fn show_ending(&self, game: &RockPaperScissors) {
        let result = game.result();
        let is_won = result.is_some_and(|result| result.is_won);
        update!(
            self,
            phase = result.map_or(Phase::Playing, |_| Phase::Over),
            mood = if is_won { Mood::Won } else { Mood::Lost },
            ending = result.map(ladder::heading).unwrap_or_default(),
            secret = result
                .map(|result| ladder::secret(game, result.rival))
                .unwrap_or_default(),
            can_climb = is_won && result.is_some_and(|result| result.rival.next().is_some()),
        );
    }
}

impl GameModel for RockPaperScissorsModel {
    type Game = RockPaperScissors;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<RockPaperScissors>>) {
        self.imp().past.go_to(position);
        let result = position.and_then(|position| position.game().result());
        self.page_state().set_status(
            result.map_or_else(|| tr!("Throw rock, paper or scissors"), ladder::heading),
        );
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Thrown(..) => Beat::new(600, 0),
            _ => Beat::INSTANT,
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
        self.imp().past.note(event);
        match *event {
            Event::Foresaw(forecast) => page_state.announce(&words::forecast(forecast)),
            Event::MatchEnded(result) => page_state.say(ladder::heading(result)),
            Event::Thrown(round, strategy) => {
                let rival = self.imp().past.recap().rival;
                page_state.say(words::log_line(round, strategy, rival));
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
                Some(Outcome::Loss) => match setup.rival {
                    Some(rival) => tr!("{rival} Wins", rival = ladder::name(rival)),
                    None => tr!("The Computer Wins"),
                },
                Some(Outcome::Tie) => tr!("A Tie"),
            },
            own_level = game.count(Outcome::Win).min(WINS_NEEDED) as f64,
            rivals_level = game.count(Outcome::Loss).min(WINS_NEEDED) as f64,
        );
        let was_playing = self.phase() == Phase::Playing;
        self.show_opponent(game);
        self.show_ending(game);
        if was_playing && self.phase() == Phase::Over {
            self.page_state().announce(&self.secret());
        }
        self.imp().round.set(round);
        self.show_habits(Habits::of(game.recent()));
        self.emit_by_name::<()>("changed", &[]);
    }
}
