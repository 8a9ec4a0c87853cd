//! Adds to the data folder what a backup has and it lacks.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{BackupError, Entry, Progress, collect};
use crate::engine::{AnyRecord, Catalog, Loaded, load};
use crate::storage::history::Shelf;
use crate::storage::{DataFolder, disk};

#[derive(Default)]
pub struct Merged {
    pub past_games: usize,
    pub systems: usize,
    /// Such as the kept originals of damaged files.
    pub other_files: usize,
    /// Games that belong on a table, with the time of their last move. They are not on the disk yet.
    pub for_tables: Vec<(Box<dyn AnyRecord>, SystemTime)>,
    /// The lists that were asked for, which only their owners can merge.
    pub lists: Vec<Entry>,
    /// What stopped it before the end. All that is counted here has been added.
    pub trouble: Option<BackupError>,
}

/// `tables` are the games that are on the tables now, and `lists` the paths of files to hand back.
pub fn merge(
    (data_folder, catalog): (&DataFolder, Catalog),
    entries: Vec<Entry>,
    (tables, lists): (&[Box<dyn AnyRecord>], &[&str]),
    progress: &Progress,
) -> Merged {
    let mut merged = Merged::default();
    let add_all = || {
        data_folder.claim()?;
        let local = collect(data_folder, progress)?;
        progress.begin(local.len() + entries.len());
        let known = Known::new(&local, tables, catalog, progress)?;
        for entry in entries {
            progress.step()?;
            if lists.iter().any(|list| entry.path == Path::new(list)) {
                merged.lists.push(entry);
            } else if !known.files.contains(&entry.bytes[..]) {
                merged.add(data_folder, &entry, sound_record(&entry, catalog), &known)?;
            }
        }
        Ok(())
    };
    let trouble = { add_all }().err();
    Merged { trouble, ..merged }
}

impl Merged {
    fn add(
        &mut self,
        data_folder: &DataFolder,
        entry: &Entry,
        record: Option<Box<dyn AnyRecord>>,
        known: &Known,
    ) -> Result<(), BackupError> {
        let mut path = data_folder.root().join(&entry.path);
        match record {
            Some(record) if known.has_game(&*record) => return Ok(()),
            Some(record) if entry.path == usual_save(record.mode()) => {
                if known.has_table_for(&*record) {
                    self.for_tables.push((record, entry.modified));
                    return Ok(());
                } else if !record.is_played() {
                    return Ok(());
                }
                path = onto_shelf(data_folder, Shelf::of(record.marks()), &path);
            }
            // Under its own name, it would be taken for a change to the save of its mode.
            None if is_named_as_a_save(&entry.path) => {
                path = onto_shelf(data_folder, Shelf::Main, &path)
            }
            _ => {}
        }
        disk::add(&free_name(&path), &entry.bytes, entry.modified)?;
        *match &entry.path {
            path if is_game(path) => &mut self.past_games,
            path if path.starts_with("systems") => &mut self.systems,
            _ => &mut self.other_files,
        } += 1;
        Ok(())
    }
}

/// What the data folder held before anything was added.
struct Known<'a> {
    files: HashSet<&'a [u8]>,
    /// The lines of each game's moves, under what stays the same while it is played.
    games: HashMap<String, Vec<Vec<u8>>>,
    tables: &'a [Box<dyn AnyRecord>],
}

impl<'a> Known<'a> {
    fn new(
        local: &'a [Entry],
        tables: &'a [Box<dyn AnyRecord>],
        catalog: Catalog,
        progress: &Progress,
    ) -> Result<Self, BackupError> {
        let mut games = HashMap::<_, Vec<_>>::new();
        let mut note = |record: &dyn AnyRecord| {
            games
                .entry(identity(record))
                .or_default()
                .push(record.move_lines(0))
        };
        tables.iter().for_each(|record| note(&**record));
        for entry in local {
            progress.step()?;
            if let Some(record) = sound_record(entry, catalog) {
                note(&*record);
            }
        }
        let files = local.iter().map(|entry| &entry.bytes[..]).collect();
        Ok(Self {
            files,
            games,
            tables,
        })
    }

    /// Whether all of its moves are here, with or without later ones.
    fn has_game(&self, record: &dyn AnyRecord) -> bool {
        let (moves, alike) = (record.move_lines(0), self.games.get(&identity(record)));
        alike
            .into_iter()
            .flatten()
            .any(|known| known.starts_with(&moves))
    }

    /// A game under way keeps its table, unless this is the same game further on.
    fn has_table_for(&self, record: &dyn AnyRecord) -> bool {
        let is_under_way = record.is_played() && !record.is_over();
        let present = self
            .tables
            .iter()
            .find(|present| present.mode() == record.mode());
        present.is_none_or(|present| {
            !present.is_played()
                || present.is_over() && is_under_way
                || record.continues(&**present)
        })
    }
}

/// A hint can be taken later on, so that mark is left out.
fn identity(record: &dyn AnyRecord) -> String {
    let (setup, marks) = (&record.header_json()["setup"], record.marks());
    format!(
        "{} {} {setup} {:?} {}",
        record.mode(),
        record.seed(),
        marks.copied,
        marks.is_uncounted()
    )
}

fn is_game(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "parlor")
        && !path.to_string_lossy().contains(".damaged-")
}

fn sound_record(entry: &Entry, catalog: Catalog) -> Option<Box<dyn AnyRecord>> {
    let Loaded { record, flaw } = load(&entry.bytes[..], catalog).ok()?;
    (is_game(&entry.path) && flaw.is_none()).then_some(record)
}

fn usual_save(mode: &str) -> PathBuf {
    format!("current/{mode}.parlor").into()
}

fn is_named_as_a_save(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    !stem.contains('.') && path == usual_save(&stem)
}

fn onto_shelf(data_folder: &DataFolder, shelf: Shelf, path: &Path) -> PathBuf {
    shelf
        .folder(data_folder)
        .join(path.file_name().unwrap_or_default())
}

fn free_name(path: &Path) -> PathBuf {
    let ending = path.extension().unwrap_or_default().display();
    disk::free_path(|number| match number {
        1 => path.to_owned(),
        _ => path.with_extension(format!("{number}.{ending}")),
    })
}
