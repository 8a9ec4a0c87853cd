use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::history::Shelf;
use super::save_file::{SaveFile, Untouched};
use super::{DataFolder, Recovery, disk, history};
use crate::engine::{
    AnyRecord, Catalog, FORMAT_VERSION, Flaw, Loaded, Marks, RecordError, Trouble, load,
};

/// Keeps one mode's current record on disk, and catches up after a failure.
#[derive(Debug)]
pub struct Autosave {
    data_folder: DataFolder,
    mode: &'static str,
    shelf: Shelf,
    catalog: Catalog,
    file: SaveFile,
    on_disk: OnDisk,
    /// Replaced games that were not whole on disk, and have yet to reach the history.
    backlog: Vec<Vec<u8>>,
    /// What can change in the header, as it is on disk.
    header: Option<(u64, Marks)>,
    /// What has happened to the file since the user was last told.
    news: Option<Recovery>,
    /// A replaced game that is whole in the file, in case the file goes before it reaches the history.
    retired: Option<Vec<u8>>,
    /// Files of past games that were taken up again, with their contents. They go once play is saved.
    taken_up: Vec<(PathBuf, Vec<u8>)>,
}

/// What the file at the autosave's path is to the game being played.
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

impl Autosave {
    /// Resumes a game. Nothing is written until the first `save`.
    pub fn open(
        data_folder: &DataFolder,
        mode: &'static str,
        shelf: Shelf,
        catalog: Catalog,
    ) -> (Self, Option<Box<dyn AnyRecord>>, Option<Recovery>) {
        let usual = data_folder.save_of(mode);
        let (mut file, found, untouched) = SaveFile::open(usual, FORMAT_VERSION, |file| {
            Found::read(file, mode, catalog)
        });
        let found = found.unwrap_or(Found::nothing(OnDisk::OtherGame));
        let sound_moves = found.record.as_deref().map_or(0, AnyRecord::move_count);
        let damaged = found.damage.map(|trouble| Recovery::Damaged {
            trouble,
            sound_moves,
            kept_as: file.keep_original(),
        });
        let untouched =
            untouched.map(|Untouched { path, error }| Recovery::LeftUntouched { error, path });
        let autosave = Self {
            data_folder: data_folder.clone(),
            mode,
            shelf,
            catalog,
            taken_up: Vec::new(),
            file,
            header: found.record.as_deref().map(header_of),
            news: None,
            retired: None,
            on_disk: found.on_disk,
            backlog: Vec::new(),
        };
        (autosave, found.record, damaged.or(untouched))
    }

    pub fn take_news(&mut self) -> Option<Recovery> {
        self.news.take()
    }

