//! A game's moves, and the states that they lead to.

mod any;
mod position;
mod renaming;

use std::ops::Range;

use super::{Chance, FORMAT_VERSION, Game, MAX_MOVES, Marks, Notebook, RecordError};
pub use any::AnyRecord;
pub use position::Position;

/// The moves from one checkpoint to the next, and so the most that going back has to play again.
pub(super) const CHECKPOINT_SPACING: usize = 256;

/// A game from its setup to its latest move. Every move in it is legal and complete.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// The format version in its header.
    version: u64,
    marks: Marks,
    seed: u32,
    setup: G::Setup,
    moves: Vec<G::Move>,
    now: Moment<G>,
    /// The opening, and the moment after every `CHECKPOINT_SPACING` moves.
    checkpoints: Vec<Moment<G>>,
    notebook: Notebook,
}

/// All that follows from the moves up to some point.
#[derive(Clone, Debug)]
struct Moment<G> {
    game: G,
    draws: u64,
    /// How many moves are final: all up to the last roll, card, computer move or ending.
    final_moves: usize,
}

impl<G: Game> Record<G> {
    pub fn new(seed: u32, setup: G::Setup) -> Result<Self, G::Error> {
        let opening = Moment {
            game: G::new(&setup)?,
            draws: 0,
            final_moves: 0,
        };
        Ok(Self {
            version: FORMAT_VERSION,
            marks: Marks::default(),
            seed,
            setup,
            moves: Vec::new(),
            now: opening.clone(),
            checkpoints: vec![opening],
            notebook: Notebook::default(),
        })
    }

    pub fn with_moves(
        seed: u32,
        setup: G::Setup,
        moves: impl IntoIterator<Item = G::Move>,
    ) -> Result<Self, RecordError> {
        let mut record = Self::new(seed, setup).map_err(RecordError::refused)?;
        for mv in moves {
            record.play(mv)?;
        }
        Ok(record)
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn set_version(&mut self, version: u64) {
        self.version = version;
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn opening(&self) -> &G {
        &self.checkpoints[0].game
    }

    pub fn game(&self) -> &G {
        &self.now.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// How many of its moves it took over from another game.
    pub fn copied_moves(&self) -> usize {
        self.marks.copied.unwrap_or(0).min(self.moves.len())
    }

    /// How many of the latest moves are choices that may be taken back.
    pub fn open_moves(&self) -> usize {
        self.moves.len() - self.now.final_moves
    }

    /// The stream for whatever the computer chooses next.
    pub fn computer_chance(&self) -> Chance {
        Chance::for_computer(self.seed, self.moves.len() as u64)
    }

    #[cfg(test)]
    pub fn notebook(&mut self) -> &mut Notebook {
        &mut self.notebook
    }

    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, RecordError> {
        if self.moves.len() >= MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let is_draw = G::is_draw(&mv);
        let is_final = is_draw || self.now.game.is_computers(&mv);
        let mut chance = Chance::for_draw(self.seed, self.now.draws);
        let played = self
            .now
            .game
            .play(mv, &mut chance)
            .map_err(RecordError::refused)?;
        self.moves.push(played.completed);
        self.now.draws += u64::from(is_draw);
        if is_final || self.now.game.is_past_undoing() {
            self.now.final_moves = self.moves.len();
        }
        if self.moves.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(played.events)
    }

    /// Whether `play` would accept all of these moves, one after the other.
    pub fn check(&self, moves: &[G::Move]) -> Result<(), G::Error> {
        let (mut game, mut draws) = (self.now.game.clone(), self.now.draws);
        for mv in moves {
            game.play(mv.clone(), &mut Chance::for_draw(self.seed, draws))?;
            draws += u64::from(G::is_draw(mv));
        }
        Ok(())
    }

    /// A copy of the record as it stood after its first `count` moves, marked as a copy.
    pub fn truncated(&self, count: usize) -> Self {
        let count = count.min(self.moves.len());
        let mut earlier = Self {
            version: FORMAT_VERSION,
            marks: self.marks.as_copy(count),
            seed: self.seed,
            setup: self.setup.clone(),
            moves: self.moves[..count].to_vec(),
            now: self.now.clone(),
            checkpoints: self.checkpoints[..=count / CHECKPOINT_SPACING].to_vec(),
            notebook: Notebook::default(),
        };
        earlier.truncate(count);
        earlier
    }

    /// Takes back all but the first `count` moves, and returns them in the order they were made.
    pub fn truncate(&mut self, count: usize) -> Vec<G::Move> {
        let taken_back = self.moves.split_off(count);
        let checkpoint = count / CHECKPOINT_SPACING;
        self.checkpoints.truncate(checkpoint + 1);
        self.now = self.checkpoints[checkpoint].clone();
        for mv in self.moves.split_off(checkpoint * CHECKPOINT_SPACING) {
            self.play(mv).expect("the move was legal before");
        }
        taken_back
    }

    /// Everything that has happened, played again from the start.
    pub fn events(&self) -> impl Iterator<Item = G::Event> {
        self.replay(0..self.moves.len()).flatten()
    }

    /// The events of each of these moves.
    pub fn replay(&self, moves: Range<usize>) -> impl Iterator<Item = Vec<G::Event>> {
        let mut game = self.game_after(moves.start);
        self.moves[moves]
            .iter()
            .map(move |mv| play_again(&mut game, mv))
    }

    /// Plays the game again, and visits each move with its events and the state after it.
    pub fn walk(&self, mut visit: impl FnMut(&G::Move, &[G::Event], &G)) {
        let mut game = self.opening().clone();
        for mv in &self.moves {
            visit(mv, &play_again(&mut game, mv), &game);
        }
    }

    /// The state after the first `count` moves, found from the nearest checkpoint.
    pub fn game_after(&self, count: usize) -> G {
        if count == self.moves.len() {
            return self.now.game.clone();
        }
        let checkpoint = count / CHECKPOINT_SPACING;
        let mut game = self.checkpoints[checkpoint].game.clone();
        for mv in &self.moves[checkpoint * CHECKPOINT_SPACING..count] {
            play_again(&mut game, mv);
        }
        game
    }
}

fn play_again<G: Game>(game: &mut G, mv: &G::Move) -> Vec<G::Event> {
    // Complete moves leave nothing to chance.
    let played = game.play(mv.clone(), &mut Chance::for_draw(0, 0));
    played.expect("the move was legal before").events
}
