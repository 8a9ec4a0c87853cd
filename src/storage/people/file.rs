//! Keeps the people between runs.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use serde_json::Value;

use super::People;
use crate::engine::RecordError;
use crate::engine::format::{to_json, write_line};
use crate::storage::{DataFolder, SaveFile};

pub const FILE_NAME: &str = "people.json";
const VERSION_KEY: &str = "parlor-people";
const VERSION: u64 = 1;

#[derive(Debug)]
pub struct PeopleFile {
    data_folder: DataFolder,
    file: SaveFile,
    /// What was last read or written.
    known: People,
    /// Where a file lies that could not be used, until the user is told.
    set_aside: Option<PathBuf>,
    is_damaged: bool,
}

impl PeopleFile {
    /// Nothing is written until the first `save`.
    pub fn open(data_folder: &DataFolder) -> (Self, People) {
        let (mut file, found, untouched) =
            SaveFile::open(data_folder.root().join(FILE_NAME), VERSION, read);
        let is_damaged = matches!(found, Some(None));
        let set_aside = match is_damaged {
            true => Some(file.keep_original()),
            false => untouched.map(|untouched| untouched.path),
        };
        let people = found.flatten().unwrap_or_default();
        let opened = Self {
            data_folder: data_folder.clone(),
            file,
            known: people.clone(),
            set_aside,
            is_damaged,
        };
        (opened, people)
    }

    /// Writes only if the list has changed, or if its file has vanished.
    pub fn save(&mut self, people: &People) -> io::Result<()> {
        let has_vanished = self.known != People::default() && !self.file.path().exists();
        if *people == self.known && !has_vanished && !self.is_damaged {
            return Ok(());
        }
        self.data_folder.claim()?;
        let is_known = |found: &[u8]| parse(found).as_ref() == Some(&self.known);
        if let Some(kept_as) = self.file.spare_foreign(is_known)? {
            self.set_aside = Some(kept_as);
        }
        self.file.replace(&to_bytes(people))?;
        (self.known, self.is_damaged) = (people.clone(), false);
        Ok(())
    }

    /// The path of a file that was damaged, from a newer version or changed by something else.
    pub fn take_news(&mut self) -> Option<PathBuf> {
        self.set_aside.take()
    }
}

/// `None` if it is damaged. Fails if the file has to be left untouched.
fn read(mut file: File) -> Result<Option<People>, RecordError> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)
        .map_err(RecordError::Unreadable)?;
    let json: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    match json[VERSION_KEY].as_u64() {
        Some(newer) if newer > VERSION => Err(RecordError::NewerVersion(newer)),
        _ => Ok(parse(&bytes)),
    }
}

pub fn parse(bytes: &[u8]) -> Option<People> {
    let mut json: Value = serde_json::from_slice(bytes).ok()?;
    let version = json.as_object_mut()?.remove(VERSION_KEY)?;
    serde_json::from_value(json)
        .ok()
        .filter(|_| version == VERSION)
}

fn to_bytes(people: &People) -> Vec<u8> {
    let (mut json, mut bytes) = (to_json(people), Vec::new());
    json[VERSION_KEY] = VERSION.into();
    write_line(&json, &mut bytes);
    bytes
}
