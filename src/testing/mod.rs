//! What the tests of all five games share.

#[cfg(feature = "gui")]
pub mod desk;
pub mod full_disk;
mod laws;
#[cfg(feature = "gui")]
mod tour;

use proptest::test_runner::{Config, RngSeed};

pub use laws::{check_laws, random_record};

use crate::coach::Coached;
use crate::rules::GameId;
use crate::store::{AnyRecord, Record};

/// Property tests try the same cases on every run, and leave no files behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game from the JSON of its setup and moves, all of which must be legal.
#[track_caller]
pub fn record<G: Coached>(setup: &str, moves: &[&str]) -> Record<G> {
    let mut record = Record::new(7, serde_json::from_str(setup).unwrap()).unwrap();
    for line in moves {
        if let Err(error) = record.play_line(line.as_bytes()) {
            panic!("{line}: {error}");
        }
    }
    record
}

/// A game as format version 1 saved it. These files never change.
pub fn fixture(id: GameId) -> &'static str {
    match id {
        GameId::Craps => include_str!("../../tests/fixtures/v1/craps.parlor"),
        GameId::FortyTwo => include_str!("../../tests/fixtures/v1/forty-two.parlor"),
        GameId::Qwixx => include_str!("../../tests/fixtures/v1/qwixx.parlor"),
        GameId::Skirmish => include_str!("../../tests/fixtures/v1/skirmish.parlor"),
        GameId::RockPaperScissors => {
            include_str!("../../tests/fixtures/v1/rock-paper-scissors.parlor")
        }
    }
}
