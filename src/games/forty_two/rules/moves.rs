//! What goes into a game of Forty-Two and what comes out.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Card;
use crate::engine::{Name, Player};

/// The default is free play at an empty table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_setup: Option<MatchSetup>,
    /// The players that a full record of free play hands on, whose points may pass the usual limit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub carried: Vec<Carried>,
}

impl From<MatchSetup> for Setup {
    fn from(setup: MatchSetup) -> Self {
        Self {
            match_setup: Some(setup),
            carried: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchSetup {
    pub rounds: u32,
    pub players: Vec<Player>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    pub name: Name,
    pub points: u64,
}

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

impl Verdict {
    pub fn of(result: u8, house_result: u8) -> Self {
        match result.cmp(&house_result) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Loss,
        }
    }

    pub fn gain(self, bet: u64) -> i64 {
        match self {
            Self::Win => bet as i64,
            Self::Draw => 0,
            Self::Loss => -(bet as i64),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub name: Name,
    pub is_person: bool,
    pub verdict: Verdict,
    pub bet: u64,
    pub result: u8,
    pub house_result: u8,
}

impl Settlement {
    pub fn gain(&self) -> i64 {
        self.verdict.gain(self.bet)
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
    /// The player has no points left, and leaves free play.
    Removed(Name),
    /// The player has no points left, and sits out the rest of the match.
    Out(Name),
    RoundEnded,
    /// A match goes on to the round of this number.
    RoundBegun(u32),
    MatchEnded {
        winners: Vec<Name>,
        /// `None` unless people played against computers.
        people_won: Option<bool>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    HouseIsDue,
    HouseIsNotDue,
    TableFull,
    NameTaken(Name),
    PointsOutOfRange { most: u64 },
    NoSuchPlayer(Name),
    AlreadyDealt(Name),
    BetOutOfRange { least: u64, most: u64 },
    NoBet(Name),
    NoSuchCard,
    CardGone(Card),
    HandTooShort,
    HandTooLong,
    MatchLength,
    MatchSize,
    CarriedIntoMatch,
    SeatsAreFixed,
    TurnOf(Name),
    MatchIsOver,
}
