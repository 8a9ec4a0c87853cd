use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::save_file::{SaveFile, Untouched};
use super::{AnyRecord, FORMAT_VERSION, Flaw, Home, Loaded, RecordError, Trouble};
use super::{disk, history, load};
use crate::rules::GameId;

/// Keeps one game's current record on disk, and catches up after a failure.
#[derive(Debug)]
pub struct Slot {
    home: Home,
    id: GameId,
    file: SaveFile,
    on_disk: OnDisk,
    /// Replaced games that were not whole on disk, and have yet to reach the history.
    backlog: Vec<Vec<u8>>,
}

/// What the file at the slot's path is to the game being played.
#[derive(Debug)]
enum OnDisk {
    /// Its first `moves` moves, in `length` bytes.
    Prefix { moves: usize, length: u64 },
    /// The same, but some of those moves have just been taken back.
    Rewound { moves: usize, length: u64 },
    /// Nothing that is not also known otherwise, so it may be overwritten.
    Outdated,
    /// If there is a file, it is some other game, which belongs in the history.
    OtherGame,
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
        let usual = home.current().join(format!("{}.parlor", id.key()));
        let (mut file, found, untouched) =
            SaveFile::open(usual, FORMAT_VERSION, |file| Found::read(file, id));
        let found = found.unwrap_or(Found::nothing(OnDisk::OtherGame));
        let sound_moves = found.record.as_deref().map_or(0, AnyRecord::move_count);
        let damaged = found.damage.map(|trouble| Recovery::Damaged {
            trouble,
            sound_moves,
            kept_as: file.keep_original(),
        });
        let untouched =
            untouched.map(|Untouched { path, error }| Recovery::LeftUntouched { error, path });
        let slot = Self {
            home: home.clone(),
            id,
            file,
            on_disk: found.on_disk,
            backlog: Vec::new(),
        };
        (slot, found.record, damaged.or(untouched))
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Brings the disk up to date with the record, or with there being none.
    pub fn save(&mut self, record: Option<&dyn AnyRecord>) -> io::Result<()> {
        if let OnDisk::Rewound { moves, length } = self.on_disk {
            let shortened = record.and_then(|record| self.shorten(moves, length, record));
            self.on_disk = shortened.unwrap_or(OnDisk::Outdated);
        }
        self.home.claim()?;
        while let Some(bytes) = self.backlog.first() {
            history::add(&self.home, self.id, bytes)?;
            self.backlog.remove(0);
        }
        if let (Some(record), OnDisk::Prefix { moves, length }) = (record, &mut self.on_disk) {
            let lines = record.move_lines(*moves);
            if disk::append(self.file.path(), *length, &lines)? {
                (*moves, *length) = (record.move_count(), *length + lines.len() as u64);
                return Ok(());
            }
        }
        if matches!(self.on_disk, OnDisk::OtherGame) && self.path().exists() {
            history::move_in(&self.home, self.id, self.path())?;
        }
        self.on_disk = OnDisk::Outdated;
        let Some(record) = record else {
            return self.file.remove();
        };
        let bytes = record.to_bytes();
        self.file.replace(&bytes)?;
        self.on_disk = OnDisk::Prefix {
            moves: record.move_count(),
            length: bytes.len() as u64,
        };
        Ok(())
    }

    /// Notes that moves were taken back. A `save` has to follow before any other move is made.
    pub fn rewind(&mut self) {
        if let OnDisk::Prefix { moves, length } = self.on_disk {
            self.on_disk = OnDisk::Rewound { moves, length };
        }
    }

    /// Notes that the record is being replaced, so that the next `save` moves it to the history.
    pub fn retire(&mut self, record: &dyn AnyRecord) {
        let is_whole_on_disk = matches!(self.on_disk, OnDisk::Prefix { moves, length }
            if moves == record.move_count()
                && fs::metadata(self.path()).is_ok_and(|file| file.len() == length));
        if !matches!(self.on_disk, OnDisk::OtherGame) {
            self.on_disk = OnDisk::Outdated;
        }
        match (record.is_played(), is_whole_on_disk) {
            (false, _) => {}
            (_, true) => self.on_disk = OnDisk::OtherGame,
            (_, false) => self.backlog.push(record.to_bytes()),
        }
    }

    /// Cuts the undone moves off the file, which in a long game is much quicker than replacing it.
    fn shorten(&self, moves: usize, length: u64, record: &dyn AnyRecord) -> Option<OnDisk> {
        self.home.claim().ok()?;
        let undone = moves.checked_sub(record.move_count())?;
        Some(OnDisk::Prefix {
            moves: record.move_count(),
            length: disk::drop_lines(self.path(), length, undone)?,
        })
    }
}

/// What a slot's file holds.
struct Found {
    record: Option<Box<dyn AnyRecord>>,
    on_disk: OnDisk,
    damage: Option<Trouble>,
}

impl Found {
    fn nothing(on_disk: OnDisk) -> Self {
        Self {
            record: None,
            on_disk,
            damage: None,
        }
    }

    /// Fails if the file has to be left untouched.
    fn read(mut file: File, id: GameId) -> Result<Self, RecordError> {
        let (record, flaw) = match load(BufReader::new(&file)) {
            Ok(Loaded { record, .. }) if record.game_id() != id => {
                return Ok(Self::nothing(OnDisk::OtherGame));
            }
            Ok(Loaded { record, flaw }) => (Some(record), flaw),
            Err(trouble) => (None, Some(Flaw::Damaged(trouble))),
        };
        let on_disk = match (&record, &flaw, length_if_terminated(&mut file)) {
            (Some(record), None, Some(length)) => OnDisk::Prefix {
                moves: record.move_count(),
                length,
            },
            _ => OnDisk::Outdated,
        };
        let damage = match flaw {
            None | Some(Flaw::Torn) => None,
            Some(Flaw::Damaged(trouble)) => match trouble.error {
                RecordError::Empty => None,
                RecordError::NewerVersion(_) | RecordError::Unreadable(_) => {
                    return Err(trouble.error);
                }
                _ => Some(trouble),
            },
        };
        Ok(Self {
            record,
            on_disk,
            damage,
        })
    }
}

/// A file can be added to only if it ends with a line end.
fn length_if_terminated(file: &mut File) -> Option<u64> {
    let last_position = file.seek(SeekFrom::End(-1)).ok()?;
    let mut last = [0];
    file.read_exact(&mut last).ok()?;
    (last == *b"\n").then_some(last_position + 1)
}
