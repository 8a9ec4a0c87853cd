//! Backups: all that the data folder holds, as one gzipped tar archive.

mod archive;
mod error;
mod merge;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::SystemTime;

use super::DataFolder;
pub use archive::{pack, unpack};
pub use error::BackupError;
pub use merge::{Merged, merge};

/// The most that a backup holds, unpacked.
const MOST_MEGABYTES: u64 = 500;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;
const MOST_FILES: usize = 200_000;
const FOLDERS: [&str; 5] = ["", "current", "history", "history/today", "systems"];

/// One file of the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Within the data folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// The history goes by this.
    pub modified: SystemTime,
}

/// How far a step of the work has come. One thread writes it, and another shows it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    is_canceled: AtomicBool,
}

impl Progress {
    pub fn share(&self) -> f64 {
        self.done.load(Ordering::Relaxed) as f64 / self.total.load(Ordering::Relaxed).max(1) as f64
    }

    pub fn cancel(&self) {
        self.is_canceled.store(true, Ordering::Relaxed);
    }

    fn begin(&self, total: usize) {
        self.done.store(0, Ordering::Relaxed);
        self.total.store(total, Ordering::Relaxed);
    }

    fn step(&self) -> Result<(), BackupError> {
        self.done.fetch_add(1, Ordering::Relaxed);
        match self.is_canceled.load(Ordering::Relaxed) {
            true => Err(BackupError::Canceled),
            false => Ok(()),
        }
    }
}

/// Whether Parlor keeps something of the player's at this path within the data folder.
fn is_kept(path: &Path) -> bool {
    let is_hidden = path
        .file_name()
        .is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_in_place = FOLDERS
        .iter()
        .any(|folder| path.parent() == Some(Path::new(folder)));
    let ending = path.extension().and_then(|ending| ending.to_str());
    is_in_place && !is_hidden && matches!(ending, Some("parlor" | "json" | "jsonl"))
}

/// Reads all that a backup holds. A file that cannot be read is an error, and never left out.
pub fn collect(data_folder: &DataFolder, progress: &Progress) -> Result<Vec<Entry>, BackupError> {
    let mut paths = Vec::new();
    for folder in FOLDERS.map(Path::new) {
        let files = match fs::read_dir(data_folder.root().join(folder)) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                continue;
            }
            files => files?,
        };
        for file in files {
            paths.push(folder.join(file?.file_name()));
        }
    }
    paths.retain(|path| is_kept(path) && data_folder.root().join(path).is_file());
    paths.sort();
    progress.begin(paths.len());
    let read = |path: PathBuf| {
        progress.step()?;
        let file = data_folder.root().join(&path);
        let (bytes, modified) = (fs::read(&file)?, fs::metadata(&file)?.modified()?);
        Ok(Entry {
            path,
            bytes,
            modified,
        })
    };
    paths.into_iter().map(read).collect()
}
