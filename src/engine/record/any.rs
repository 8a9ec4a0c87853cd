//! The face that a record shows to code that does not know its game.

use std::any::Any;

use serde_json::Value;

use super::Record;
use super::renaming::Renaming;
use crate::engine::format::{self, Header};
use crate::engine::{Coached, FORMAT_VERSION, Game, Marks, Player, RecordError};

/// A record of any game, for saving, the history and the command line.
pub trait AnyRecord: Any + Send {
    /// The `game` of its header.
    fn game_key(&self) -> &'static str;
    fn mode(&self) -> &'static str;
    fn version(&self) -> u64;
    fn marks(&self) -> Marks;
    fn set_marks(&mut self, marks: Marks);
    fn seed(&self) -> u32;
    fn move_count(&self) -> usize;
    /// Whether there is more to it than an opening move, or than seating the players.
    fn is_played(&self) -> bool;
    fn is_over(&self) -> bool;
    fn has_open_seats(&self) -> bool;
    /// Everyone who has been at the table.
    fn all_players(&self) -> Vec<Player>;
    fn with_names(&self, renaming: Renaming) -> Option<Box<dyn AnyRecord>>;
    fn play_line(&mut self, line: &[u8]) -> Result<(), RecordError>;
    fn header_json(&self) -> Value;
    fn last_move_json(&self) -> Value;
    fn legal_moves_json(&self) -> Value;
    fn state_json(&self, with_odds: bool) -> Value;
    /// The lines of the moves from `first` on.
    fn move_lines(&self, first: usize) -> Vec<u8>;
    /// The whole file.
    fn to_bytes(&self) -> Vec<u8>;
}

impl dyn AnyRecord {
    /// Whether this is the same game as the other, with or without further moves.
    pub fn continues(&self, other: &dyn AnyRecord) -> bool {
        (self.game_key(), self.seed()) == (other.game_key(), other.seed())
            && self.header_json()["setup"] == other.header_json()["setup"]
            && self.move_lines(0).starts_with(&other.move_lines(0))
    }

    /// Whether it was opened or continued from another game, and has no move of its own.
    pub fn is_untouched_copy(&self) -> bool {
        self.marks().copied == Some(self.move_count())
    }

    pub fn downcast<G: Game>(self: Box<Self>) -> Option<Record<G>> {
        (self as Box<dyn Any>).downcast().ok().map(|record| *record)
    }

    pub fn downcast_ref<G: Game>(&self) -> Option<&Record<G>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Coached> AnyRecord for Record<G> {
    fn game_key(&self) -> &'static str {
        G::KEY
    }

    fn mode(&self) -> &'static str {
        if self.marks.is_todays() {
            G::TODAY
        } else {
            G::mode(&self.setup)
        }
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn set_marks(&mut self, marks: Marks) {
        // An older Parlor would take the marks for damage.
        if !marks.is_empty() {
            self.version = FORMAT_VERSION;
        }
        self.marks = marks;
    }

    fn version(&self) -> u64 {
        self.version
    }

    fn seed(&self) -> u32 {
        self.seed
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn is_played(&self) -> bool {
        self.now.draws > 0 || self.moves.len() > 1 && !self.moves.iter().all(G::is_seating)
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn has_open_seats(&self) -> bool {
        G::HAS_OPEN_SEATS
    }

    fn all_players(&self) -> Vec<Player> {
        let mut all = self.opening().seated();
        if G::HAS_OPEN_SEATS {
            self.walk(|_, _, game| {
                for player in game.seated() {
                    if !all.contains(&player) {
                        all.push(player);
                    }
                }
            });
        }
        all
    }

    fn with_names(&self, renaming: Renaming) -> Option<Box<dyn AnyRecord>> {
        Some(Box::new(self.renamed(renaming).ok()?))
    }

    fn play_line(&mut self, line: &[u8]) -> Result<(), RecordError> {
        let mv = match format::parse(line) {
            Ok(mv) => mv,
            Err(_) if format::is_auto(line)? => {
                let choice = self.game().auto_move(&mut self.computer_chance());
                choice.ok_or(RecordError::NoAutoMove)?
            }
            Err(error) => return Err(error),
        };
        let mut chance = self.computer_chance();
        let mv = self.now.game.complete(mv, &mut self.notebook, &mut chance);
        self.play(mv).map(drop)
    }

    fn header_json(&self) -> Value {
        format::to_json(&self.header())
    }

    fn last_move_json(&self) -> Value {
        format::to_json(&self.moves.last())
    }

    fn legal_moves_json(&self) -> Value {
        format::to_json(&self.game().legal_moves())
    }

    fn state_json(&self, with_odds: bool) -> Value {
        let mut state = self.game().report();
        state["over"] = self.game().is_over().into();
        if with_odds {
            self.game().add_odds(&mut state);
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
}

impl<G: Game> Record<G> {
    fn header(&self) -> Header<&G::Setup> {
        Header {
            parlor: self.version,
            game: G::KEY.to_owned(),
            seed: self.seed,
            setup: &self.setup,
            marks: self.marks,
        }
    }
}
