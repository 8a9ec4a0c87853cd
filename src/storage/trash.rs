//! Deleting past games so that they can be brought back. Their files only get another ending at first.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::history::{self, Shelf};
use super::{DataFolder, disk};
use crate::engine::AnyRecord;

const ENDING: &str = "deleted";

/// The files that can still be brought back.
#[derive(Debug, Default)]
pub struct Trash(Vec<PathBuf>);

impl Trash {
    pub fn take_file(&mut self, file: &Path) -> io::Result<()> {
        let set_aside = free_path(file, ENDING);
        fs::rename(file, &set_aside)?;
        self.0.push(set_aside);
        Ok(())
    }

    /// For a finished game that is still on its table. It would come back to the history.
    pub fn take_record(
        &mut self,
        data_folder: &DataFolder,
        record: &dyn AnyRecord,
        last_played: SystemTime,
    ) -> io::Result<()> {
        let folder = Shelf::of(record.marks()).folder(data_folder);
        let set_aside = free_path(
            &folder.join(format!("{}-{}", record.mode(), record.seed())),
            ENDING,
        );
        disk::add(&set_aside, &record.to_bytes(), last_played)?;
        self.0.push(set_aside);
        Ok(())
    }

    pub fn bring_back(&mut self) -> io::Result<()> {
        while let Some(file) = self.0.last() {
            fs::rename(file, free_path(file, "parlor"))?;
            self.0.pop();
        }
        Ok(())
    }

    pub fn empty(&mut self) {
        for file in self.0.drain(..) {
            fs::remove_file(file).ok();
        }
    }

    /// What was still in the trash when the app last ended.
    pub fn left_over(data_folder: &DataFolder) -> Self {
        let files = history::files_in(&history::folders(data_folder));
        Self(
            files
                .filter(|path| path.extension().is_some_and(|ending| ending == ENDING))
                .collect(),
        )
    }
}

fn free_path(file: &Path, ending: &str) -> PathBuf {
    disk::free_path(|number| match number {
        1 => file.with_extension(ending),
        _ => file.with_extension(format!("{number}.{ending}")),
    })
}
