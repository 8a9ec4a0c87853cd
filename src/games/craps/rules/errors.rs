use std::fmt;

use super::Error;
use super::names::spot_name;
use crate::engine::MAX_STAKE;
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
            Self::AboveOddsLimit { multiple, most } => trn!(
                "Odds here go up to {multiple}× the bet, which is {n} chip",
                "Odds here go up to {multiple}× the bet, which is {n} chips",
                most,
                multiple = multiple,
            ),
            Self::NothingThere => tr!("There is no bet there to take down"),
            Self::Contract => tr!("This bet has its number, and must stay until it is decided"),
        })
    }
}
