//! Saving that never destroys what Parlor could not read.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk;
use crate::engine::RecordError;

const MOST_SPARES: u32 = 9;

/// Where a game or the roster is saved: its usual file, or a spare one beside it.
#[derive(Clone, Debug)]
pub struct SaveFile {
    usual: PathBuf,
    path: PathBuf,
    /// Where the original goes before anything takes its place.
    keep_as: Option<PathBuf>,
    /// The file as Parlor last read or wrote it, or `None` if there was none.
    known: Option<Stamp>,
    version: u64,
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
            known: None,
            version,
        };
        let mut untouched = None;
        for spare in 1..=MOST_SPARES {
            file.known = Stamp::of(&file.path);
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
            // A spare that an earlier release began is carried on.
            let names = (1..=version)
                .rev()
                .map(|version| file.spare(version, spare));
            file.path = names
                .into_iter()
                .find(|path| path.exists())
                .unwrap_or_else(|| file.spare(version, spare));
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
        disk::replace(&self.path, bytes)?;
        self.note_written();
        Ok(())
    }

    /// Notes that Parlor itself has changed the file.
    pub fn note_written(&mut self) {
        self.known = Stamp::of(&self.path);
    }

    /// Whether the file is as Parlor last read or wrote it.
    pub fn is_unchanged(&self) -> bool {
        Stamp::of(&self.path) == self.known
    }

    /// Call this before writing. If something else has changed the file, it is kept, and this tells
    /// where. One from a newer version stays in its place, and saving goes on beside it.
    /// `is_known` recognizes content that would be no loss, as after a sync tool rewrote it.
    pub fn spare_foreign(
        &mut self,
        is_known: impl FnOnce(&[u8]) -> bool,
    ) -> io::Result<Option<PathBuf>> {
        if self.is_unchanged() || !self.path.is_file() {
            return Ok(None);
        }
        let found = fs::read(&self.path)?;
        if is_known(&found) {
            return Ok(None);
        }
        let kept_as = if declared_version(&found) > Some(self.version) {
            let spare = disk::free_path(|number| self.spare(self.version, number));
            std::mem::replace(&mut self.path, spare)
        } else {
            let kept_as = disk::free_path(|number| self.sibling(&format!("other-{number}")));
            fs::rename(&self.path, &kept_as)?;
            kept_as
        };
        (self.known, self.keep_as) = (None, None);
        Ok(Some(kept_as))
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

    fn spare(&self, version: u64, number: u32) -> PathBuf {
        self.sibling(&format!("v{version}-{number}"))
    }

    fn sibling(&self, infix: &str) -> PathBuf {
        let extension = self.usual.extension().unwrap_or_default().display();
        self.usual.with_extension(format!("{infix}.{extension}"))
    }
}

/// Enough about a file to tell that it has been changed or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp {
    inode: u64,
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self {
            inode: file.ino(),
            length: file.len(),
            modified: file.modified().ok(),
        })
    }
}

/// The format version in the first line of a record, the roster or the list of people.
fn declared_version(bytes: &[u8]) -> Option<u64> {
    let header: serde_json::Value = serde_json::Deserializer::from_slice(bytes)
        .into_iter()
        .next()?
        .ok()?;
    let keys = ["parlor", "parlor-roster", "parlor-people"];
    keys.into_iter().find_map(|key| header[key].as_u64())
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
