use std::fmt;

use super::{Error, MAX_PLAYERS, names};

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::HouseIsDue => tr!("The house is due"),
            Self::HouseIsNotDue => tr!("The house deals only after every player"),
            Self::TableFull => trn!(
                "The table seats at most {n} player",
                "The table seats at most {n} players",
                MAX_PLAYERS
            ),
            Self::NameTaken(name) => tr!("{name} is already at the table", name = name),
            Self::PointsOutOfRange { most } => {
                trn!(
                    "A player starts with 1 to {n} point",
                    "A player starts with 1 to {n} points",
                    *most
                )
            }
            Self::NoSuchPlayer(name) => tr!("{name} is not at the table", name = name),
            Self::AlreadyDealt(name) => tr!("{name} has already dealt in this round", name = name),
            Self::BetOutOfRange { least, most } => tr!(
                "The bet must be from {least} to {most}",
                least = least,
                most = most
            ),
            Self::NoBet(name) => tr!("{name} has no bet", name = name),
            Self::NoSuchCard => tr!("A card is written like 10C, QH, AS or 8D"),
            Self::CardGone(card) => tr!(
                "This card is no longer in the deck: {card}",
                card = names::name(*card)
            ),
            Self::HandTooShort => tr!("The hand has to go on until it reaches or passes 42"),
            Self::HandTooLong => tr!("The hand has cards after its end"),
            Self::MatchLength => tr!("A match has 5, 10 or 20 rounds"),
            Self::MatchSize => tr!("A match has two to six players"),
            Self::CarriedIntoMatch => tr!("Points cannot be carried into a match"),
            Self::SeatsAreFixed => tr!("Nobody joins or leaves during a match"),
            Self::TurnOf(name) => tr!("It is for {name} to bet and deal", name = name),
            Self::MatchIsOver => tr!("The match is over"),
        })
    }
}
