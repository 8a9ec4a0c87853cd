//! What a coach finds in a game that has been played.

use std::sync::atomic::AtomicBool;

use super::{AnyRecord, Coached, Game, Record};

/// The most mistakes that are listed, or tried again in one sitting.
pub const MOST_LISTED: usize = 8;

/// Finds and explains the mistakes in a game's records. Anything that takes a flag may be slow, and
/// gives up when the flag is set.
pub trait Analyst<G: Game> {
    fn analyze(&self, record: &Record<G>, canceled: &AtomicBool) -> Option<Analysis>;

    /// Whether what this game's mistakes cost is in points, and can be set beside other games.
    fn has_toll(&self, game: &G) -> bool;

    /// A copy in which the player who erred after so many moves is next.
    fn position(&self, record: &Record<G>, moves_before: usize) -> Record<G> {
        record.truncated(moves_before)
    }

    /// Whether the player has made a whole turn in a copy from `position`.
    fn is_answered(&self, trial: &Record<G>) -> bool;

    /// What is wrong with that turn, if anything.
    fn judge(&self, trial: &Record<G>) -> Option<Mistake>;

    /// Takes the `habit` of a mistake.
    fn habit(&self, key: &str) -> Option<Habit>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// The points that all choices together gave up, in a game that has a toll.
    pub lost: f64,
    /// How the game stood as it went on.
    pub course: Vec<Stand>,
}

/// How a game stood after so many moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Stand {
    pub moves: usize,
    pub value: f64,
    /// The value, and what it measures.
    pub text: String,
}

/// A turn for which the coach knows a better one.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How many of the record's moves came before it.
    pub moves_before: usize,
    /// When it was, and what was done: "Turn 7: Red 7".
    pub title: String,
    /// Asks for a better turn, without giving it away.
    pub task: String,
    /// What it cost and what was better, in sentences.
    pub correction: String,
    /// Why that was better, in one sentence.
    pub reason: String,
    /// It orders the mistakes of one game, or of games that have a toll.
    pub cost: f64,
    /// The cost as a short figure, such as "−4.2", if one figure can say it.
    pub figure: String,
    /// Whether it is too small to be worth trying again.
    pub is_slight: bool,
    /// The key of the kind of mistake that it is, if it is of one.
    pub habit: Option<&'static str>,
}

/// A kind of mistake that a player can make again and again.
pub struct Habit {
    pub name: String,
    pub advice: String,
}

/// A game, and those of its mistakes that are to be tried again.
pub struct Exercises {
    pub record: Box<dyn AnyRecord>,
    pub mistakes: Vec<Mistake>,
}

impl Exercises {
    pub fn of<'a, G: Coached>(
        record: &Record<G>,
        mistakes: impl IntoIterator<Item = &'a Mistake>,
    ) -> Self {
        Self {
            record: Box::new(record.clone()),
            mistakes: mistakes.into_iter().cloned().collect(),
        }
    }
}

impl Mistake {
    pub fn lesson(&self) -> String {
        [&*self.correction, &self.reason].join(" ")
    }
}

impl Analysis {
    pub fn stand_after(&self, moves: usize) -> Option<&Stand> {
        let reached = self.course.partition_point(|stand| stand.moves <= moves);
        self.course.get(reached.saturating_sub(1))
    }

    /// The mistakes that are worth a look, in the order of play.
    pub fn notable(&self) -> impl DoubleEndedIterator<Item = &Mistake> {
        self.mistakes.iter().filter(|mistake| !mistake.is_slight)
    }

    /// The worst of those, the costliest first.
    pub fn costliest(&self) -> Vec<&Mistake> {
        let mut worst = Vec::from_iter(self.notable());
        worst.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        worst.truncate(MOST_LISTED);
        worst
    }
}
