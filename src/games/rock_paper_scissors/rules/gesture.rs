use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// In this order, each beats the one before it, and the first beats the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Rock,
    Paper,
    Scissors,
}

impl Gesture {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The gesture so many places further on, round the circle.
    pub fn shifted(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % 3]
    }

    /// How many places this one lies after the other: 0, 1 or 2.
    pub fn places_after(self, other: Self) -> usize {
        (3 + self as usize - other as usize) % 3
    }

    pub fn beaten_by(self) -> Self {
        self.shifted(1)
    }
}

/// How a round went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Outcome {
    Win,
    Loss,
    Tie,
}

impl Outcome {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub player: Gesture,
    pub computer: Gesture,
}

impl Round {
    pub fn outcome(self) -> Outcome {
        [Outcome::Tie, Outcome::Win, Outcome::Loss][self.player.places_after(self.computer)]
    }
}
