//! Words for what goes wrong with records and saves.

use std::{fmt, io};

use crate::store::{MAX_LINE_BYTES, MAX_MOVES, RecordError, Recovery, Trouble};

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("The record is empty"),
            Self::NotARecord => tr!("This is not a Parlor game record"),
            Self::NewerVersion(version) => tr!(
                "The record is from a newer version of Parlor (format {version})",
                version = version
            ),
            Self::NotAnObject => tr!("A JSON object was expected"),
            Self::Malformed(detail) => tr!("The line is malformed: {detail}", detail = detail),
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

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = self.error.to_string();
        f.write_str(&match self.error {
            RecordError::Empty | RecordError::NewerVersion(_) | RecordError::Unreadable(_) => {
                reason
            }
            _ => tr!("Line {line}: {reason}", line = self.line, reason = reason),
        })
    }
}

/// The heading and the body of the message about a saved game.
pub fn recovery(recovery: &Recovery, game: &str) -> (String, String) {
    match recovery {
        Recovery::Damaged {
            trouble,
            sound_moves,
            kept_as,
        } => (
            tr!("The Saved {game} Game Was Damaged", game = game),
            trn!(
                "{n} move was recovered. The original is kept as {path}.\n\n{reason}",
                "{n} moves were recovered. The original is kept as {path}.\n\n{reason}",
                *sound_moves,
                path = kept_as.display().to_string(),
                reason = trouble.to_string(),
            ),
        ),
        Recovery::LeftUntouched { error, path } => (
            tr!("The Saved {game} Game Cannot Be Opened", game = game),
            tr!(
                "{path} is left untouched. Games that you play now are saved beside it.\n\n{reason}",
                path = path.display().to_string(),
                reason = error.to_string(),
            ),
        ),
    }
}

pub fn io_reason(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        StorageFull | QuotaExceeded => tr!("The disk is full"),
        ReadOnlyFilesystem => tr!("The disk is read-only"),
        PermissionDenied => tr!("Permission was denied"),
        NotFound => tr!("The file does not exist"),
        WouldBlock => tr!("Another copy of Parlor is using the saved games"),
        _ => error.to_string(),
    }
}

/// How the counts of a die's faces compare with a fair die's.
pub fn fairness(faces: &[u64]) -> String {
    match crate::coach::fairness::chance_of_this_or_worse(faces) {
        Some(chance) => tr!(
            "The dashed line is what a fair die gives on average. It comes out at least this unevenly {chance} of the time.",
            chance = super::numbers::percent(chance, 0)
        ),
        None => tr!(
            "The dashed line is what a fair die gives on average. There are too few rolls to judge yours."
        ),
    }
}
