use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Chance, Player, Tally};

/// The most that a bank or a player can start with, and the most chips on one spot.
pub const MAX_STAKE: u64 = 1_000_000_000;

/// A game's state and the rules that change it.
///
/// A state holds no log of the past, so that cloning it costs the same at any move.
pub trait Game: Clone + Debug + PartialEq + Send + 'static {
    /// The `game` of a record's header.
    const KEY: &str;

    /// The key of the mode in which Today offers this game, if it does.
    const TODAY: &str = Self::KEY;

    /// False where the seed decides nothing, and so is not shown.
    const HAS_CHANCE: bool = true;

    /// Whether moves seat and unseat players, so that the setup does not name them all.
    const HAS_OPEN_SEATS: bool = false;

    /// The `setup` of a record's header.
    type Setup: Clone + Debug + Serialize + DeserializeOwned + Send;
    /// A line of a record. What chance decides is optional in it.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;
    /// One thing that happened, small enough to be shown or announced by itself.
    type Event: Clone + Debug + Send;
    /// Why a setup or a move was refused. It displays as a translated sentence.
    type Error: Debug + Display + Send;

    fn new(setup: &Self::Setup) -> Result<Self, Self::Error>;

    /// The key of the mode that this setup belongs to. Each mode has a page and a save of its own.
    fn mode(_setup: &Self::Setup) -> &'static str {
        Self::KEY
    }

    /// Makes a move, taking what it leaves open from `chance`. A refusal changes nothing.
    fn play(&mut self, mv: Self::Move, chance: &mut Chance) -> Result<Played<Self>, Self::Error>;

    /// The moves that `play` accepts now, with chance left open. Where a move takes any amount
    /// or name, a few examples stand for all. Empty exactly when the game is over.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn is_over(&self) -> bool;

    /// Who is at the table. Empty in a game whose one player has no name.
    fn seated(&self) -> Vec<Player> {
        Vec::new()
    }

    /// Whether the move is a roll or a deal. Each one uses up a stream of chance, and is final.
    fn is_draw(mv: &Self::Move) -> bool;

    /// Whether the move only gives someone a seat. A table with no other moves has not been played.
    fn is_seating(_mv: &Self::Move) -> bool {
        false
    }

    /// Whether the move, about to be made, is the computer's. Once seen, it is final.
    fn is_computers(&self, _mv: &Self::Move) -> bool {
        false
    }

    /// Whether the moves that led to this state can no longer be taken back. A finished game stays
    /// finished, unless it was played with real dice, where the last entry may be a slip.
    fn is_past_undoing(&self) -> bool {
        self.is_over()
    }

    /// The `state` that `parlor replay` prints, apart from `over`.
    fn report(&self) -> serde_json::Value;

    /// Counts an event toward the lifetime statistics.
    fn tally(event: &Self::Event, tally: &mut Tally);
}

/// An accepted move.
#[derive(Clone, Debug)]
pub struct Played<G: Game> {
    /// The move as it is saved, with everything that chance decided.
    pub completed: G::Move,
    pub events: Vec<G::Event>,
}

/// The most chips or points that a full record can hand on to the one that follows it.
pub const MAX_CARRIED: u64 = 1_000_000_000_000_000_000;
