use super::Record;
use crate::engine::Game;

/// A record as it stood after some of its moves. Making one costs the same at any length of game.
pub struct Position<'a, G: Game> {
    record: &'a Record<G>,
    moves: usize,
    game: G,
    is_new_record: bool,
}

impl<'a, G: Game> Position<'a, G> {
    /// In the record that was on show before, as after an undo or a step through a past game.
    pub fn within(record: &'a Record<G>, moves: usize) -> Self {
        let moves = moves.min(record.moves().len());
        Self {
            record,
            moves,
            game: record.game_after(moves),
            is_new_record: false,
        }
    }

    /// At the end of a record that has not been on show.
    pub fn newly_opened(record: &'a Record<G>) -> Self {
        Self {
            is_new_record: true,
            ..Self::within(record, usize::MAX)
        }
    }

    /// The whole record, which may go on past this position.
    pub fn record(&self) -> &'a Record<G> {
        self.record
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn is_new_record(&self) -> bool {
        self.is_new_record
    }

    /// Everything up to here, played again from the start. Only a game that cannot grow long
    /// may use this; the others keep a `Chronicle`.
    pub fn events(&self) -> impl Iterator<Item = G::Event> {
        self.record.replay(0..self.moves).flatten()
    }
}
