use std::fmt;

use super::Error;
use super::names::strategy;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::HalfGiven => tr!("Give both the computer’s throw and its strategy, or neither"),
            Self::StrategyNotAllowed(name) => tr!(
                "This opponent cannot use {strategy} in this round",
                strategy = strategy(name)
            ),
            Self::ThrowDoesNotFit(name) => tr!(
                "{strategy} would not make that throw",
                strategy = strategy(name)
            ),
            Self::ForecastDoesNotFit => tr!("A forecast belongs to a throw of Mastermind that beats the expected gesture, and is at most 100 percent sure"),
            Self::OpponentOrRival => tr!("Give either an opponent or a rival"),
            Self::RivalIsFixed => tr!("A match on the ladder has one rival from start to end"),
            Self::MatchIsOver => tr!("The match is over"),
        })
    }
}
