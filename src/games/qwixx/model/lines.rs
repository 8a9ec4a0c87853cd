//! The lines of the log and of a hint.

use crate::engine::Player;
use crate::games::qwixx::rules::{Board, Choice, Event, PENALTY_POINTS, Step};
use crate::games::qwixx::text::{choice_name, event_sentence};
use crate::i18n::numbers::{decimal, whole};
use crate::ui::{LogEntry, LogLine, Tone};

/// Something that happened, as the log tells it.
pub struct Happening {
    mark: String,
    text: String,
    tone: Tone,
}

impl Happening {
    pub fn new(players: &[Player], turn: u32, event: &Event) -> Self {
        let (mark, tone) = match event {
            Event::Rolled { .. } => (whole(turn), Tone::Neutral),
            Event::Penalized { .. } => (whole(-PENALTY_POINTS), Tone::Bad),
            _ => (String::new(), Tone::Neutral),
        };
        Self {
            mark,
            text: event_sentence(players, event),
            tone,
        }
    }
}

impl LogEntry for Happening {
    fn line(&self, _: usize) -> LogLine {
        LogLine::new(self.mark.clone(), self.text.clone(), self.tone)
    }
}

/// What the coach thinks of a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Best,
    /// It gives up so many points of the mean final score.
    Costs(f64),
}

impl Advice {
    pub fn label(self) -> String {
        match self {
            // Translators: a small tag on the best move. Keep it very short.
            Self::Best => trc!("hint", "Best"),
            Self::Costs(points) => decimal(-points, 1),
        }
    }

    /// What the label means, for a screen reader.
    pub fn description(self) -> String {
        match self {
            Self::Best => tr!("The best choice"),
            Self::Costs(points) => tr!(
                // Translators: {points} is a number with a decimal, such as 2.5.
                "Gives up {points} points against the best choice",
                points = decimal(points, 1)
            ),
        }
    }

    /// In whole points, unless the cost is less than one.
    pub fn short_label(self) -> String {
        match self {
            Self::Costs(points) if points >= 0.95 => decimal(-points, 0),
            _ => self.label(),
        }
    }
}

/// One choice in a hint.
#[derive(Clone, Debug)]
pub struct RatedChoice {
    pub choice: Choice,
    pub name: String,
    pub advice: Advice,
    /// The mean final score after it, which is known only in a solo game.
    pub mean: Option<f64>,
    is_exact: bool,
}

impl RatedChoice {
    /// Takes the choices with their means, the best first.
    pub fn all(board: &Board, ranked: &[(Choice, Option<f64>)], is_exact: bool) -> Vec<Self> {
        let top = ranked.first().and_then(|(_, mean)| *mean);
        let rate = |&(choice, mean): &(Choice, Option<f64>)| Self {
            choice,
            name: choice_name(board, choice),
            advice: match top.zip(mean) {
                // The same position can be reached in ways that round differently.
                Some((top, mean)) if top - mean > 1e-4 => Advice::Costs(top - mean),
                _ => Advice::Best,
            },
            mean,
            is_exact,
        };
        // A dotted box includes its pass on white, which would be the same move listed again.
        let is_repeat = |(choice, mean): &&(Choice, Option<f64>)| {
            let continues = |(later, its_mean): &(Choice, Option<f64>)| {
                later.step == Step::Color && its_mean == mean
            };
            *choice == Choice::pass(choice.player, Step::White) && ranked.iter().any(continues)
        };
        ranked
            .iter()
            .filter(|rated| !is_repeat(rated))
            .map(rate)
            .collect()
    }

    pub fn sentence(&self) -> String {
        match self.mean {
            Some(mean) if !self.is_exact => tr!(
                // Translators: {choice} is a move, such as "Red 7" or "Pass White".
                "Best: {choice}, for an estimated final score of {score}",
                choice = self.name,
                score = decimal(mean, 1)
            ),
            Some(mean) => tr!(
                // Translators: {choice} is a move, such as "Red 7" or "Pass White".
                "Best: {choice}, for an average final score of {score}",
                choice = self.name,
                score = decimal(mean, 1)
            ),
            None => tr!(
                // Translators: {choice} is a move, such as "Red 7" or "Pass White".
                "The Hard computer would choose: {choice}",
                choice = self.name
            ),
        }
    }
}
