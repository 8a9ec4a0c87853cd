//! Rock Paper Scissors against a choice of computer opponents.

mod errors;
mod gesture;
mod ladder;
mod moves;
pub mod names;
mod strategy;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, Played, Tally};
pub use gesture::{Gesture, Outcome, Round};
pub use ladder::{MatchResult, Rival, Standing, WINS_NEEDED};
pub use moves::{Error, Event, Forecast, Move, Opponent, Setup};
pub use strategy::StrategyName;

pub const LADDER_MODE: &str = "rock-paper-scissors-ladder";
/// The state keeps between one and two spans of rounds, so that nothing gets slower as a session grows.
pub const SPAN: usize = 1000;

/// All that a strategy knows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Past {
    /// How often the player has thrown each gesture.
    thrown: [u64; 3],
    cheats: u64,
    /// The latest last.
    recent: Vec<Round>,
}

impl Past {
    fn rounds(&self) -> u64 {
        self.thrown.iter().sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RockPaperScissors {
    setup: Setup,
    past: Past,
    outcomes: [u64; 3],
    /// The rounds in which a rival's throw fit its habit, and those in which the habit applied.
    habitual_throws: (u64, u64),
    /// How many of the latest rounds in a row were against Mastermind.
    against_mastermind: usize,
    /// The rounds won since the last loss or tie, and the most that there have been.
    streak: u64,
    longest_streak: u64,
}

impl RockPaperScissors {
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    /// The last thousand rounds or more, the latest last.
    pub fn recent(&self) -> &[Round] {
        &self.past.recent
    }

    pub fn rounds(&self) -> u64 {
        self.past.rounds()
    }

    /// How many of a rival's throws fit its habit, by design or by chance, and out of how many. A
    /// habit that answers the last round does not apply in the first.
    pub fn habitual_throws(&self) -> (u64, u64) {
        self.habitual_throws
    }

    /// The end of `recent`, since the last round against another opponent.
    pub fn rounds_against_mastermind(&self) -> &[Round] {
        let recent = self.recent();
        &recent[recent.len().saturating_sub(self.against_mastermind)..]
    }

    pub fn longest_streak(&self) -> u64 {
        self.longest_streak
    }

    pub fn faces_mastermind(&self) -> bool {
        self.setup.opponent == Some(Opponent::Mastermind)
            || self.setup.rival == Some(Rival::Mastermind)
    }

    /// How a match on the ladder has ended.
    pub fn result(&self) -> Option<MatchResult> {
        let is_won = self.count(Outcome::Win) >= WINS_NEEDED;
        let rival = self
            .setup
            .rival
            .filter(|_| is_won || self.count(Outcome::Loss) >= WINS_NEEDED)?;
        Some(MatchResult { rival, is_won })
    }

    /// The strategies that the opponent may use in this round.
    fn strategies(&self) -> Vec<StrategyName> {
        use StrategyName::*;
        let mut names = match self.setup.opponent {
            Some(Opponent::Mixed) => vec![LeastUsed, MostUsed, LastUsed, Random],
            Some(Opponent::LeastUsed) => vec![LeastUsed],
            Some(Opponent::MostUsed) => vec![MostUsed],
            Some(Opponent::LastUsed) => vec![LastUsed],
            Some(Opponent::Random) => vec![Random],
            _ if self.faces_mastermind() => vec![Mastermind],
            _ => vec![Habit, Random],
        };
        names.extend(self.setup.may_cheat().then_some(Cheat));
        names.retain(|name| name.strategy(self.setup.rival).is_allowed(&self.past));
        if names.is_empty() {
            vec![Random]
        } else {
            names
        }
    }

    fn answer(
        &self,
        player: Gesture,
        given: (Option<Gesture>, Option<StrategyName>),
        chance: &mut Chance,
    ) -> Result<(Gesture, StrategyName), Error> {
        let allowed = self.strategies();
        let throws = |name: StrategyName| {
            let seen = (name == StrategyName::Cheat).then_some(player);
            name.strategy(self.setup.rival).throws(&self.past, seen)
        };
        match given {
            (None, None) => {
                let name = match (self.setup.rival, &allowed[..]) {
                    (Some(rival), [habit, _]) if chance.below(100) < rival.constancy() => *habit,
                    (Some(_), [_, whim]) => *whim,
                    _ => allowed[chance.below(allowed.len())],
                };
                let throws = throws(name);
                Ok((throws[chance.below(throws.len())], name))
            }
            (Some(_), Some(name)) if !allowed.contains(&name) => {
                Err(Error::StrategyNotAllowed(name))
            }
            (Some(throw), Some(name)) if throws(name).contains(&throw) => Ok((throw, name)),
            (Some(_), Some(name)) => Err(Error::ThrowDoesNotFit(name)),
            _ => Err(Error::HalfGiven),
        }
    }

    fn note(&mut self, round: Round, strategy: StrategyName) {
        self.outcomes[round.outcome() as usize] += 1;
        let habit = StrategyName::Habit.strategy(self.setup.rival);
        if self.setup.rival.is_some() && habit.is_allowed(&self.past) {
            let fits = habit.throws(&self.past, None).contains(&round.computer);
            self.habitual_throws.0 += u64::from(fits);
            self.habitual_throws.1 += 1;
        }
        self.against_mastermind = match strategy {
            StrategyName::Mastermind => self.against_mastermind + 1,
            _ => 0,
        };
        self.streak = if round.outcome() == Outcome::Win {
            self.streak + 1
        } else {
            0
        };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.past.thrown[round.player as usize] += 1;
        self.past.cheats += u64::from(strategy == StrategyName::Cheat);
        self.past.recent.push(round);
        if self.past.recent.len() == 2 * SPAN {
            self.past.recent.drain(..SPAN);
        }
    }
}

/// Whether Mastermind could have made this throw because of this forecast.
fn explains(forecast: Forecast, throw: Option<Gesture>, strategy: Option<StrategyName>) -> bool {
    strategy == Some(StrategyName::Mastermind)
        && match forecast {
            Forecast::Guess => true,
            Forecast::Expects { gesture, percent } => {
                throw == Some(gesture.beaten_by()) && percent <= 100
            }
        }
}

impl Game for RockPaperScissors {
    const KEY: &str = "rock-paper-scissors";
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Error = Error;

    fn new(setup: &Setup) -> Result<Self, Error> {
        if setup.opponent.is_some() == setup.rival.is_some() {
            return Err(Error::OpponentOrRival);
        }
        Ok(Self {
            setup: *setup,
            past: Past::default(),
            outcomes: [0; 3],
            habitual_throws: (0, 0),
            against_mastermind: 0,
            streak: 0,
            longest_streak: 0,
        })
    }

    fn mode(setup: &Setup) -> &'static str {
        setup.rival.map_or(Self::KEY, |_| LADDER_MODE)
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let events = match &mut mv {
            _ if self.is_over() => return Err(Error::MatchIsOver),
            Move::SetOpponent(setup) => {
                if self.setup.rival.or(setup.rival).is_some() {
                    return Err(Error::RivalIsFixed);
                }
                self.setup = Self::new(setup)?.setup;
                vec![Event::OpponentChanged(*setup)]
            }
            Move::Throw {
                player,
                computer,
                strategy,
                forecast,
            } => {
                let (answer, name) = self.answer(*player, (*computer, *strategy), chance)?;
                if forecast.is_some_and(|forecast| !explains(forecast, *computer, *strategy)) {
                    return Err(Error::ForecastDoesNotFit);
                }
                if computer.is_none() && name == StrategyName::Mastermind {
                    *forecast = Some(Forecast::Guess);
                }
                (*computer, *strategy) = (Some(answer), Some(name));
                let round = Round {
                    player: *player,
                    computer: answer,
                };
                self.note(round, name);
                let mut events = vec![Event::Thrown(round, name)];
                events.extend(forecast.map(Event::Foresaw));
                events.extend(self.result().map(Event::MatchEnded));
                events
            }
        };
        Ok(Played {
            completed: mv,
            events,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let throws = Gesture::ALL.map(Move::throw).into_iter();
        let changes = Opponent::ALL.map(|opponent| Move::SetOpponent(Setup::new(opponent, true)));
        match self.setup.rival {
            Some(_) => throws.filter(|_| !self.is_over()).collect(),
            None => throws.chain(changes).collect(),
        }
    }

    fn is_over(&self) -> bool {
        self.result().is_some()
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Throw { .. })
    }

    fn report(&self) -> Value {
        let [wins, losses, ties] = self.outcomes;
        let mut report = json!({"wins": wins, "losses": losses, "ties": ties});
        if self.setup.rival.is_some() {
            report["winner"] = json!(self.result().map(|result| if result.is_won {
                "player"
            } else {
                "computer"
            }));
        }
        report
    }

    fn tally(event: &Event, tally: &mut Tally) {
        match event {
            Event::Thrown(round, strategy) => {
                tally.count(["wins", "losses", "ties"][round.outcome() as usize]);
                tally.add("cheats", (*strategy == StrategyName::Cheat).into());
            }
            Event::MatchEnded(MatchResult {
                rival,
                is_won: true,
            }) => {
                tally.count("matches-won");
                tally.keep_best("rung", *rival as i64);
            }
            Event::MatchEnded(_) => tally.count("matches-lost"),
            Event::Foresaw(_) | Event::OpponentChanged(_) => {}
        }
    }
}