    /// The records of replaced games that could not be saved yet.
    pub fn backlog(&self) -> Vec<Vec<u8>> {
        self.backlog.iter().chain(&self.retired).cloned().collect()
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Brings the disk up to date with the record, or with there being none.
    pub fn save(&mut self, record: Option<&dyn AnyRecord>) -> io::Result<()> {
        if !self.file.is_unchanged() {
            self.data_folder.claim()?;
            let is_known =
                |found: &[u8]| record.is_some_and(|record| record.to_bytes().starts_with(found));
            if let Some(kept_as) = self.file.spare_foreign(is_known)? {
                self.news = Some(Recovery::Replaced { kept_as });
            }
            self.backlog.extend(self.retired.take());
            self.on_disk = OnDisk::Outdated;
        }
        let result = self.write(record);
        self.file.note_written();
        if result.is_ok() {
            self.remove_taken_up();
        }
        result
    }

    /// Notes that a past game is about to be played on, so that the history does not keep it twice.
    pub fn take_from_history(&mut self, record: &dyn AnyRecord, file: Option<PathBuf>) {
        let bytes = record.to_bytes();
        self.backlog.retain(|unsaved| *unsaved != bytes);
        self.taken_up.extend(file.map(|path| (path, bytes)));
    }

    /// A file that holds anything but the record, such as lines that could not be read, stays.
    fn remove_taken_up(&mut self) {
        for (path, bytes) in std::mem::take(&mut self.taken_up) {
            if fs::read(&path).is_ok_and(|found| found == bytes) {
                fs::remove_file(path).ok();
            }
        }
    }

    fn write(&mut self, record: Option<&dyn AnyRecord>) -> io::Result<()> {
        if let OnDisk::Rewound { moves, length } = self.on_disk {
            let shortened = record.and_then(|record| self.shorten(moves, length, record));
            self.on_disk = shortened.unwrap_or(OnDisk::Outdated);
        }
        self.data_folder.claim()?;
        while let Some(bytes) = self.backlog.first() {
            history::add(&self.data_folder, self.shelf, self.mode, bytes)?;
            self.backlog.remove(0);
        }
        if let (Some(record), OnDisk::Prefix { moves, length }) = (record, &mut self.on_disk)
            && Some(header_of(record)) == self.header
        {
            let lines = record.move_lines(*moves);
            if disk::append(self.file.path(), *length, &lines)? {
                (*moves, *length) = (record.move_count(), *length + lines.len() as u64);
                return Ok(());
            }
        }
        if matches!(self.on_disk, OnDisk::OtherGame) && self.path().exists() {
            history::move_in(&self.data_folder, self.shelf, self.mode, self.path())?;
        }
        (self.on_disk, self.retired) = (OnDisk::Outdated, None);
        let Some(record) = record else {
            return self.file.remove();
        };
        let bytes = record.to_bytes();
        self.file.replace(&bytes)?;
        self.header = Some(header_of(record));
        self.on_disk = OnDisk::Prefix {
            moves: record.move_count(),
            length: bytes.len() as u64,
        };
        Ok(())
    }

    /// Gives the save the time at which its game was last played elsewhere.
    pub fn backdate(&mut self, last_played: SystemTime) {
        if matches!(self.on_disk, OnDisk::Prefix { .. }) && self.file.is_unchanged() {
            disk::set_modified(self.path(), last_played);
            self.file.note_written();
        }
    }

    /// Notes that moves were taken back. A `save` has to follow before any other move is made.
    pub fn rewind(&mut self) {
        if let OnDisk::Prefix { moves, length } = self.on_disk {
            self.on_disk = OnDisk::Rewound { moves, length };
        }
    }

    /// Notes that the record has changed throughout, so that the next `save` writes all of it.
    pub fn rewrite(&mut self) {
        if !matches!(self.on_disk, OnDisk::OtherGame) {
            self.on_disk = OnDisk::Outdated;
        }
    }

    /// Notes that the record is being replaced, so that the next `save` moves it to the history.
    pub fn retire(&mut self, record: &dyn AnyRecord) {
        let is_whole_on_disk = matches!(self.on_disk, OnDisk::Prefix { moves, .. } if moves == record.move_count())
            && self.file.is_unchanged();
        self.rewrite();
        let is_known =
            record.is_untouched_copy() && history::holds(&self.data_folder, record, self.catalog);
        match (record.is_played() && !is_known, is_whole_on_disk) {
            (false, _) => {}
            (_, true) => {
                self.on_disk = OnDisk::OtherGame;
                self.retired = Some(record.to_bytes());
            }
            (_, false) => self.backlog.push(record.to_bytes()),
        }
    }

    /// Cuts the undone moves off the file, which in a long game is much quicker than replacing it.
    fn shorten(&self, moves: usize, length: u64, record: &dyn AnyRecord) -> Option<OnDisk> {
        self.data_folder.claim().ok()?;
        let undone = moves.checked_sub(record.move_count())?;
        Some(OnDisk::Prefix {
            moves: record.move_count(),
            length: disk::drop_lines(self.path(), length, undone)?,
        })
    }
}

/// What an autosave's file holds.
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
    fn read(mut file: File, mode: &str, catalog: Catalog) -> Result<Self, RecordError> {
        let (record, flaw) = match load(BufReader::new(&file), catalog) {
            Ok(Loaded { record, .. }) if record.mode() != mode => {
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

fn header_of(record: &dyn AnyRecord) -> (u64, Marks) {
    (record.version(), record.marks())
}
