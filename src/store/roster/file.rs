//! Keeps the roster between runs, as JSON Lines, so that damage costs only the lines that it hits.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Member, Roster, Source};
use crate::rules::skirmish::{Character, Monster, Weapon};
use crate::store::format::write_line;
use crate::store::{Home, disk};

const VERSION_KEY: &str = "parlor-roster";
const VERSION: u64 = 1;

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
    home: Home,
    path: PathBuf,
    /// Where a damaged original goes before anything replaces it.
    keep_as: Option<PathBuf>,
}

/// What the user has to be told about the saved roster.
#[derive(Debug, PartialEq, Eq)]
pub enum RosterRecovery {
    Damaged {
        kept_as: PathBuf,
    },
    /// It is from a newer version or cannot be read, so changes are saved beside it.
    LeftUntouched {
        path: PathBuf,
    },
}

impl RosterFile {
    /// Reads what is sound. Nothing is written until the first `save`.
    pub fn open(home: &Home) -> (Self, Roster, Option<RosterRecovery>) {
        let mut recovery = None;
        let mut path = home.root().join("roster.jsonl");
        let mut spares = (1..).map(|number| format!("roster.v{VERSION}-{number}.jsonl"));
        let bytes = loop {
            match fs::read(&path) {
                Ok(bytes) if version(&bytes) <= Some(VERSION) => break bytes,
                Err(_) if path.symlink_metadata().is_err() => break Vec::new(),
                Err(error) if error.kind() == ErrorKind::NotFound => break Vec::new(),
                _ => recovery.get_or_insert(RosterRecovery::LeftUntouched { path: path.clone() }),
            };
            path.set_file_name(spares.next().unwrap_or_default());
        };
        let (roster, is_sound) = parse(&bytes);
        let numbered = |number| path.with_file_name(format!("roster.damaged-{number}.jsonl"));
        let keep_as = (!is_sound).then(|| disk::free_path(numbered));
        let damage = keep_as
            .clone()
            .map(|kept_as| RosterRecovery::Damaged { kept_as });
        let home = home.clone();
        (
            Self {
                home,
                path,
                keep_as,
            },
            roster,
            damage.or(recovery),
        )
    }

    pub fn save(&mut self, roster: &Roster) -> io::Result<()> {
        self.home.claim()?;
        if let Some(keep_as) = self.keep_as.as_ref().filter(|_| self.path.exists()) {
            disk::replace(keep_as, &fs::read(&self.path)?)?;
        }
        self.keep_as = None;
        disk::replace(&self.path, &to_bytes(roster))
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
