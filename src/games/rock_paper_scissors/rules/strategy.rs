//! The ways in which the computer chooses.

use serde::{Deserialize, Serialize};

use super::{Gesture, Past};
use crate::engine::Chance;

pub trait Strategy {
    fn is_allowed(&self, _past: &Past) -> bool {
        true
    }

    /// The throws that fit. `present` is the player's throw, which only Cheat is given.
    fn throws(&self, past: &Past, present: Option<Gesture>) -> Vec<Gesture>;

    fn choose(&self, past: &Past, present: Option<Gesture>, chance: &mut Chance) -> Gesture {
        let throws = self.throws(past, present);
        throws[chance.below(throws.len())]
    }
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
}

impl StrategyName {
    pub(super) fn strategy(self) -> &'static dyn Strategy {
        match self {
            Self::LeastUsed => &LeastUsed,
            Self::MostUsed => &MostUsed,
            Self::LastUsed => &LastUsed,
            Self::Random => &Random,
            Self::Cheat => &Cheat,
            Self::Mastermind => &Mastermind,
        }
    }
}

struct LeastUsed;
struct MostUsed;
struct LastUsed;
struct Random;
struct Cheat;
struct Mastermind;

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

impl Strategy for Mastermind {
    fn throws(&self, _: &Past, _: Option<Gesture>) -> Vec<Gesture> {
        Gesture::ALL.into()
    }

    fn choose(&self, past: &Past, _: Option<Gesture>, chance: &mut Chance) -> Gesture {
        past.mind.choose(&past.recent, chance)
    }
}
