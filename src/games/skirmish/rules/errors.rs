use std::fmt;

use super::{Error, SIZES, Setup};
use crate::games::heroes::rules::MAX_PARTY;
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
                MAX_PARTY
            ),
            Self::MonsterCount => trn!(
                "A fight has 1 to {n} monster",
                "A fight has 1 to {n} monsters",
                Setup::MAX_MONSTERS
            ),
            Self::Stat(error) => error.to_string(),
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
