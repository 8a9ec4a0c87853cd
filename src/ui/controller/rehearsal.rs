use super::{Controls, GameController};
use crate::engine::Game;

impl<C: Controls> GameController<C> {
    /// Shows events and a state that are no part of the record, such as a turn that is tried again.
    pub fn rehearse(&self, events: &[<C::Game as Game>::Event], game: C::Game) {
        self.presenter.enqueue(events, game);
        self.presenter.waive_pause();
        self.advance();
    }
}
