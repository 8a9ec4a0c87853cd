use std::fmt;

use super::{Character, Damage, Error, SIZES, Setup};
use crate::i18n::translate::list;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoSuchSize => tr!(
                "The grid has one of these sizes: {sizes}",
                sizes = list(SIZES)
            ),
            Self::PartySize => trn!(
                "A party has 1 to {n} character",
                "A party has 1 to {n} characters",
                Setup::MAX_PARTY
            ),
            Self::MonsterCount => trn!(
                "A fight has 1 to {n} monster",
                "A fight has 1 to {n} monsters",
                Setup::MAX_MONSTERS
            ),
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
            Self::NotBegun => tr!("The fight has not begun"),
            Self::AlreadyBegun => tr!("The fight has already begun"),
            Self::Over => tr!("The fight is over"),
            Self::OneForEachCreature => {
                tr!("Each creature needs one square and one initiative roll")
            }
            Self::OffTheGrid => tr!("That square is off the grid"),
            Self::Occupied => tr!("That square is taken"),
            Self::AlreadyThere => tr!("A move goes to another square"),
            Self::NoStepsLeft => tr!("No steps are left this turn"),
            Self::OutOfReach { steps } => trn!(
                "That square cannot be reached in {n} step",
                "That square cannot be reached in {n} steps",
                steps
            ),
            Self::NoSuchCreature => tr!("There is no such creature"),
            Self::NotAnEnemy => tr!("That is not an enemy"),
            Self::Unconscious => tr!("That creature has already fallen"),
            Self::NotAdjacent => tr!("The enemy must be on a neighboring square"),
            Self::AlreadyActed => tr!("This turn’s action is already used"),
            Self::Disarmed => tr!("A disarmed creature can move, but not act"),
        })
    }
}
