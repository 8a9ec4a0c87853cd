//! Past games: a folder of records, with no index that could disagree with it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{DataFolder, disk};
use crate::engine::{AnyRecord, Catalog, load};

/// How the keys of Today's modes begin.
const TODAY: &str = "today";

/// A saved game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub path: PathBuf,
    pub last_played: SystemTime,
}

impl SavedGame {
    pub fn at(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let last_played = file.modified().ok()?;
        Some(Self { path, last_played })
    }
}

/// A saved game as far as it is sound, or `None` if not even its header is.
pub fn read(path: &Path, catalog: Catalog) -> Option<Box<dyn AnyRecord>> {
    let file = File::open(path).ok()?;
    load(BufReader::new(file), catalog)
        .ok()
        .map(|loaded| loaded.record)
}

/// Every saved game that is not at one of the paths in play, the latest first.
pub fn list(data_folder: &DataFolder, in_play: &[PathBuf]) -> Vec<SavedGame> {
    let folders = [
        data_folder.history(),
        todays_folder(data_folder),
        data_folder.current(),
    ];
    list_in(&folders, in_play, "")
}

/// Like `list`, for Today's games alone. It takes no longer with a long history.
pub fn list_todays(data_folder: &DataFolder, in_play: &[PathBuf]) -> Vec<SavedGame> {
    list_in(
        &[todays_folder(data_folder), data_folder.current()],
        in_play,
        TODAY,
    )
}

/// Today's games lie apart, because every start reads them for the streak.
fn todays_folder(data_folder: &DataFolder) -> PathBuf {
    data_folder.history().join(TODAY)
}

fn list_in(folders: &[PathBuf], in_play: &[PathBuf], prefix: &str) -> Vec<SavedGame> {
    let folders = folders.iter().flat_map(fs::read_dir);
    let is_past_game = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix)
            && name.ends_with(".parlor")
            && !name.contains(".damaged-")
            && !in_play.contains(path)
    };
    let files = folders.flatten().flatten().map(|file| file.path());
    let mut entries: Vec<_> = files
        .filter(is_past_game)
        .filter_map(SavedGame::at)
        .collect();
    entries.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
    entries
}

pub(super) fn add(data_folder: &DataFolder, mode: &str, bytes: &[u8]) -> io::Result<()> {
    archive(data_folder, mode, |path| disk::replace(path, bytes))
}

pub(super) fn move_in(data_folder: &DataFolder, mode: &str, file: &Path) -> io::Result<()> {
    archive(data_folder, mode, |path| fs::rename(file, path))
}

/// Trouble with the history's folder must not hold up the game in play, so a past game may also
/// lie among the current ones.
fn archive(
    data_folder: &DataFolder,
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
    let usual = match mode.starts_with(TODAY) {
        true => todays_folder(data_folder),
        false => data_folder.history(),
    };
    put_in(usual).or_else(|_| put_in(data_folder.current()))
}
