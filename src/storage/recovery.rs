use std::path::PathBuf;

use crate::engine::{RecordError, Trouble};

/// What the user has to be told about a saved game.
#[derive(Debug)]
pub enum Recovery {
    Damaged {
        trouble: Trouble,
        sound_moves: usize,
        kept_as: PathBuf,
    },
    /// It is from a newer version or cannot be read, so play is saved beside it.
    LeftUntouched { error: RecordError, path: PathBuf },
    /// Something else changed the file during play. Its version is now at this path.
    Replaced { kept_as: PathBuf },
}

impl Recovery {
    /// The heading and the body of the message about a saved game.
    pub fn message(&self, game: &str) -> (String, String) {
        match self {
            Self::Replaced { kept_as } => (
                tr!("The Saved {game} Game Was Changed Elsewhere", game = game),
                tr!(
                    "Another program changed the file while you were playing. Your game goes on, and the other version is kept as {path}.",
                    path = kept_as.display().to_string()
                ),
            ),
            Self::Damaged {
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
            Self::LeftUntouched { error, path } => (
                tr!("The Saved {game} Game Cannot Be Opened", game = game),
                tr!(
                    "{path} is left untouched. Games that you play now are saved beside it.\n\n{reason}",
                    path = path.display().to_string(),
                    reason = error.to_string(),
                ),
            ),
        }
    }
}
