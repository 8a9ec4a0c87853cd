//! The games, a folder each. To add one, write its folder and name it here.

pub mod craps;
pub mod forty_two;
pub mod heroes;
mod info;
pub mod quest;
pub mod qwixx;
pub mod rock_paper_scissors;
pub mod skirmish;

use std::io::BufRead;

pub use info::GameInfo;

use crate::engine::{self, Loaded, RecordKind, Trouble};

/// In the order of the home page, and of the keys from Ctrl+1.
pub const ALL: &[GameInfo] = &[
    craps::INFO,
    forty_two::INFO,
    qwixx::INFO,
    skirmish::INFO,
    rock_paper_scissors::INFO,
    quest::INFO,
];

pub fn catalog(key: &str) -> Option<RecordKind> {
    ALL.iter()
        .flat_map(|game| game.records)
        .find(|kind| kind.key == key)
        .copied()
}

/// Reads a record of any game, as far as it is sound.
pub fn load(reader: impl BufRead) -> Result<Loaded, Trouble> {
    engine::load(reader, catalog)
}
