//! What goes into a game of Forty-Two and what comes out.

use serde::{Deserialize, Serialize};

use super::Card;
use crate::engine::Name;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    AddPlayer {
        name: Name,
        points: u64,
    },
    RemovePlayer {
        name: Name,
    },
    Bet {
        name: Name,
        amount: u64,
    },
    CancelBet {
        name: Name,
    },
    Deal {
        name: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<Card>>,
    },
    House {
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<Card>>,
    },
}

/// Whose hand it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Holder {
    Player(Name),
    #[default]
    House,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub name: Name,
    pub verdict: Verdict,
    pub bet: u64,
    pub result: u8,
    pub house_result: u8,
}

impl Settlement {
    pub fn gain(&self) -> i64 {
        match self.verdict {
            Verdict::Win => self.bet as i64,
            Verdict::Draw => 0,
            Verdict::Loss => -(self.bet as i64),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Joined(Name),
    Left(Name),
    BetPlaced(Name, u64),
    BetCanceled(Name),
    HandBegun(Holder),
    Card(Holder, Card),
    BustCard(Holder, Card),
    /// The deck ran out, and a fresh one took its place.
    FreshDeck,
    Result(Holder, u8),
    Settled(Settlement),
    /// The player has no points left.
    Removed(Name),
    RoundEnded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    HouseIsDue,
    HouseIsNotDue,
    TableFull,
    NameTaken(Name),
    PointsOutOfRange,
    NoSuchPlayer(Name),
    AlreadyDealt(Name),
    BetOutOfRange { most: u64 },
    NoBet(Name),
    NoSuchCard,
    CardGone(Card),
    HandTooShort,
    HandTooLong,
}
