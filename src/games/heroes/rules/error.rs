use std::fmt;
use std::ops::RangeInclusive;

use super::{Character, Damage};

/// A stat, a bonus or dice that a character, weapon or monster cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatError {
    OutOfRange {
        key: &'static str,
        least: i32,
        most: i32,
    },
    Overspent {
        total: i32,
    },
    NotDice,
    DiceOutOfRange,
}

impl StatError {
    pub fn unless_within(
        key: &'static str,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Result<(), Self> {
        let (least, most) = (*range.start(), *range.end());
        let error = Self::OutOfRange { key, least, most };
        range.contains(&value).then_some(()).ok_or(error)
    }
}

impl fmt::Display for StatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::OutOfRange { key, least, most } => tr!(
                // Translators: {key} is a word in a file, such as "hp".
                "“{key}” must be from {least} to {most}",
                key = key,
                least = least,
                most = most
            ),
            Self::Overspent { total } => tr!(
                "The stats add up to {total}, and {most} is the most",
                total = total,
                most = Character::POINTS
            ),
            // Translators: files always write dice with a "d".
            Self::NotDice => tr!("Damage is written as dice, such as 1d8 or 2d6"),
            Self::DiceOutOfRange => tr!(
                "A weapon has 1 to {dice} dice of 1 to {sides} sides",
                dice = Damage::MAX_DICE,
                sides = Damage::MAX_SIDES
            ),
        })
    }
}
