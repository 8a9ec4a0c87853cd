//! Past games: a folder of records, with no index that could disagree with it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{AnyRecord, Home, Slot, disk, load};
use crate::rules::GameId;

/// A saved game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub last_played: SystemTime,
}

impl Entry {
    fn at(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let last_played = file.modified().ok()?;
        Some(Self { path, last_played })
    }
}

/// A saved game as far as it is sound, or `None` if not even its header is.
pub fn read(path: &Path) -> Option<Box<dyn AnyRecord>> {
    let file = File::open(path).ok()?;
    load(BufReader::new(file)).ok().map(|loaded| loaded.record)
}

/// Every saved game that is not at one of the paths in play, the latest first.
pub fn list(home: &Home, in_play: &[PathBuf]) -> Vec<Entry> {
    let past = fs::read_dir(home.history()).into_iter().flatten().flatten();
    let current = GameId::ALL.into_iter().flat_map(|id| Slot::paths(home, id));
    let mut entries: Vec<_> = past
        .map(|file| file.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "parlor"))
        .chain(current.filter(|path| !in_play.contains(path)))
        .filter_map(Entry::at)
        .collect();
    entries.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
    entries
}

pub(super) fn add(home: &Home, id: GameId, bytes: &[u8]) -> io::Result<()> {
    disk::replace(&new_path(home, id), bytes)
}

pub(super) fn move_in(home: &Home, id: GameId, file: &Path) -> io::Result<()> {
    fs::create_dir_all(home.history())?;
    fs::rename(file, new_path(home, id))
}

fn new_path(home: &Home, id: GameId) -> PathBuf {
    let now = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs();
    disk::free_path(|number| {
        home.history()
            .join(format!("{}-{now}-{number}.parlor", id.key()))
    })
}
