use std::io;

/// Why a line of a record was not accepted.
#[derive(Debug)]
pub enum RecordError {
    Empty,
    NotARecord,
    NewerVersion(u64),
    NotAnObject,
    /// The JSON parser's own words.
    Malformed(String),
    /// The rules' refusal, in words.
    Refused(String),
    NoAutoMove,
    LineTooLong,
    TooManyMoves,
    Unreadable(io::Error),
}

impl RecordError {
    pub(super) fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::LineTooLong | Self::TooManyMoves)
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        // The parser sees one line at a time, so its own line number would mislead.
        let position = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        Self::Malformed(message.trim_end_matches(&position).to_owned())
    }
}
