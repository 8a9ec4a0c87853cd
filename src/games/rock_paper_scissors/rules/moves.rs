//! What goes into a game of Rock Paper Scissors and what comes out.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Gesture, MatchResult, Rival, Round, StrategyName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Mixed,
    LeastUsed,
    MostUsed,
    LastUsed,
    Random,
    Mastermind,
}

impl Opponent {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// It has an `opponent` for free play, or a `rival` for a match on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Opponent>,
    /// It matters to Mixed alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cheat: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
}

impl Setup {
    pub fn new(opponent: Opponent, cheat: bool) -> Self {
        Self {
            opponent: Some(opponent),
            cheat: (opponent == Opponent::Mixed).then_some(cheat),
            rival: None,
        }
    }

    pub fn ladder(rival: Rival) -> Self {
        Self {
            opponent: None,
            cheat: None,
            rival: Some(rival),
        }
    }

    pub fn may_cheat(self) -> bool {
        self.opponent == Some(Opponent::Mixed) && self.cheat != Some(false)
    }
}

/// What Mastermind's throw rested on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Forecast {
    /// It threw at random.
    Guess,
    /// It threw what beats this gesture, of which it was so sure.
    Expects { gesture: Gesture, percent: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Throw {
        player: Gesture,
        #[serde(skip_serializing_if = "Option::is_none")]
        computer: Option<Gesture>,
        #[serde(skip_serializing_if = "Option::is_none")]
        strategy: Option<StrategyName>,
        #[serde(skip_serializing_if = "Option::is_none")]
        forecast: Option<Forecast>,
    },
    SetOpponent(Setup),
}

impl Move {
    pub fn throw(player: Gesture) -> Self {
        Self::Throw {
            player,
            computer: None,
            strategy: None,
            forecast: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Thrown(Round, StrategyName),
    /// It follows one of Mastermind's throws.
    Foresaw(Forecast),
    OpponentChanged(Setup),
    MatchEnded(MatchResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    HalfGiven,
    StrategyNotAllowed(StrategyName),
    ThrowDoesNotFit(StrategyName),
    ForecastDoesNotFit,
    OpponentOrRival,
    RivalIsFixed,
    MatchIsOver,
}
