//! Past games: a folder of records, with no index that could disagree with it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{DataFolder, disk};
use crate::engine::{
    AnyRecord, Catalog, Lines, Loaded, Marks, Player, RecordError, Trouble, load, read_header,
};

/// The most by which marks can lengthen a record's header.
const MOST_MARK_BYTES: u64 = 128;

/// A folder of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Main,
    /// Today's games lie apart, because every start reads them for the streak.
    Today,
}

impl Shelf {
    pub(super) fn of(marks: Marks) -> Self {
        if marks.is_todays() {
            Self::Today
        } else {
            Self::Main
        }
    }

    pub(super) fn folder(self, data_folder: &DataFolder) -> PathBuf {
        match self {
            Self::Main => data_folder.history(),
            Self::Today => data_folder.history().join("today"),
        }
    }
}

/// A saved game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub path: PathBuf,
    pub last_played: SystemTime,
    length: u64,
}

impl SavedGame {
    pub fn at(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let last_played = file.modified().ok()?;
        Some(Self {
            path,
            last_played,
            length: file.len(),
        })
    }
}

/// A saved game as far as it is sound. Fails if not even its header is.
pub fn read(path: &Path, catalog: Catalog) -> Result<Loaded, Trouble> {
    let file = File::open(path).map_err(|error| Trouble {
        line: 1,
        error: RecordError::Unreadable(error),
    })?;
    load(BufReader::new(file), catalog)
}

/// A saved game without its moves, which is quick however long it is.
pub fn header(path: &Path, catalog: Catalog) -> Option<Box<dyn AnyRecord>> {
    let mut lines = Lines::new(BufReader::new(File::open(path).ok()?));
    read_header(&mut lines, catalog).ok()
}

/// Every saved game that is not at one of the paths in play, the latest first.
pub fn list(data_folder: &DataFolder, in_play: &[PathBuf]) -> Vec<SavedGame> {
    list_in(&folders(data_folder), in_play)
}

/// Wherever a past game can lie.
pub(super) fn folders(data_folder: &DataFolder) -> [PathBuf; 3] {
    [
        Shelf::Main.folder(data_folder),
        Shelf::Today.folder(data_folder),
        data_folder.current(),
    ]
}

pub(super) fn files_in(folders: &[PathBuf]) -> impl Iterator<Item = PathBuf> + use<> {
    let folders = Vec::from_iter(folders.iter().flat_map(fs::read_dir));
    folders
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path())
}

/// Like `list`, for Today's games alone. It takes no longer with a long history.
pub fn list_todays(
    data_folder: &DataFolder,
    in_play: &[PathBuf],
    catalog: Catalog,
) -> Vec<SavedGame> {
    let shelf = Shelf::Today.folder(data_folder);
    let mut games = list_in(&[shelf.clone(), data_folder.current()], in_play);
    games.retain(|game| {
        game.path.starts_with(&shelf)
            || header(&game.path, catalog).is_some_and(|game| game.marks().is_todays())
    });
    games
}

/// Who played in each of the player's own games, the latest game first. This is slow.
pub fn lineups(data_folder: &DataFolder, catalog: Catalog) -> Vec<Vec<Player>> {
    let table = |game: SavedGame| {
        let record =
            header(&game.path, catalog).filter(|record| record.marks().copied.is_none())?;
        Some(match record.has_open_seats() {
            true => read(&game.path, catalog).ok()?.record.all_players(),
            false => record.all_players(),
        })
    };
    list(data_folder, &[])
        .into_iter()
        .filter_map(table)
        .collect()
}

/// Whether a past game has just these moves. Only files of about the same length are read.
pub(super) fn holds(data_folder: &DataFolder, record: &dyn AnyRecord, catalog: Catalog) -> bool {
    let length = record.to_bytes().len() as u64;
    let folders = [Shelf::Main, Shelf::Today].map(|shelf| shelf.folder(data_folder));
    list_in(&folders, &[])
        .iter()
        .filter(|game| game.length.abs_diff(length) <= MOST_MARK_BYTES)
        .filter(|game| header(&game.path, catalog).is_some_and(|game| game.seed() == record.seed()))
        .filter_map(|game| read(&game.path, catalog).ok())
        .any(|past| {
            past.flaw.is_none() && past.record.continues(record) && record.continues(&*past.record)
        })
}

fn list_in(folders: &[PathBuf], in_play: &[PathBuf]) -> Vec<SavedGame> {
    let is_past_game = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".parlor") && !name.contains(".damaged-") && !in_play.contains(path)
    };
    let mut entries: Vec<_> = files_in(folders)
        .filter(is_past_game)
        .filter_map(SavedGame::at)
        .collect();
    entries.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
    entries
}

pub(super) fn add(
    data_folder: &DataFolder,
    shelf: Shelf,
    mode: &str,
    bytes: &[u8],
) -> io::Result<()> {
    archive(data_folder, shelf, mode, |path| disk::replace(path, bytes))
}

pub(super) fn move_in(
    data_folder: &DataFolder,
    shelf: Shelf,
    mode: &str,
    file: &Path,
) -> io::Result<()> {
    archive(data_folder, shelf, mode, |path| fs::rename(file, path))
}

/// Trouble with the history's folder must not hold up the game in play, so a past game may also
/// lie among the current ones.
fn archive(
    data_folder: &DataFolder,
    shelf: Shelf,
    mode: &str,
    put: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let now = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs();
    let put_in = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        put(&disk::free_path(|number| {
            folder.join(format!("{mode}-{now}-{number}.parlor"))
        }))
    };
    put_in(shelf.folder(data_folder)).or_else(|_| put_in(data_folder.current()))
}
