//! Finds the player's games wherever they are, for Statistics and for Today.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use rayon::iter::Either;
use rayon::prelude::*;

use super::{credit, modes};
use crate::engine::{AnyRecord, Digest, Flaw, Loaded};
use crate::games;
use crate::storage::history::{self, SavedGame};
use crate::storage::people::People;
use crate::ui::AnyController;

/// What a survey finds out about a game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub digest: Digest,
    pub last_played: SystemTime,
    pub place: Place,
    /// Whether its file cannot be read to the end. The digest is then of the sound part.
    pub is_damaged: bool,
    pub is_played: bool,
    /// Where copies of it lie that have no move of their own, and so no summary.
    pub twins: Vec<Place>,
}

/// Where a game's record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File(PathBuf),
    /// On the table of the mode with this key.
    OnTable(&'static str),
    /// Only in memory, as these bytes, since it was replaced while saving failed.
    Unsaved(Vec<u8>),
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The latest first.
    pub games: Vec<Summary>,
    /// Files of which not even the header can be read.
    pub unreadable: Vec<PathBuf>,
}

/// The games that some controllers hold, copied so that the files can be read on a worker.
pub struct Survey {
    in_play: Vec<PathBuf>,
    held: Vec<(Box<dyn AnyRecord>, Place, SystemTime)>,
    people: People,
}

impl Survey {
    pub fn of(controllers: impl IntoIterator<Item = Rc<dyn AnyController>>) -> Self {
        let (mut in_play, mut held) = (Vec::new(), Vec::new());
        for controller in controllers {
            if let Some(record) = controller.copy_of_record() {
                let saved = controller.path().and_then(SavedGame::at);
                let last_played = saved.map_or_else(SystemTime::now, |file| file.last_played);
                let place = Place::OnTable(record.mode());
                held.push((record, place, last_played));
            }
            for bytes in controller.unsaved_records() {
                if let Ok(loaded) = games::load(&bytes[..]) {
                    held.push((loaded.record, Place::Unsaved(bytes), SystemTime::now()));
                }
            }
            in_play.extend(controller.path());
        }
        Self {
            in_play,
            held,
            people: People::default(),
        }
    }

    /// Has the games listed and counted under these people's present names.
    pub fn for_people(self, people: People) -> Self {
        Self { people, ..self }
    }

    /// Adds the files that `list` finds, apart from those in play. This is slow.
    pub fn finish(
        self,
        list: impl FnOnce(&[PathBuf]) -> Vec<SavedGame>,
        canceled: &AtomicBool,
    ) -> Findings {
        let people = &self.people;
        let (saved, unreadable): (Vec<_>, Vec<_>) = list(&self.in_play)
            .into_par_iter()
            .filter(|_| !canceled.load(Ordering::Relaxed))
            .partition_map(|file| match history::read(&file.path, games::catalog) {
                Ok(Loaded { record, flaw }) => {
                    let place = Place::File(file.path);
                    Either::Left(summarize(&*record, place, file.last_played, flaw, people))
                }
                Err(_) => Either::Right(file.path),
            });
        let held = self.held.into_iter().map(|(record, place, last_played)| {
            summarize(&*record, place, last_played, None, people)
        });
        let mut games = merge_twins(held.chain(saved).flatten().collect());
        games.sort_by_key(|game| Reverse(game.last_played));
        Findings { games, unreadable }
    }
}

impl Summary {
    /// Whether it cannot be played on. A damaged game may have been finished, and has shown its dice.
    pub fn is_closed(&self) -> bool {
        self.digest.is_over || self.is_damaged
    }

    /// Its result, or how it stands.
    pub fn standing(&self) -> String {
        let standing = self.digest.standing.clone();
        match self.is_damaged {
            // Translators: {standing} is how a game stood, such as "40 points".
            true => tr!(
                "Damaged file. As far as it can be read: {standing}",
                standing = standing
            ),
            false => standing,
        }
    }
}

impl Findings {
    /// A sentence on the files that could not be read, or nothing.
    pub fn warning(&self) -> String {
        let Some(first) = self.unreadable.first() else {
            return String::new();
        };
        trn!(
            "{n} past game is damaged or from a newer Parlor, and is left out: {path}",
            "{n} past games are damaged or from a newer Parlor, and are left out. One is {path}",
            self.unreadable.len(),
            path = first.display().to_string()
        )
    }
}

fn summarize(
    record: &dyn AnyRecord,
    place: Place,
    last_played: SystemTime,
    flaw: Option<Flaw>,
    people: &People,
) -> Option<Summary> {
    let digest_of = modes::get(record.mode()).mode.records?.digest;
    let mut digest = digest_of(record);
    if let Some(renamed) = credit::as_listed(record, &digest.seated, people) {
        digest.standing = digest_of(&*renamed).standing;
    }
    credit::credit(&mut digest, people);
    Some(Summary {
        digest,
        last_played,
        place,
        is_damaged: flaw.is_some(),
        is_played: record.is_played() || flaw.is_some(),
        twins: Vec::new(),
    })
}

/// A game is listed once, however often it was opened.
fn merge_twins(games: Vec<Summary>) -> Vec<Summary> {
    let (copies, mut kept): (Vec<_>, Vec<_>) = games
        .into_iter()
        .partition(|game| game.digest.marks.copied == Some(game.digest.moves) && !game.is_damaged);
    let mut places: HashMap<_, _> = (kept.iter().enumerate())
        .filter(|(_, game)| !game.is_damaged)
        .map(|(place, game)| (game.digest.fingerprint, place))
        .collect();
    for copy in copies {
        match places.entry(copy.digest.fingerprint) {
            Entry::Occupied(place) => kept[*place.get()].twins.push(copy.place),
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push(copy);
            }
        }
    }
    kept
}
