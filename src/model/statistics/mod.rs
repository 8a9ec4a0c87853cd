//! Lifetime figures and the list of past games.

mod past_game;

use std::cell::{OnceCell, RefCell};

use gio::prelude::*;
use glib::subclass::prelude::*;

pub use past_game::{PastGame, Summary};

use super::Cue;
use crate::rules::GameId;
use crate::words::Figure;

/// One game's lifetime.
#[derive(Clone, Debug)]
pub struct Lifetime {
    pub id: GameId,
    pub figures: Vec<Figure>,
    /// For each kind of die that was rolled, the count of each face.
    pub dice: Vec<Vec<u64>>,
}

model! {
    /// The Statistics page.
    pub struct StatisticsModel {
        /// "loading", "empty" or "ready".
        phase: String,
    }
    state {
        games: OnceCell<gio::ListStore>,
        lifetimes: RefCell<Vec<Lifetime>>,
        changed: Cue,
    }
}

impl StatisticsModel {
    /// A list of [`PastGame`], the latest first.
    pub fn games(&self) -> &gio::ListStore {
        self.imp()
            .games
            .get_or_init(gio::ListStore::new::<PastGame>)
    }

    pub fn lifetimes(&self) -> Vec<Lifetime> {
        self.imp().lifetimes.borrow().clone()
    }

    pub fn changed(&self) -> &Cue {
        &self.imp().changed
    }

    pub fn begin_loading(&self) {
        update!(self, phase = "loading".to_owned());
    }

    pub fn set_games(&self, summaries: Vec<Summary>) {
        let games: Vec<_> = summaries.into_iter().map(PastGame::new).collect();
        self.games().splice(0, self.games().n_items(), &games);
    }

    pub fn set_lifetimes(&self, lifetimes: Vec<Lifetime>) {
        self.imp().lifetimes.replace(lifetimes);
        self.changed().emit(&());
        let is_empty = self.games().n_items() == 0;
        update!(
            self,
            phase = if is_empty { "empty" } else { "ready" }.to_owned()
        );
    }
}
