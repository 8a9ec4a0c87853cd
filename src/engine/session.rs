use super::{FORMAT_VERSION, Game, Record, RecordError};

/// A game being played: its record, and what can be undone and redone.
pub struct Session<G: Game> {
    record: Record<G>,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<G::Move>,
    /// How many moves undo leaves in any case.
    floor: usize,
    /// How many moves each of the player's latest actions made, for undo and for redo.
    undo_sizes: Vec<usize>,
    redo_sizes: Vec<usize>,
}

impl<G: Game> Session<G> {
    pub fn new(record: Record<G>) -> Self {
        Self {
            record,
            undone: Vec::new(),
            floor: 0,
            undo_sizes: Vec::new(),
            redo_sizes: Vec::new(),
        }
    }

    /// A session in which the moves so far cannot be undone.
    pub fn for_trial(record: Record<G>) -> Self {
        Self {
            floor: record.moves().len(),
            ..Self::new(record)
        }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn record_mut(&mut self) -> &mut Record<G> {
        &mut self.record
    }

    /// Begins an action of the player. Its moves, and the automatic ones after it, are undone as one.
    pub fn begin_action(&mut self) {
        self.undo_sizes.push(0);
    }

    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, RecordError> {
        let events = self.record.play(mv)?;
        // The move may be of a kind that an older Parlor would take for damage.
        self.record.set_version(FORMAT_VERSION);
        self.undone.clear();
        self.redo_sizes.clear();
        if let Some(size) = self.undo_sizes.last_mut() {
            *size += 1;
        }
        Ok(events)
    }

    pub fn can_undo(&self) -> bool {
        self.open_moves() > 0
    }

    fn open_moves(&self) -> usize {
        let own = self.record.moves().len() - self.floor;
        self.record.open_moves().min(own)
    }

    /// Takes back the player's latest action. In a resumed game, that is a single move.
    pub fn undo_action(&mut self) {
        let size = self.undo_sizes.pop().unwrap_or(1);
        let undone = self.undo(size);
        self.redo_sizes.push(undone);
    }

    /// Tells how many calls of `redo` make the latest undone action again.
    pub fn begin_redo(&mut self) -> usize {
        let size = self.redo_sizes.pop().unwrap_or(1);
        self.undo_sizes.push(size);
        size
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back up to `count` moves that are not final, and tells how many.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.open_moves());
        let kept = self.record.moves().len() - count;
        let taken_back = self.record.truncate(kept);
        self.undone.extend(taken_back.into_iter().rev());
        count
    }

    pub fn redo(&mut self) -> Option<Vec<G::Event>> {
        self.record.play(self.undone.pop()?).ok()
    }
}
