//! What the tests of all games share.

#[cfg(feature = "gui")]
pub mod app;
pub mod full_disk;
mod laws;
#[cfg(feature = "gui")]
mod tour;

use proptest::test_runner::{Config, RngSeed};

use crate::engine::{AnyRecord, Coached, Record};
pub use laws::{check_laws, random_record};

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

/// The keys of the games that format version 1 has.
pub const VERSION_1_GAMES: [&str; 5] = [
    "craps",
    "forty-two",
    "qwixx",
    "skirmish",
    "rock-paper-scissors",
];

/// A game as format version 1 saved it. These files never change.
pub fn fixture(game: &str) -> &'static str {
    let path = format!(
        "{}/tests/fixtures/v1/{game}.parlor",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path).unwrap().leak()
}
