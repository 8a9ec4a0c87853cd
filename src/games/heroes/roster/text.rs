//! Words for what goes wrong with CSV files and the roster.

use std::fmt;

use super::RosterRecovery;
use super::csv::{
    CellError, CsvError, Kind, MAX_BYTES, MAX_ROWS, MAX_TYPE_CHARS, SaveError, Sheet,
};
use crate::games::heroes::rules::Character;
use crate::i18n::io_reason;
use crate::i18n::translate::list;

impl Sheet {
    /// What the user has to know about how the figures were read.
    pub fn notice(&self) -> Option<String> {
        self.is_halved.then(|| {
            tr!("The list gives ability scores, where 10 is average. They were halved, which keeps their modifiers.")
        })
    }
}

impl fmt::Display for CsvError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let headers = || Kind::ALL.map(Kind::header).join("\n");
        f.write_str(&match self {
            Self::Unreadable(error) => io_reason(error),
            Self::TooLarge => tr!("A CSV file can be at most {size} MB", size = MAX_BYTES >> 20),
            Self::TooManyRows => trn!(
                "A CSV file can have at most {n} row",
                "A CSV file can have at most {n} rows",
                MAX_ROWS
            ),
            Self::NotText => tr!("This is not a text file that Parlor can read; save it as CSV in UTF-8"),
            Self::Empty => tr!("The file is empty"),
            Self::OnlyHeader => tr!("The file has a header row, but nothing below it"),
            Self::TooFewColumns => tr!(
                "There is no header row, and too few columns. Characters, weapons and monsters have these:\n{headers}",
                headers = headers()
            ),
            Self::UnknownOrder => tr!(
                "There is no header row, and the columns are not in our order. Add a first row that names your columns, like these for characters, weapons and monsters:\n{headers}",
                headers = headers()
            ),
            Self::MissingColumns { row, columns, kind } => trn!(
                "Row {row}: the column {columns} is missing. A full header is:\n{header}",
                "Row {row}: the columns {columns} are missing. A full header is:\n{header}",
                columns.len(),
                row = row,
                columns = list(columns.iter().copied()),
                header = kind.header()
            ),
            Self::RepeatedColumn { row, column } => tr!(
                "Row {row}: the header has the column {column} twice",
                row = row,
                column = column
            ),
            Self::UnclosedQuote { row } => tr!("Row {row} has a quotation mark that is never closed", row = row),
            Self::TooManyCells { row } => tr!(
                "Row {row} has more cells than there are columns; put text with a comma in quotation marks",
                row = row
            ),
            Self::Overspent { row, total } => tr!(
                "Row {row}: the stats add up to {total}, and {most} is the most",
                row = row,
                total = total,
                most = Character::POINTS
            ),
            Self::Cell { row, column, error } => tr!(
                "Row {row}, column {column}: {reason}",
                row = row,
                column = column,
                reason = error.to_string()
            ),
        })
    }
}

impl fmt::Display for CellError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            // Translators: this follows "Row 2, column dex:".
            Self::Empty => tr!("the cell is empty"),
            Self::NotWhole(text) => {
                // Translators: this follows "Row 2, column dex:".
                tr!("not a whole number in plain digits (“{text}”)", text = text)
            }
            Self::OutOfRange { least, most } => {
                // Translators: this follows "Row 2, column dex:".
                tr!("must be from {least} to {most}", least = least, most = most)
            }
            Self::Name(error) => error.to_string(),
            Self::Dice(error) => error.to_string(),
            Self::MoreThanDice(rest) => tr!(
                // Translators: this follows "Row 2, column damage:", and {rest} is like "+2".
                "damage is dice alone, such as 1d6, so leave out the “{rest}”",
                rest = rest
            ),
            Self::UnknownWeapon(name) => tr!(
                "“{name}” is not a known weapon, so it needs its damage and its bonus",
                name = name
            ),
            Self::TypeTooLong => trn!(
                // Translators: this follows "Row 2, column type:".
                "longer than {n} character",
                "longer than {n} characters",
                MAX_TYPE_CHARS
            ),
        })
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::OtherCharacters => tr!("The file holds other characters, which saving there would erase"),
            Self::ExtraData => tr!("The file has extra columns, a title or its own avatar, which saving there would erase"),
            Self::NotACharacterFile => tr!("The file holds something else, which saving there would erase"),
            Self::Failed(error) => io_reason(error),
        })
    }
}

impl fmt::Display for RosterRecovery {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged { kept_as } => tr!(
                "The saved roster was damaged. What could be read is here, and the original is kept as {path}.",
                path = kept_as.display().to_string()
            ),
            Self::Replaced { kept_as } => tr!(
                "Another program changed the roster while Parlor was running. Your characters are as you see them, and the other version is kept as {path}.",
                path = kept_as.display().to_string()
            ),
            Self::LeftUntouched { path } => tr!(
                "{path} is from a newer version of Parlor, or cannot be read. It is left untouched, and characters that you make now are saved beside it.",
                path = path.display().to_string()
            ),
        })
    }
}
