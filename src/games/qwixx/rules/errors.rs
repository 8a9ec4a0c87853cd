use std::fmt;

use super::names::{row_name, square_name};
use super::{Error, MAX_PLAYERS};
use crate::i18n::translate::list;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::PlayerCount => trn!(
                "A game has 1 to {n} player",
                "A game has 1 to {n} players",
                MAX_PLAYERS
            ),
            Self::PracticeIsSolo => tr!("Practice is for one player"),
            Self::OptionIsForPractice => tr!("The five-cross option is for Practice only"),
            Self::MixedSheetsAreOfficial => tr!("The mixed sheets are for the Official rules"),
            Self::WinsPerPlayer => tr!("Give a number of wins for each player, or for none"),
            Self::PadIsForPeople => tr!("The score pad has no computer players"),
            Self::OwnDiceMissing => tr!("A roll of your own dice has to say what they show"),
            Self::NothingToErase => tr!("There is no such mark to erase"),
            Self::NoPenaltyBoxLeft => tr!("All four penalty boxes are crossed"),
            Self::NotEnded => tr!("A game ends with two locked rows or a fourth penalty"),
            Self::AlreadyHasCross => tr!("This turn has its cross, so it costs no penalty"),
            Self::DieHasLeft(color) => tr!(
                "{color} is locked and its die has left, so only the white dice can cross this box",
                color = row_name(color)
            ),
            Self::Over => tr!("The game is over"),
            Self::NoSuchFace => tr!("A die shows 1 to 6"),
            Self::NoSuchPlayer => tr!("There is no such player"),
            Self::NoSuchNumber => tr!("The boxes are numbered 2 to 12"),
            Self::HalfABox => tr!("Give both a row and a number, or neither to pass"),
            Self::RollFirst => tr!("Roll the dice first"),
            Self::WhiteFirst => tr!("The white dice come first: cross their sum, or pass"),
            Self::ColorFirst => tr!("Finish the turn first: cross a color, or pass"),
            Self::AlreadyDecided => tr!("This player has already decided on the white dice"),
            Self::NotActive => tr!("Only the player who rolled may use the colored dice"),
            // Translators: {color} is the name of a row, such as "Red".
            Self::RowClosed(row) => tr!("{color} is closed", color = row_name(row)),
            // Translators: {square} is a box on the score sheet, such as "Red 7".
            Self::AlreadyCrossed(square) => {
                tr!("{square} is already crossed", square = square_name(square))
            }
            Self::LeftOfCross(square) => tr!(
                "{square} was skipped: crosses go from left to right",
                square = square_name(square)
            ),
            Self::TooFewCrosses { missing } => trn!(
                "The last box needs {n} more cross in its row",
                "The last box needs {n} more crosses in its row",
                missing
            ),
            Self::NotWhiteSum { sum } => tr!("The white dice add up to {sum}", sum = sum),
            Self::NotColorSum(squares) => tr!(
                "In this color, the dice make only: {squares}",
                squares = list(squares.into_iter().flatten().map(square_name))
            ),
        })
    }
}
