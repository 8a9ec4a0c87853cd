//! What goes into a fight and what comes out.

use serde::{Deserialize, Serialize};

use super::{Path, SIZES, Side, Square};
use crate::games::heroes::rules::{Character, MAX_PARTY, Monster, StatError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: u8,
    pub party: Vec<Character>,
    pub monsters: Vec<Monster>,
}

impl Setup {
    pub const MAX_MONSTERS: usize = 40;

    pub(super) fn check(&self) -> Result<(), Error> {
        if !SIZES.contains(&self.size) {
            return Err(Error::NoSuchSize);
        }
        if !(1..=MAX_PARTY).contains(&self.party.len()) {
            return Err(Error::PartySize);
        }
        if !(1..=Self::MAX_MONSTERS).contains(&self.monsters.len()) {
            return Err(Error::MonsterCount);
        }
        self.party.iter().try_for_each(Character::check)?;
        self.monsters.iter().try_for_each(Monster::check)?;
        Ok(())
    }
}

// Serde lets unknown keys through on a variant without braces, hence `EndTurn {}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Begin {
        #[serde(skip_serializing_if = "Option::is_none")]
        squares: Option<Vec<Square>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        initiative: Option<Vec<u8>>,
    },
    #[serde(rename = "move")]
    Walk {
        to: Square,
    },
    Attack {
        target: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        d20: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<i32>,
    },
    Disarm {
        target: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        d20: Option<[u8; 2]>,
    },
    EndTurn {},
}

impl Move {
    pub const BEGIN: Self = Self::Begin {
        squares: None,
        initiative: None,
    };
    pub const END_TURN: Self = Self::EndTurn {};

    pub fn attack(target: usize) -> Self {
        let (d20, damage) = (None, None);
        Self::Attack {
            target,
            d20,
            damage,
        }
    }

    pub fn disarm(target: usize) -> Self {
        Self::Disarm { target, d20: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// One for each creature, in the order of their turns.
    Joined {
        creature: usize,
        d20: u8,
    },
    TurnBegan {
        creature: usize,
    },
    Walked {
        creature: usize,
        path: Path,
    },
    Attacked(Attack),
    Grappled(Grapple),
    Fell {
        creature: usize,
        side: Side,
    },
    Won(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub attacker: usize,
    /// The attacker's.
    pub side: Side,
    pub target: usize,
    pub d20: u8,
    pub hit: Option<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// What the weapon's dice showed.
    pub sum: i32,
    pub damage: i32,
}

/// An attempt to disarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grapple {
    pub attacker: usize,
    pub target: usize,
    pub d20: [u8; 2],
    pub disarmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NoSuchSize,
    PartySize,
    MonsterCount,
    Stat(StatError),
    NotBegun,
    AlreadyBegun,
    Over,
    OneForEachCreature,
    OffTheGrid,
    Occupied,
    AlreadyThere,
    NoStepsLeft,
    OutOfReach { steps: u8 },
    NoSuchCreature,
    NotAnEnemy,
    Unconscious,
    NotAdjacent,
    AlreadyActed,
    Disarmed,
}

impl From<StatError> for Error {
    fn from(error: StatError) -> Self {
        Self::Stat(error)
    }
}
