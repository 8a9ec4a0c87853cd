//! Keeps the roster between runs, as JSON Lines, so that damage costs only the lines that it hits.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Member, Roster, Source};
use crate::engine::RecordError;
use crate::engine::format::write_line;
use crate::games::heroes::rules::{Character, Monster, Weapon};
use crate::storage::{DataFolder, SaveFile};

const VERSION_KEY: &str = "parlor-roster";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Line {
    Member {
        character: Character,
        #[serde(skip_serializing_if = "Option::is_none")]
        slot: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
    },
    Weapon {
        weapon: Weapon,
    },
    Monster {
        monster: Monster,
    },
}

#[derive(Clone, Debug)]
pub struct RosterFile {
    data_folder: DataFolder,
    file: SaveFile,
    /// What was last read or written, which it is no loss to replace.
    known: Vec<u8>,
    /// Where another program's version was kept, until the user is told.
    spared: Option<PathBuf>,
}

/// What the user has to be told about the saved roster.
#[derive(Debug, PartialEq, Eq)]
pub enum RosterRecovery {
    Damaged {
        kept_as: PathBuf,
    },
    /// Something else changed the file while the app ran. Its version is now at this path.
    Replaced {
        kept_as: PathBuf,
    },
    /// It is from a newer version or cannot be read, so changes are saved beside it.
    LeftUntouched {
        path: PathBuf,
    },
}

impl RosterFile {
    pub const NAME: &str = "roster.jsonl";

    /// What is sound in a copy of the file, as a backup has.
    pub fn read_copy(bytes: &[u8]) -> Roster {
        parse(bytes).0
    }

    /// Reads what is sound. Nothing is written until the first `save`.
    pub fn open(data_folder: &DataFolder) -> (Self, Roster, Option<RosterRecovery>) {
        let (mut file, found, untouched) =
            SaveFile::open(data_folder.root().join(Self::NAME), VERSION, read);
        let known = found.unwrap_or_default();
        let (roster, is_sound) = parse(&known);
        let recovery = if is_sound {
            untouched.map(|file| RosterRecovery::LeftUntouched { path: file.path })
        } else {
            let kept_as = file.keep_original();
            Some(RosterRecovery::Damaged { kept_as })
        };
        let opened = Self {
            data_folder: data_folder.clone(),
            file,
            known,
            spared: None,
        };
        (opened, roster, recovery)
    }

    pub fn save(&mut self, roster: &Roster) -> io::Result<()> {
        self.data_folder.claim()?;
        let bytes = to_bytes(roster);
        let is_known = |found: &[u8]| found == self.known.as_slice() || found == bytes.as_slice();
        if let Some(kept_as) = self.file.spare_foreign(is_known)? {
            self.spared = Some(kept_as);
        }
        self.file.replace(&bytes)?;
        self.known = bytes;
        Ok(())
    }

    /// Whether there was a file, and now there is none.
    pub fn has_vanished(&self) -> bool {
        !self.known.is_empty() && !self.file.path().exists()
    }

    /// What has happened to the file since the user was last told.
    pub fn take_news(&mut self) -> Option<RosterRecovery> {
        let kept_as = self.spared.take()?;
        Some(RosterRecovery::Replaced { kept_as })
    }
}

/// Fails if the file has to be left untouched.
fn read(mut file: File) -> Result<Vec<u8>, RecordError> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)
        .map_err(RecordError::Unreadable)?;
    match version(&bytes) {
        Some(newer) if newer > VERSION => Err(RecordError::NewerVersion(newer)),
        _ => Ok(bytes),
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.is_empty())
}

fn version(bytes: &[u8]) -> Option<u64> {
    let header: Value = serde_json::from_slice(lines(bytes).next()?).ok()?;
    header.get(VERSION_KEY)?.as_u64()
}

/// Also tells whether nothing had to be left out.
fn parse(bytes: &[u8]) -> (Roster, bool) {
    let (mut roster, mut is_sound) = (Roster::default(), true);
    for line in lines(bytes).skip(version(bytes).is_some().into()) {
        match serde_json::from_slice(line) {
            Ok(Line::Member {
                character,
                slot,
                source,
            }) if character.check().is_ok() => {
                roster.members.push(Member { character, source });
                if let Some(slot) = slot {
                    roster.seat(slot, Some(roster.members.len() - 1));
                }
            }
            Ok(Line::Weapon { weapon }) if weapon.check().is_ok() => roster.weapons.push(weapon),
            Ok(Line::Monster { monster }) if monster.check().is_ok() => {
                roster.monsters.push(monster)
            }
            _ => is_sound = false,
        }
    }
    (roster, is_sound)
}

fn to_bytes(roster: &Roster) -> Vec<u8> {
    let members = roster
        .members
        .iter()
        .enumerate()
        .map(|(index, member)| Line::Member {
            character: member.character.clone(),
            slot: roster
                .slots
                .iter()
                .position(|seated| *seated == Some(index)),
            // JSON cannot hold a path that is not UTF-8, so the next Save asks for the file again.
            source: member
                .source
                .clone()
                .filter(|source| source.path.to_str().is_some()),
        });
    let weapons = roster
        .weapons
        .iter()
        .cloned()
        .map(|weapon| Line::Weapon { weapon });
    let monsters = roster
        .monsters
        .iter()
        .cloned()
        .map(|monster| Line::Monster { monster });
    let mut bytes = Vec::new();
    write_line(&json!({VERSION_KEY: VERSION}), &mut bytes);
    for line in members.chain(weapons).chain(monsters) {
        write_line(&line, &mut bytes);
    }
    bytes
}
