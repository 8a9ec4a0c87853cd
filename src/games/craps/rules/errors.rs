use std::fmt;

use super::Error;
use super::names::spot_name;
use crate::engine::{MAX_CARRIED, MAX_STAKE};
use crate::i18n::translate::list;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::BankTooLarge => tr!("The starting bank can be at most {most}", most = MAX_STAKE),
            Self::Over => tr!("The bank is empty, so the session is over"),
            Self::NoSuchFace => tr!("A die shows 1 to 6"),
            Self::NoSuchSpot(bet) if bet.numbers().is_empty() => tr!("This bet has no number"),
            Self::NoSuchSpot(bet) => {
                tr!(
                    "This bet goes on one of these numbers: {numbers}",
                    numbers = list(bet.numbers())
                )
            }
            Self::PassOnly => tr!("Pass is the only bet at the Classic table"),
            Self::RoundDecided => tr!("The round is decided; play again first"),
            Self::RoundUndecided => tr!("The round is not decided yet"),
            Self::NoRoundsAtCasino => tr!("At the Casino table, just keep rolling"),
            Self::EmptyBet => tr!("A bet is at least 1 chip"),
            Self::AboveBank { bank } => {
                trn!(
                    "The bank has only {n} chip",
                    "The bank has only {n} chips",
                    bank
                )
            }
            Self::SpotFull => {
                trn!(
                    "A spot holds at most {n} chip",
                    "A spot holds at most {n} chips",
                    MAX_STAKE
                )
            }
            Self::PointIsOn => tr!("This bet can only be made while there is no point"),
            Self::NeedsPoint => tr!("This bet can only be made once there is a point"),
            Self::AlreadyTraveled => tr!("A bet gets to this number only by a roll of the dice"),
            Self::NeedsFlatBet(flat) => {
                tr!("Odds need a bet on {spot} first", spot = spot_name(flat))
            }
            Self::AboveOddsLimit { most } => trn!(
                "Odds behind this bet go up to {n} chip",
                "Odds behind this bet go up to {n} chips",
                most
            ),
            Self::BelowMinimum { least } => trn!(
                "The minimum at this table is {n} chip",
                "The minimum at this table is {n} chips",
                least
            ),
            Self::AboveMaximum { most } => trn!(
                "The maximum at this table is {n} chip",
                "The maximum at this table is {n} chips",
                most
            ),
            Self::BadTableLimits => tr!(
                "The minimum is at least 1, and the maximum lies between the minimum and {most}",
                most = MAX_STAKE
            ),
            Self::BadOdds => tr!(
                "The odds are 3-4-5, or 1, 2, 5, 10 or 100 times"
            ),
            Self::BadField => tr!(
                "The Field’s 12 pays 2 or 3 to 1"
            ),
            Self::HouseAtClassic => tr!(
                "Only the Casino table has house rules"
            ),
            Self::CarriedTooMuch => tr!(
                "At most {most} chips can be carried over",
                most = MAX_CARRIED
            ),
            Self::NeedsSeven => tr!(
                "This bet can only be made before the first roll, or right after a 7"
            ),
            Self::NeedsNewShooter => tr!(
                "This bet can only be made before a shooter’s first roll"
            ),
            Self::UnderWay => tr!(
                "This bet has seen a roll, and must stay until it is decided"
            ),
            Self::CannotBeCalled => tr!(
                "Only Place, Buy, Lay and Hard bets, and Come and Don’t Come odds, can be called off"
            ),
            Self::MoreThanIsThere { stake } => trn!(
                "There is only {n} chip on that spot",
                "There are only {n} chips on that spot",
                stake
            ),
            Self::LeavesTooMuchOdds => tr!(
                "The odds behind this bet would be too large; reduce them first"
            ),
            Self::NothingThere => tr!("There is no bet on that spot"),
            Self::Contract => tr!("This bet has its number, and must stay until it is decided"),
        })
    }
}
