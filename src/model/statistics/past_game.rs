use std::cell::OnceCell;
use std::path::PathBuf;
use std::time::SystemTime;

use glib::subclass::prelude::*;

use crate::rules::{GameId, Tally};
use crate::words;

/// What a worker thread finds out about a saved game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub seed: u32,
    pub is_over: bool,
    pub standing: String,
    pub tally: Tally,
    pub last_played: SystemTime,
    /// `None` for the game that is on its table now.
    pub path: Option<PathBuf>,
}

model! {
    /// A row of the history.
    pub struct PastGame {
        standing: String,
        /// A game that is still under way cannot be deleted.
        deletable: bool,
    }
    state {
        summary: OnceCell<Summary>,
    }
}

impl PastGame {
    pub(super) fn new(summary: Summary) -> Self {
        let game = Self::default();
        update!(
            &game,
            standing = summary.standing.clone(),
            deletable = summary.path.is_some() || summary.is_over
        );
        let _ = game.imp().summary.set(summary);
        game
    }

    pub fn summary(&self) -> &Summary {
        self.imp().summary.get().expect("`new` sets it")
    }

    /// The game, its number and when it was played. Made on demand, as there can be thousands.
    pub fn caption(&self) -> String {
        let Summary {
            id,
            seed,
            last_played,
            path,
            ..
        } = self.summary();
        let seconds = last_played
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        let date = glib::DateTime::from_unix_local(seconds.as_secs() as i64)
            .and_then(|date| date.format("%x"))
            .map_or_else(|_| String::new(), String::from);
        let (game, number) = (words::title(*id), seed.to_string());
        match path {
            Some(_) => tr!(
                "{game} · number {number} · {date}",
                game = game,
                number = number,
                date = date
            ),
            None => tr!(
                "{game} · number {number} · on the table now",
                game = game,
                number = number
            ),
        }
    }
}
