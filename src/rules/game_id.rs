use serde::{Deserialize, Serialize};

/// Names one of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    Craps,
    FortyTwo,
    Qwixx,
    Skirmish,
    RockPaperScissors,
}

impl GameId {
    pub const ALL: [Self; 5] = [
        Self::Craps,
        Self::FortyTwo,
        Self::Qwixx,
        Self::Skirmish,
        Self::RockPaperScissors,
    ];

    /// The name in records, file names, actions and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Craps => "craps",
            Self::FortyTwo => "forty-two",
            Self::Qwixx => "qwixx",
            Self::Skirmish => "skirmish",
            Self::RockPaperScissors => "rock-paper-scissors",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|id| id.key() == key)
    }
}
