use std::{fmt, io};

use super::{MOST_FILES, MOST_MEGABYTES};
use crate::i18n::io_reason;
use crate::i18n::shorten::excerpt;

#[derive(Debug)]
pub enum BackupError {
    Foreign,
    Truncated,
    Damaged,
    Newer,
    /// With the path in the archive.
    LeadsOutside(String),
    TooLarge,
    Io(io::Error),
    Canceled,
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Foreign => tr!("This file is not a backup of Parlor."),
            Self::Truncated => {
                tr!("This backup is cut short. It may not have been copied to its end.")
            }
            Self::Damaged => tr!("This backup is damaged."),
            Self::Newer => tr!("This backup is from a newer version of Parlor."),
            Self::LeadsOutside(path) => tr!(
                "This archive has a link, or a path that leads outside Parlor’s folder: {path}",
                path = excerpt(path)
            ),
            Self::TooLarge => tr!(
                "A backup can hold at most {size} MB, in {files} files.",
                size = MOST_MEGABYTES,
                files = MOST_FILES
            ),
            Self::Io(error) => io_reason(error),
            Self::Canceled => tr!("It was stopped before the end."),
        })
    }
}
