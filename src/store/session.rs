use super::{Record, RecordError};
use crate::rules::Game;

type Listener<G> = Box<dyn Fn(&[<G as Game>::Event], &Record<G>)>;

/// A game being played: its record, what can be undone and redone, and who is listening.
pub struct Session<G: Game> {
    record: Record<G>,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<G::Move>,
    listeners: Vec<Listener<G>>,
}

impl<G: Game> Session<G> {
    pub fn new(record: Record<G>) -> Self {
        Self {
            record,
            undone: Vec::new(),
            listeners: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Adds a listener, which hears the events of each move, in order, with the record after it.
    pub fn listen(&mut self, listener: impl Fn(&[G::Event], &Record<G>) + 'static) {
        self.listeners.push(Box::new(listener));
    }

    pub fn play(&mut self, mv: G::Move) -> Result<(), RecordError> {
        self.play_and_tell(mv)?;
        self.undone.clear();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.record.open_moves() > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back up to `count` moves that are not final, and tells how many. Listeners hear
    /// nothing of it.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.record.open_moves());
        let kept = self.record.moves().len() - count;
        let taken_back = self.record.truncate(kept);
        self.undone.extend(taken_back.into_iter().rev());
        count
    }

    pub fn redo(&mut self) -> bool {
        self.undone
            .pop()
            .is_some_and(|mv| self.play_and_tell(mv).is_ok())
    }

    fn play_and_tell(&mut self, mv: G::Move) -> Result<(), RecordError> {
        let events = self.record.play(mv)?;
        for listener in &self.listeners {
            listener(&events, &self.record);
        }
        Ok(())
    }
}
