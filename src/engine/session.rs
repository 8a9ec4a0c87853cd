use super::{FORMAT_VERSION, Game, Record, RecordError};

/// A game being played: its record, and what can be undone and redone.
pub struct Session<G: Game> {
    record: Record<G>,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<G::Move>,
}

impl<G: Game> Session<G> {
    pub fn new(record: Record<G>) -> Self {
        Self {
            record,
            undone: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn record_mut(&mut self) -> &mut Record<G> {
        &mut self.record
    }

    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, RecordError> {
        let events = self.record.play(mv)?;
        // The move may be of a kind that an older Parlor would take for damage.
        self.record.set_version(FORMAT_VERSION);
        self.undone.clear();
        Ok(events)
    }

    pub fn can_undo(&self) -> bool {
        self.record.open_moves() > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back up to `count` moves that are not final, and tells how many.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.record.open_moves());
        let kept = self.record.moves().len() - count;
        let taken_back = self.record.truncate(kept);
        self.undone.extend(taken_back.into_iter().rev());
        count
    }

    pub fn redo(&mut self) -> Option<Vec<G::Event>> {
        self.record.play(self.undone.pop()?).ok()
    }
}
