//! What goes into a game of Rock Paper Scissors and what comes out.

use serde::{Deserialize, Serialize};

use super::{Gesture, Round, StrategyName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ALL: [Self; 6] = [
        Self::Mixed,
        Self::LeastUsed,
        Self::MostUsed,
        Self::LastUsed,
        Self::Random,
        Self::Mastermind,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub opponent: Opponent,
    /// It matters to Mixed alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cheat: Option<bool>,
}

impl Setup {
    pub fn new(opponent: Opponent, cheat: bool) -> Self {
        let cheat = (opponent == Opponent::Mixed).then_some(cheat);
        Self { opponent, cheat }
    }

    pub fn may_cheat(self) -> bool {
        self.opponent == Opponent::Mixed && self.cheat != Some(false)
    }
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
    },
    SetOpponent(Setup),
}

impl Move {
    pub fn throw(player: Gesture) -> Self {
        Self::Throw {
            player,
            computer: None,
            strategy: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Thrown(Round, StrategyName),
    OpponentChanged(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    HalfGiven,
    StrategyNotAllowed(StrategyName),
    ThrowDoesNotFit(StrategyName),
}
