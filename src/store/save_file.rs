//! Saving that never destroys what Parlor could not read.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{RecordError, disk};

const MOST_SPARES: u32 = 9;

/// Where a game or the roster is saved: its usual file, or a spare one beside it.
#[derive(Clone, Debug)]
pub struct SaveFile {
    usual: PathBuf,
    path: PathBuf,
    /// Where the original goes before anything takes its place.
    keep_as: Option<PathBuf>,
}

/// A file that was passed over, as it is from a newer version or cannot be read.
pub struct Untouched {
    pub path: PathBuf,
    pub error: RecordError,
}

impl SaveFile {
    /// Takes the first of `NAME.EXT`, `NAME.vVERSION-1.EXT`… that is missing or that `read`
    /// accepts. Also gives what was read, and the first file passed over. Nothing is written.
    pub fn open<T>(
        usual: PathBuf,
        version: u64,
        read: impl Fn(File) -> Result<T, RecordError>,
    ) -> (Self, Option<T>, Option<Untouched>) {
        let mut file = Self {
            path: usual.clone(),
            usual,
            keep_as: None,
        };
        let mut untouched = None;
        for spare in 1..=MOST_SPARES {
            let found = match File::open(&file.path) {
                Ok(opened) => read(opened).map(Some),
                Err(error) if is_missing(&error) => Ok(None),
                Err(error) => Err(RecordError::Unreadable(error)),
            };
            let (path, error) = match found {
                Ok(found) => return (file, found, untouched),
                Err(error) => (file.path.clone(), error),
            };
            untouched.get_or_insert(Untouched { path, error });
            file.path = file.sibling(&format!("v{version}-{spare}"));
        }
        // The whole folder is unreadable, and may only become readable later.
        (file, None, untouched)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Has the file kept as `NAME.damaged-N.EXT` before it is replaced or removed, and tells where.
    pub fn keep_original(&mut self) -> PathBuf {
        let free = disk::free_path(|number| self.sibling(&format!("damaged-{number}")));
        self.keep_as.insert(free).clone()
    }

    pub fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.set_original_aside()?;
        disk::replace(&self.path, bytes)
    }

    pub fn remove(&mut self) -> io::Result<()> {
        self.set_original_aside()?;
        unless_missing(fs::remove_file(&self.path))
    }

    fn set_original_aside(&mut self) -> io::Result<()> {
        if let Some(keep_as) = &self.keep_as {
            // A hard link needs no space, but one to a symbolic link would keep nothing.
            unless_missing(fs::canonicalize(&self.path).and_then(|original| {
                fs::hard_link(&original, keep_as)
                    .or_else(|_| fs::copy(&original, keep_as).map(drop))
            }))?;
        }
        self.keep_as = None;
        Ok(())
    }

    fn sibling(&self, infix: &str) -> PathBuf {
        let extension = self.usual.extension().unwrap_or_default().display();
        self.usual.with_extension(format!("{infix}.{extension}"))
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_missing(&error) => Ok(()),
        result => result,
    }
}
