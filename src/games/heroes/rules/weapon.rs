use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::StatError;
use crate::engine::{Chance, Name};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Name,
    pub damage: Damage,
    /// Added to the roll to hit.
    pub bonus: i32,
}

impl Weapon {
    pub const BONUS: RangeInclusive<i32> = -20..=20;

    pub fn check(&self) -> Result<(), StatError> {
        StatError::unless_within("bonus", self.bonus, Self::BONUS)
    }
}

/// A weapon's dice, such as 2d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Damage {
    count: u8,
    sides: u8,
}

impl Damage {
    pub const MAX_DICE: u8 = 20;
    pub const MAX_SIDES: u8 = 100;
    /// What every monster fights with.
    pub const CLAWS: Self = Self { count: 1, sides: 6 };

    pub fn count(self) -> u8 {
        self.count
    }

    pub fn sides(self) -> u8 {
        self.sides
    }

    /// The sums that the dice can show.
    pub fn sums(self) -> RangeInclusive<i32> {
        let count = i32::from(self.count);
        count..=count * i32::from(self.sides)
    }

    pub fn roll(self, chance: &mut Chance) -> i32 {
        (0..self.count)
            .map(|_| i32::from(chance.die(self.sides)))
            .sum()
    }
}

impl FromStr for Damage {
    type Err = StatError;

    fn from_str(text: &str) -> Result<Self, StatError> {
        let number = |digits: &str, most: u8| {
            if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
                return Err(StatError::NotDice);
            }
            let number = digits.parse().ok().filter(|n| (1..=most).contains(n));
            number.ok_or(StatError::DiceOutOfRange)
        };
        let (count, sides) = text.split_once(['d', 'D']).ok_or(StatError::NotDice)?;
        let count = match count.trim() {
            "" => 1,
            digits => number(digits, Self::MAX_DICE)?,
        };
        let sides = number(sides.trim(), Self::MAX_SIDES)?;
        Ok(Self { count, sides })
    }
}

impl TryFrom<String> for Damage {
    type Error = StatError;

    fn try_from(text: String) -> Result<Self, StatError> {
        text.parse()
    }
}

impl From<Damage> for String {
    fn from(damage: Damage) -> Self {
        damage.to_string()
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}
