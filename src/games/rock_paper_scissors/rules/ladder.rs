//! The ladder: six rivals, each met in a match, and how far the player has climbed.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const WINS_NEEDED: u64 = 7;

/// From the lowest rung to the highest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    #[default]
    Boulder,
    Tock,
    Echo,
    Vesper,
    Sly,
    Mastermind,
}

impl Rival {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// In how many rounds of a hundred it follows its habit. In the others it throws at random.
    pub(super) fn constancy(self) -> usize {
        match self {
            Self::Boulder => 70,
            Self::Tock => 90,
            Self::Echo | Self::Vesper | Self::Sly => 85,
            Self::Mastermind => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub rival: Rival,
    pub is_won: bool,
}

/// The player's record against each rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    wins: [u32; Rival::ALL.len()],
    losses: [u32; Rival::ALL.len()],
}

impl Standing {
    pub fn with(mut self, results: impl IntoIterator<Item = MatchResult>) -> Self {
        for MatchResult { rival, is_won } in results {
            let counts = if is_won {
                &mut self.wins
            } else {
                &mut self.losses
            };
            counts[rival as usize] += 1;
        }
        self
    }

    /// The matches won and lost.
    pub fn against(&self, rival: Rival) -> (u32, u32) {
        (self.wins[rival as usize], self.losses[rival as usize])
    }

    /// The highest rival who can be challenged: the one after the highest who has been beaten.
    pub fn reach(&self) -> Rival {
        let beaten = Rival::ALL
            .into_iter()
            .rfind(|rival| self.against(*rival).0 > 0);
        beaten.map_or(Rival::Boulder, |rival| rival.next().unwrap_or(rival))
    }
}
