//! The rules in which one Casino table differs from another.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Error;
use crate::engine::MAX_STAKE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct House {
    pub minimum: u64,
    pub maximum: u64,
    pub odds: OddsLimit,
    /// What the Field pays on a 12, to 1.
    pub field_12: u8,
}

impl Default for House {
    fn default() -> Self {
        Self::LEARNERS
    }
}

impl House {
    pub const LEARNERS: Self = Self {
        minimum: 1,
        maximum: MAX_STAKE,
        odds: OddsLimit::ThreeFourFive,
        field_12: 2,
    };
    pub const PRESETS: [Self; 3] = [
        Self::LEARNERS,
        Self {
            minimum: 15,
            ..Self::LEARNERS
        },
        Self {
            minimum: 5,
            odds: OddsLimit::Times(10),
            field_12: 3,
            ..Self::LEARNERS
        },
    ];

    pub fn check(&self) -> Result<(), Error> {
        if self.minimum == 0 || self.minimum > self.maximum || self.maximum > MAX_STAKE {
            return Err(Error::BadTableLimits);
        }
        if !matches!(self.field_12, 2 | 3) {
            return Err(Error::BadField);
        }
        Ok(())
    }
}

/// How many times its flat bet an odds bet may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum OddsLimit {
    ThreeFourFive,
    Times(u8),
}

impl OddsLimit {
    pub const ALL: [Self; 6] = [
        Self::ThreeFourFive,
        Self::Times(1),
        Self::Times(2),
        Self::Times(5),
        Self::Times(10),
        Self::Times(100),
    ];

    pub fn multiple_on(self, number: u8) -> u64 {
        match (self, number) {
            (Self::Times(times), _) => times.into(),
            (_, 4 | 10) => 3,
            (_, 5 | 9) => 4,
            _ => 5,
        }
    }
}

impl From<OddsLimit> for Value {
    fn from(limit: OddsLimit) -> Self {
        match limit {
            OddsLimit::ThreeFourFive => "3-4-5".into(),
            OddsLimit::Times(times) => times.into(),
        }
    }
}

impl TryFrom<Value> for OddsLimit {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|limit| Value::from(*limit) == value)
            .ok_or(Error::BadOdds)
    }
}
