use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::{AnyRecord, FORMAT_VERSION, Flaw, Home, Loaded, RecordError, Trouble};
use super::{disk, history, load};
use crate::rules::GameId;

const MOST_SPARES: u32 = 9;

/// Keeps one game's current record on disk, and catches up after a failure.
#[derive(Debug)]
pub struct Slot {
    home: Home,
    id: GameId,
    path: PathBuf,
    on_disk: OnDisk,
    /// Replaced games that were not whole on disk, and have yet to reach the history.
    backlog: Vec<Vec<u8>>,
}

/// What the file at the slot's path is to the game being played.
#[derive(Debug)]
enum OnDisk {
    /// Its first `moves` moves, in `length` bytes.
    Prefix { moves: usize, length: u64 },
    /// Nothing that is not also known otherwise, so it may be overwritten.
    Outdated,
    /// If there is a file, it is some other game, which belongs in the history.
    OtherGame,
    /// An original to keep under this name before the sound part replaces it.
    Damaged { keep_as: PathBuf },
}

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
}

impl Slot {
    /// Resumes a game. Nothing is written until the first `save`.
    pub fn open(home: &Home, id: GameId) -> (Self, Option<Box<dyn AnyRecord>>, Option<Recovery>) {
        let path = |infix: &str| home.current().join(format!("{}{infix}.parlor", id.key()));
        let mut slot = Self {
            home: home.clone(),
            id,
            path: path(""),
            on_disk: OnDisk::OtherGame,
            backlog: Vec::new(),
        };
        let mut untouched = None;
        for spare in 1..=MOST_SPARES {
            match slot.resume() {
                (_, found @ Some(Recovery::LeftUntouched { .. })) => {
                    untouched = untouched.or(found)
                }
                (record, recovery) => return (slot, record, recovery.or(untouched)),
            }
            slot.path = path(&format!(".v{FORMAT_VERSION}-{spare}"));
        }
        // The whole folder is unreadable, and may only become readable later.
        (slot, None, untouched)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Brings the disk up to date with the record, or with there being none.
    pub fn save(&mut self, record: Option<&dyn AnyRecord>) -> io::Result<()> {
        self.home.claim()?;
        while let Some(bytes) = self.backlog.first() {
            history::add(&self.home, self.id, bytes)?;
            self.backlog.remove(0);
        }
        if let (Some(record), OnDisk::Prefix { moves, length }) = (record, &mut self.on_disk) {
            let lines = record.move_lines(*moves);
            if disk::append(&self.path, *length, &lines)? {
                (*moves, *length) = (record.move_count(), *length + lines.len() as u64);
                return Ok(());
            }
        }
        self.make_way()?;
        let Some(record) = record else {
            return unless_missing(fs::remove_file(&self.path));
        };
        let bytes = record.to_bytes();
        disk::replace(&self.path, &bytes)?;
        self.on_disk = OnDisk::Prefix {
            moves: record.move_count(),
            length: bytes.len() as u64,
        };
        Ok(())
    }

    /// Notes that moves were taken back, so that the next `save` starts afresh.
    pub fn rewind(&mut self) {
        if let OnDisk::Prefix { .. } = self.on_disk {
            self.on_disk = OnDisk::Outdated;
        }
    }

    /// Notes that the record is being replaced, so that the next `save` moves it to the history.
    pub fn retire(&mut self, record: &dyn AnyRecord) {
        let is_whole_on_disk = matches!(self.on_disk, OnDisk::Prefix { moves, length }
            if moves == record.move_count()
                && fs::metadata(&self.path).is_ok_and(|file| file.len() == length));
        self.rewind();
        match (record.is_played(), is_whole_on_disk) {
            (false, _) => {}
            (_, true) => self.on_disk = OnDisk::OtherGame,
            (_, false) => self.backlog.push(record.to_bytes()),
        }
    }

    fn make_way(&mut self) -> io::Result<()> {
        match &self.on_disk {
            OnDisk::OtherGame if self.path.exists() => {
                history::move_in(&self.home, self.id, &self.path)?
            }
            OnDisk::Damaged { keep_as } => unless_missing(
                fs::hard_link(&self.path, keep_as)
                    .or_else(|_| fs::copy(&self.path, keep_as).map(drop)),
            )?,
            _ => {}
        }
        self.on_disk = OnDisk::Outdated;
        Ok(())
    }

    fn resume(&mut self) -> (Option<Box<dyn AnyRecord>>, Option<Recovery>) {
        let mut file = match File::open(&self.path) {
            Ok(file) => file,
            Err(error) if is_missing(&error) => return (None, None),
            Err(error) => {
                return (
                    None,
                    Some(self.leave_untouched(RecordError::Unreadable(error))),
                );
            }
        };
        let (record, trouble) = match load(BufReader::new(&file)) {
            Ok(Loaded { record, .. }) if record.game_id() != self.id => return (None, None),
            Ok(Loaded {
                record,
                flaw: Some(Flaw::Damaged(trouble)),
            }) => (Some(record), trouble),
            Ok(Loaded { record, flaw }) => {
                self.on_disk = match length_if_terminated(&mut file) {
                    Some(length) if flaw.is_none() => OnDisk::Prefix {
                        moves: record.move_count(),
                        length,
                    },
                    _ => OnDisk::Outdated,
                };
                return (Some(record), None);
            }
            Err(trouble) => (None, trouble),
        };
        match trouble.error {
            RecordError::Empty => {
                self.on_disk = OnDisk::Outdated;
                (None, None)
            }
            RecordError::NewerVersion(_) | RecordError::Unreadable(_) => {
                (None, Some(self.leave_untouched(trouble.error)))
            }
            _ => {
                let name = |number| format!("{}.damaged-{number}.parlor", self.id.key());
                let kept_as = disk::free_path(|number| self.path.with_file_name(name(number)));
                self.on_disk = OnDisk::Damaged {
                    keep_as: kept_as.clone(),
                };
                let sound_moves = record.as_ref().map_or(0, |record| record.move_count());
                (
                    record,
                    Some(Recovery::Damaged {
                        trouble,
                        sound_moves,
                        kept_as,
                    }),
                )
            }
        }
    }

    fn leave_untouched(&self, error: RecordError) -> Recovery {
        let path = self.path.clone();
        Recovery::LeftUntouched { error, path }
    }
}

/// A file can be added to only if it ends with a line end.
fn length_if_terminated(file: &mut File) -> Option<u64> {
    let last_position = file.seek(SeekFrom::End(-1)).ok()?;
    let mut last = [0];
    file.read_exact(&mut last).ok()?;
    (last == *b"\n").then_some(last_position + 1)
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        if is_missing(&error) {
            Ok(())
        } else {
            Err(error)
        }
    })
}
