//! Rock Paper Scissors against a choice of computer opponents.

mod errors;
mod gesture;
mod mastermind;
mod moves;
pub mod names;
mod strategy;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use crate::engine::{Chance, Game, Played, Tally};
pub use gesture::{Gesture, Outcome, Round};
pub use moves::{Error, Event, Move, Opponent, Setup};
pub use strategy::StrategyName;

/// All that a strategy knows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Past {
    /// How often the player has thrown each gesture.
    thrown: [u64; 3],
    cheats: u64,
    /// The rounds that Mastermind remembers, the latest last.
    recent: Vec<Round>,
    mind: mastermind::Mind,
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

    /// The strategies that the opponent may use in this round.
    fn strategies(&self) -> Vec<StrategyName> {
        use StrategyName::*;
        let mut names = match self.setup.opponent {
            Opponent::Mixed => vec![LeastUsed, MostUsed, LastUsed, Random],
            Opponent::LeastUsed => vec![LeastUsed],
            Opponent::MostUsed => vec![MostUsed],
            Opponent::LastUsed => vec![LastUsed],
            Opponent::Random => vec![Random],
            Opponent::Mastermind => vec![Mastermind],
        };
        names.extend(self.setup.may_cheat().then_some(Cheat));
        names.retain(|name| name.strategy().is_allowed(&self.past));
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
        let seen_by = |name| (name == StrategyName::Cheat).then_some(player);
        match given {
            (None, None) => {
                let name = allowed[chance.below(allowed.len())];
                Ok((
                    name.strategy().choose(&self.past, seen_by(name), chance),
                    name,
                ))
            }
            (Some(_), Some(name)) if !allowed.contains(&name) => {
                Err(Error::StrategyNotAllowed(name))
            }
            (Some(throw), Some(name)) => {
                let fits = name
                    .strategy()
                    .throws(&self.past, seen_by(name))
                    .contains(&throw);
                fits.then_some((throw, name))
                    .ok_or(Error::ThrowDoesNotFit(name))
            }
            _ => Err(Error::HalfGiven),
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
        Ok(Self {
            setup: *setup,
            past: Past::default(),
            outcomes: [0; 3],
        })
    }

    fn play(&mut self, mut mv: Move, chance: &mut Chance) -> Result<Played<Self>, Error> {
        let event = match &mut mv {
            Move::SetOpponent(setup) => {
                self.setup = *setup;
                Event::OpponentChanged(*setup)
            }
            Move::Throw {
                player,
                computer,
                strategy,
            } => {
                let (answer, name) = self.answer(*player, (*computer, *strategy), chance)?;
                (*computer, *strategy) = (Some(answer), Some(name));
                let round = Round {
                    player: *player,
                    computer: answer,
                };
                self.outcomes[round.outcome() as usize] += 1;
                self.past.thrown[round.player as usize] += 1;
                self.past.cheats += u64::from(name == StrategyName::Cheat);
                mastermind::remember(&mut self.past.recent, round);
                Event::Thrown(round, name)
            }
        };
        Ok(Played {
            completed: mv,
            events: vec![event],
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        let changes = Opponent::ALL.map(|opponent| Move::SetOpponent(Setup::new(opponent, true)));
        Gesture::ALL
            .map(Move::throw)
            .into_iter()
            .chain(changes)
            .collect()
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_draw(mv: &Move) -> bool {
        matches!(mv, Move::Throw { .. })
    }

    fn report(&self) -> Value {
        let [wins, losses, ties] = self.outcomes;
        json!({"wins": wins, "losses": losses, "ties": ties})
    }

    fn tally(event: &Event, tally: &mut Tally) {
        if let Event::Thrown(round, strategy) = event {
            tally.count(["wins", "losses", "ties"][round.outcome() as usize]);
            tally.add("cheats", (*strategy == StrategyName::Cheat).into());
        }
    }
}
