use std::any::Any;

use serde_json::Value;

use super::format::{self, Header};
use super::{FORMAT_VERSION, MAX_MOVES, RecordError};
use crate::coach::Coached;
use crate::rules::{Chance, Game, GameId, Tally};

/// A game from its setup to its latest move. Every move in it is legal and complete.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    seed: u32,
    setup: G::Setup,
    opening: G,
    game: G,
    moves: Vec<G::Move>,
    draws: u64,
    /// How many moves are final: all up to the last roll, card or computer move.
    final_moves: usize,
}

impl<G: Game> Record<G> {
    pub fn new(seed: u32, setup: G::Setup) -> Result<Self, G::Error> {
        Ok(Self::from_opening(seed, G::new(&setup)?, setup))
    }

    fn from_opening(seed: u32, opening: G, setup: G::Setup) -> Self {
        Self {
            seed,
            setup,
            game: opening.clone(),
            opening,
            moves: Vec::new(),
            draws: 0,
            final_moves: 0,
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn opening(&self) -> &G {
        &self.opening
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() >= MAX_MOVES
    }

    /// How many of the latest moves are choices that may be taken back.
    pub fn open_moves(&self) -> usize {
        self.moves.len() - self.final_moves
    }

    /// The stream for whatever the computer chooses next.
    pub fn computer_chance(&self) -> Chance {
        Chance::for_computer(self.seed, self.moves.len() as u64)
    }

    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, RecordError> {
        if self.is_full() {
            return Err(RecordError::TooManyMoves);
        }
        let is_draw = G::is_draw(&mv);
        let is_final = is_draw || self.game.is_computers(&mv);
        let mut chance = Chance::for_draw(self.seed, self.draws);
        let played = self
            .game
            .play(mv, &mut chance)
            .map_err(RecordError::refused)?;
        self.moves.push(played.completed);
        self.draws += u64::from(is_draw);
        if is_final {
            self.final_moves = self.moves.len();
        }
        Ok(played.events)
    }

    /// Whether `play` would accept all of these moves, one after the other.
    pub fn check(&self, moves: &[G::Move]) -> Result<(), G::Error> {
        let (mut game, mut draws) = (self.game.clone(), self.draws);
        for mv in moves {
            game.play(mv.clone(), &mut Chance::for_draw(self.seed, draws))?;
            draws += u64::from(G::is_draw(mv));
        }
        Ok(())
    }

    /// The record as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut earlier = Self::from_opening(self.seed, self.opening.clone(), self.setup.clone());
        for mv in self.moves.iter().take(count) {
            earlier.play(mv.clone()).expect("the move was legal before");
        }
        earlier
    }

    /// Everything that has happened, played again from the start.
    pub fn events(&self) -> impl Iterator<Item = G::Event> {
        let mut game = self.opening.clone();
        // Complete moves leave nothing to chance.
        let mut unused = Chance::for_draw(0, 0);
        self.moves.iter().flat_map(move |mv| {
            let played = game.play(mv.clone(), &mut unused);
            played.expect("the move was legal before").events
        })
    }

    fn header(&self) -> Header<&G::Setup> {
        Header {
            parlor: FORMAT_VERSION,
            game: G::ID,
            seed: self.seed,
            setup: &self.setup,
        }
    }
}

/// A record of any game, for saving, the history and the command line.
pub trait AnyRecord: Any + Send {
    fn game_id(&self) -> GameId;
    fn seed(&self) -> u32;
    fn move_count(&self) -> usize;
    /// Whether there is more to it than an opening move, such as seating the first player.
    fn is_played(&self) -> bool;
    fn is_over(&self) -> bool;
    fn play_line(&mut self, line: &[u8]) -> Result<(), RecordError>;
    fn header_json(&self) -> Value;
    fn last_move_json(&self) -> Value;
    fn state_json(&self, with_odds: bool) -> Value;
    /// The lines of the moves from `first` on.
    fn move_lines(&self, first: usize) -> Vec<u8>;
    /// The whole file.
    fn to_bytes(&self) -> Vec<u8>;
    fn tally(&self) -> Tally;
}

impl dyn AnyRecord {
    pub fn downcast<G: Game>(self: Box<Self>) -> Option<Record<G>> {
        (self as Box<dyn Any>).downcast().ok().map(|record| *record)
    }

    pub fn downcast_ref<G: Game>(&self) -> Option<&Record<G>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Coached> AnyRecord for Record<G> {
    fn game_id(&self) -> GameId {
        G::ID
    }

    fn seed(&self) -> u32 {
        self.seed
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn is_played(&self) -> bool {
        self.draws > 0 || self.moves.len() > 1
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn play_line(&mut self, line: &[u8]) -> Result<(), RecordError> {
        let mv = match format::parse(line) {
            Ok(mv) => mv,
            Err(_) if format::is_auto(line)? => {
                let choice = self.game.auto_move(&mut self.computer_chance());
                choice.ok_or(RecordError::NoAutoMove)?
            }
            Err(error) => return Err(error),
        };
        self.play(mv).map(drop)
    }

    fn header_json(&self) -> Value {
        format::to_json(&self.header())
    }

    fn last_move_json(&self) -> Value {
        format::to_json(&self.moves.last())
    }

    fn state_json(&self, with_odds: bool) -> Value {
        let mut state = self.game.report();
        state["over"] = self.game.is_over().into();
        if with_odds {
            self.game.add_odds(&mut state);
        }
        state
    }

    fn move_lines(&self, first: usize) -> Vec<u8> {
        let mut text = Vec::new();
        for mv in &self.moves[first..] {
            format::write_line(mv, &mut text);
        }
        text
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut text = Vec::new();
        format::write_line(&self.header(), &mut text);
        text.append(&mut self.move_lines(0));
        text
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.events().for_each(|event| G::tally(&event, &mut tally));
        tally
    }
}
