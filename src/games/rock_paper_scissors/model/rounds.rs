//! What the page remembers of the rounds so far.

use crate::games::rock_paper_scissors::rules::{
    Event, Forecast, Outcome, Rival, RockPaperScissors, Round, StrategyName,
};
use crate::games::rock_paper_scissors::text as words;
use crate::i18n::numbers::whole;
use crate::ui::{LogEntry, LogLine, Recap, Tone};

/// A line in the log.
pub struct Thrown {
    round: Round,
    strategy: StrategyName,
    rival: Option<Rival>,
}

impl LogEntry for Thrown {
    fn line(&self, number: usize) -> LogLine {
        let tone = match self.round.outcome() {
            Outcome::Win => Tone::Good,
            Outcome::Loss => Tone::Bad,
            Outcome::Tie => Tone::Neutral,
        };
        let text = words::log_line(self.round, self.strategy, self.rival);
        LogLine::new(whole(number), text, tone)
    }
}

#[derive(Clone, Default)]
pub struct Rounds {
    pub rival: Option<Rival>,
    /// Mastermind's, for the last round.
    pub forecast: Option<Forecast>,
}

impl Recap for Rounds {
    type Game = RockPaperScissors;
    type Entry = Thrown;

    fn opening(game: &RockPaperScissors) -> Self {
        Self {
            rival: game.setup().rival,
            forecast: None,
        }
    }

    fn note(&mut self, event: &Event) -> Option<Thrown> {
        match *event {
            Event::Thrown(round, strategy) => {
                self.forecast = None;
                return Some(Thrown {
                    round,
                    strategy,
                    rival: self.rival,
                });
            }
            Event::Foresaw(forecast) => self.forecast = Some(forecast),
            Event::OpponentChanged(_) | Event::MatchEnded(_) => {}
        }
        None
    }
}
