//! The ways in which the computer chooses.

use serde::{Deserialize, Serialize};

use super::{Gesture, Past, Rival, Round};

pub trait Strategy {
    fn is_allowed(&self, _past: &Past) -> bool {
        true
    }

    /// The throws that fit. `present` is the player's throw, which only Cheat is given.
    fn throws(&self, past: &Past, present: Option<Gesture>) -> Vec<Gesture>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StrategyName {
    LeastUsed,
    MostUsed,
    LastUsed,
    Random,
    Cheat,
    Mastermind,
    /// That of a rival on the ladder.
    Habit,
}

impl StrategyName {
    pub(super) fn strategy(self, rival: Option<Rival>) -> &'static dyn Strategy {
        match self {
            Self::LeastUsed => &LeastUsed,
            Self::MostUsed => &MostUsed,
            Self::LastUsed => &LastUsed,
            Self::Random => &Random,
            Self::Cheat => &Cheat,
            Self::Mastermind => &Mastermind,
            Self::Habit => match rival {
                Some(Rival::Boulder) => &Favorite(Gesture::Rock),
                Some(Rival::Tock) => &Reaction(|last| last.computer.beaten_by()),
                Some(Rival::Echo) => &LastUsed,
                Some(Rival::Vesper) => &Reaction(|last| last.player.beaten_by()),
                Some(Rival::Sly) => &Reaction(gesture_left_out),
                Some(Rival::Mastermind) | None => &Random,
            },
        }
    }
}

struct LeastUsed;
struct MostUsed;
struct LastUsed;
struct Random;
struct Cheat;
struct Mastermind;
struct Favorite(Gesture);
/// A throw that follows from the last round.
struct Reaction(fn(Round) -> Gesture);

impl Strategy for LeastUsed {
    fn throws(&self, past: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        beating_those_thrown(past, past.thrown.into_iter().min())
    }
}

impl Strategy for MostUsed {
    fn throws(&self, past: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        beating_those_thrown(past, past.thrown.into_iter().max())
    }
}

fn beating_those_thrown(past: &Past, times: Option<u64>) -> Vec<Gesture> {
    let targets = Gesture::ALL
        .into_iter()
        .filter(|gesture| Some(past.thrown[*gesture as usize]) == times);
    targets.map(Gesture::beaten_by).collect()
}

impl Strategy for LastUsed {
    fn is_allowed(&self, past: &Past) -> bool {
        past.rounds() > 0
    }

    fn throws(&self, past: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        past.recent
            .last()
            .map(|round| round.player)
            .into_iter()
            .collect()
    }
}

impl Strategy for Random {
    fn throws(&self, _: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        Gesture::ALL.into()
    }
}

impl Strategy for Cheat {
    /// Counting this round, in at most one of ten.
    fn is_allowed(&self, past: &Past) -> bool {
        (past.cheats + 1) * 10 <= past.rounds() + 1
    }

    fn throws(&self, _: &Past, present: Option<Gesture>) -> Vec<Gesture> {
        present.map(Gesture::beaten_by).into_iter().collect()
    }
}

/// Any throw fits. The coach chooses it, and without the coach it is a guess.
impl Strategy for Mastermind {
    fn throws(&self, _: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        Gesture::ALL.into()
    }
}

impl Strategy for Favorite {
    fn throws(&self, _: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        vec![self.0]
    }
}

impl Strategy for Reaction {
    fn is_allowed(&self, past: &Past) -> bool {
        past.rounds() > 0
    }

    fn throws(&self, past: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        past.recent
            .last()
            .copied()
            .map(self.0)
            .into_iter()
            .collect()
    }
}

/// The gesture that neither side threw, or after a tie the same one again.
fn gesture_left_out(round: Round) -> Gesture {
    Gesture::ALL[(6 - round.player as usize - round.computer as usize) % 3]
}
