use std::io;

use super::Kind;
use crate::engine::NameError;
use crate::games::heroes::rules::StatError;

/// Why a file, or one row of it, was not loaded. Rows count from 1, as in a spreadsheet.
#[derive(Debug)]
pub enum CsvError {
    Unreadable(io::Error),
    TooLarge,
    TooManyRows,
    NotText,
    Empty,
    OnlyHeader,
    TooFewColumns,
    UnknownOrder,
    MissingColumns {
        row: usize,
        columns: Vec<&'static str>,
        kind: Kind,
    },
    RepeatedColumn {
        row: usize,
        column: &'static str,
    },
    UnclosedQuote {
        row: usize,
    },
    TooManyCells {
        row: usize,
    },
    Overspent {
        row: usize,
        total: i32,
    },
    Cell {
        row: usize,
        column: &'static str,
        error: CellError,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum CellError {
    Empty,
    NotWhole(String),
    OutOfRange {
        least: i32,
        most: i32,
    },
    Name(NameError),
    Dice(StatError),
    /// What follows the dice, such as `+2`.
    MoreThanDice(String),
    UnknownWeapon(String),
    TypeTooLong,
}

#[derive(Debug)]
pub enum SaveError {
    OtherCharacters,
    /// More columns, a title, or an avatar that is not ours.
    ExtraData,
    NotACharacterFile,
    Failed(io::Error),
}
