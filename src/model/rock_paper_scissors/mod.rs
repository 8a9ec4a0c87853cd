//! Rock Paper Scissors as it is on show.

use std::cell::{Cell, RefCell};

use glib::subclass::prelude::*;

use super::{Beat, Cue, Log, LogEntry, LogLine, Mirror, Sound, Stage, Tone};
use crate::coach::rock_paper_scissors::Habits;
use crate::rules::rock_paper_scissors::{
    Event, Opponent, Outcome, RockPaperScissors, Round, StrategyName,
};
use crate::store::Record;
use crate::words::numbers::{percent, whole};
use crate::words::rock_paper_scissors::{self as words, habits};

pub struct Thrown(Round, StrategyName);

impl LogEntry for Thrown {
    fn line(&self, number: usize) -> LogLine {
        let tone = [Tone::Good, Tone::Bad, Tone::Neutral][self.0.outcome() as usize];
        LogLine::new(whole(number), words::log_line(self.0, self.1), tone)
    }
}

model! {
    pub struct RockPaperScissorsModel {
        stage: Stage,
        wins: String,
        losses: String,
        ties: String,
        /// How the last round went, in large letters.
        verdict: String,
        /// The opponent's place in `Opponent::ALL`.
        opponent: u32,
        may_cheat: bool,
        /// Whom the player is up against, and whether it may cheat.
        opponent_line: String,
        opponent_style: String,
        /// The player's clearest habit, or why there is none to name.
        habit: String,
        evidence: String,
        /// The share of throws that a simple guesser foresaw.
        predictability: f64,
        predictability_line: String,
    }
    state {
        log: Log<Thrown>,
        round: Cell<Option<Round>>,
        habits: RefCell<Habits>,
        throwing: Cue<Round>,
        changed: Cue,
    }
}

impl RockPaperScissorsModel {
    pub fn log(&self) -> gio::ListModel {
        self.imp().log.lines()
    }

    /// The last round, whose hands are on show.
    pub fn round(&self) -> Option<Round> {
        self.imp().round.get()
    }

    pub fn habits(&self) -> Habits {
        self.imp().habits.borrow().clone()
    }

    /// The fists begin to pump.
    pub fn throwing(&self) -> &Cue<Round> {
        &self.imp().throwing
    }

    /// The last round or the habits may be different.
    pub fn changed(&self) -> &Cue {
        &self.imp().changed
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

impl Mirror for RockPaperScissorsModel {
    type Game = RockPaperScissors;

    fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(&model, stage = stage.clone());
        model
    }

    fn restore(&self, record: Option<&Record<RockPaperScissors>>) {
        let rounds = record
            .into_iter()
            .flat_map(Record::events)
            .filter_map(|event| match event {
                Event::Thrown(round, strategy) => Some(Thrown(round, strategy)),
                Event::OpponentChanged(_) => None,
            });
        self.imp().log.reset(rounds.collect());
        self.stage()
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
            self.stage().set_status(tr!("Rock, paper, scissors…"));
            self.throwing().emit(round);
        }
    }

    fn end(&self, event: &Event) {
        let stage = self.stage();
        match *event {
            Event::Thrown(round, strategy) => {
                self.imp().log.push(Thrown(round, strategy));
                stage.say(words::log_line(round, strategy));
                stage.sound([Sound::Win, Sound::Lose, Sound::Chip][round.outcome() as usize]);
            }
            Event::OpponentChanged(setup) => {
                stage.say(tr!(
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
        self.changed().emit(&());
    }
}
