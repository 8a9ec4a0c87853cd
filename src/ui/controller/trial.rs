//! Trials. A trial is a scratch copy of the game at an earlier move, played on the same page. Moves,
//! undo and hints act on it alone, and it is never saved.

use std::cell::{Ref, RefCell};

use super::{Controls, GameController};
use crate::engine::{Game, Position, Record, Session};

impl<C: Controls> GameController<C> {
    /// Shows the game as it stood after so many moves, in place of any trial under way.
    pub fn begin_trial(&self, moves: usize) {
        let copy = self.real_record().map(|record| record.truncated(moves));
        self.show_trial(copy.map(Session::for_trial));
    }

    pub fn end_trial(&self) {
        self.show_trial(None);
    }

    pub fn is_in_trial(&self) -> bool {
        self.trial.borrow().is_some()
    }

    /// The game on show: the trial if there is one. Let go of it before making a move.
    pub fn record(&self) -> Option<Ref<'_, Record<C::Game>>> {
        record_of(self.shown_session())
    }

    /// The game that is saved, also during a trial.
    pub fn real_record(&self) -> Option<Ref<'_, Record<C::Game>>> {
        record_of(&self.session)
    }

    pub(super) fn shown_session(&self) -> &RefCell<Option<Session<C::Game>>> {
        match self.is_in_trial() {
            true => &self.trial,
            false => &self.session,
        }
    }

    fn show_trial(&self, trial: Option<Session<C::Game>>) {
        self.trial.replace(trial);
        self.show_whole_state(|record| Position::newly_opened(record));
        self.advance();
    }
}

fn record_of<G: Game>(session: &RefCell<Option<Session<G>>>) -> Option<Ref<'_, Record<G>>> {
    Ref::filter_map(session.borrow(), |session| {
        session.as_ref().map(Session::record)
    })
    .ok()
}
