use std::{fmt, io};

use super::limits::{MAX_LINE_BYTES, MAX_MOVES};
use super::malformed::Malformation;
use crate::i18n::io_reason;

/// Why a line of a record was not accepted.
#[derive(Debug)]
pub enum RecordError {
    Empty,
    NotARecord,
    NewerVersion(u64),
    UnknownGame(String),
    Utf16,
    SpreadOverLines,
    NotAnObject,
    Malformed(Malformation),
    /// The rules' refusal, in words.
    Refused(String),
    NoAutoMove,
    LineTooLong,
    TooManyMoves,
    Unreadable(io::Error),
}

impl RecordError {
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::LineTooLong | Self::TooManyMoves)
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.into())
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("The record is empty"),
            Self::NotARecord => tr!("This is not a Parlor game record"),
            Self::NewerVersion(version) => tr!(
                "The record is from a newer version of Parlor (format {version})",
                version = version
            ),
            Self::UnknownGame(game) => tr!("There is no game called “{game}”", game = game),
            Self::Utf16 => tr!("The record is saved as UTF-16; save it as UTF-8"),
            Self::SpreadOverLines => tr!(
                "The header is spread over several lines; a record has its header on one line, and each move on one more"
            ),
            Self::NotAnObject => tr!("A JSON object was expected"),
            Self::Malformed(detail) => detail.to_string(),
            Self::Refused(reason) => reason.clone(),
            Self::NoAutoMove => tr!("There is no automatic move to make"),
            Self::LineTooLong => tr!(
                "A line can be at most {size} KB long",
                size = MAX_LINE_BYTES / 1024
            ),
            Self::TooManyMoves => trn!(
                "A record can hold at most {n} move",
                "A record can hold at most {n} moves",
                MAX_MOVES
            ),
            Self::Unreadable(error) => io_reason(error),
        })
    }
}
