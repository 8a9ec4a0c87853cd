//! What the page remembers of the rounds so far.

use crate::games::rock_paper_scissors::rules::{
    Event, Forecast, Rival, RockPaperScissors, Round, StrategyName,
};
use crate::games::rock_paper_scissors::text as words;
use crate::i18n::numbers::whole;
use crate::ui::{LogEntry, LogLine, Recap, Tone};

pub struct Thrown(Round, StrategyName, Option<Rival>);

impl LogEntry for Thrown {
    fn line(&self, number: usize) -> LogLine {
        let tone = [Tone::Good, Tone::Bad, Tone::Neutral][self.0.outcome() as usize];
        LogLine::new(whole(number), words::log_line(self.0, self.1, self.2), tone)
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
                return Some(Thrown(round, strategy, self.rival));
            }
            Event::Foresaw(forecast) => self.forecast = Some(forecast),
            Event::OpponentChanged(_) | Event::MatchEnded(_) => {}
        }
        None
    }
}
