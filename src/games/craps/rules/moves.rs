//! What goes into a game of craps and what comes out.

use serde::{Deserialize, Serialize};

use super::{Bet, Call, Dice, House, Outcome, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Table {
    #[default]
    Classic,
    Casino,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub table: Table,
    pub bank: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
    /// Chips on top of the bank that a full record handed on. They are free of the starting limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carried: Option<u64>,
}

impl Setup {
    pub fn new(table: Table, bank: u64) -> Self {
        Self {
            table,
            bank,
            house: None,
            carried: None,
        }
    }

    pub fn casino(bank: u64, house: House) -> Self {
        Self {
            house: Some(house).filter(|house| *house != House::default()),
            ..Self::new(Table::Casino, bank)
        }
    }
}

// Serde lets unknown keys through on a variant without braces, hence `Again {}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Bet {
        on: Bet,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u8>,
        amount: u64,
    },
    TakeDown {
        on: Bet,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u8>,
        /// Absent for the whole bet.
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<u64>,
    },
    Call {
        on: Bet,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u8>,
        /// Absent for the table's default.
        #[serde(skip_serializing_if = "Option::is_none")]
        working: Option<bool>,
    },
    Roll {
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<[u8; 2]>,
    },
    Again {},
}

impl Move {
    pub const ROLL: Self = Self::Roll { dice: None };

    pub fn bet(spot: Spot, amount: u64) -> Self {
        let (on, number) = (spot.bet(), spot.number());
        Self::Bet { on, number, amount }
    }

    pub fn take_down(spot: Spot) -> Self {
        let (on, number) = (spot.bet(), spot.number());
        Self::TakeDown {
            on,
            number,
            amount: None,
        }
    }

    pub fn reduce(spot: Spot, amount: u64) -> Self {
        Self::TakeDown {
            on: spot.bet(),
            number: spot.number(),
            amount: Some(amount),
        }
    }

    pub fn call(spot: Spot, working: Option<bool>) -> Self {
        Self::Call {
            on: spot.bet(),
            number: spot.number(),
            working,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed { spot: Spot, amount: u64 },
    TakenDown { spot: Spot, amount: u64 },
    Called { spot: Spot, is_off: bool },
    Rolled(Dice),
    Resolved(Resolution),
    RoundBegun,
}

/// Everything that one roll decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolution {
    pub dice: Dice,
    pub call: Call,
    /// The point before the roll.
    pub point: Option<u8>,
    /// The bets that did not simply stand.
    pub results: Vec<BetResult>,
    /// The bank plus the chips on the table, after the roll.
    pub worth: u64,
}

impl Resolution {
    pub fn net(&self) -> i64 {
        self.results.iter().map(BetResult::net).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetResult {
    pub spot: Spot,
    pub stake: u64,
    pub outcome: Outcome,
}

impl BetResult {
    pub fn net(&self) -> i64 {
        match self.outcome {
            Outcome::Wins(profit) => profit as i64,
            Outcome::Loses => -(self.stake as i64),
            Outcome::Stands | Outcome::Returned | Outcome::Moves(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    BankTooLarge,
    Over,
    NoSuchFace,
    NoSuchSpot(Bet),
    PassOnly,
    RoundDecided,
    RoundUndecided,
    NoRoundsAtCasino,
    EmptyBet,
    AboveBank { bank: u64 },
    SpotFull,
    PointIsOn,
    NeedsPoint,
    AlreadyTraveled,
    NeedsFlatBet(Spot),
    AboveOddsLimit { most: u64 },
    BelowMinimum { least: u64 },
    AboveMaximum { most: u64 },
    BadTableLimits,
    BadOdds,
    BadField,
    HouseAtClassic,
    CarriedTooMuch,
    NeedsSeven,
    NeedsNewShooter,
    UnderWay,
    CannotBeCalled,
    MoreThanIsThere { stake: u64 },
    LeavesTooMuchOdds,
    NothingThere,
    Contract,
}
