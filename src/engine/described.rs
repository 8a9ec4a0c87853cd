//! What the shared pages say about each game.

use super::{Analyst, Game, Tally, Unit};

/// A game's words for the home page, the Rules dialog and Statistics.
pub trait Described: Game {
    /// Set if the coach can find and explain mistakes.
    const ANALYST: Option<&dyn Analyst<Self>> = None;

    /// Where the game stands, in a few words: "1,040 chips · the point is 6".
    fn standing(&self) -> String;

    /// All that a player needs to know of how things stand, for the key that says so aloud. Each line
    /// becomes a sentence.
    fn full_standing(&self) -> String {
        self.standing()
    }

    /// The rules, for someone who has never played.
    fn rules() -> Vec<Section>;

    /// The lifetime figures, from the keys of [`Game::tally`].
    fn figures(tally: &Tally) -> Vec<Statistic>;

    /// Whether a past game pauses here, after this move: at the end of a turn, a roll or a round.
    fn ends_step(&self, mv: &Self::Move) -> bool {
        Self::is_draw(mv)
    }

    /// A sentence or two on the events of the step that led to this state. Where there is nothing
    /// to tell, the standing is shown instead.
    fn caption(&self, events: &[Self::Event]) -> Option<String>;

    /// How long a game of so many steps is: "12 rolls".
    fn length(&self, steps: usize) -> String {
        // Translators: a player's turns in a game.
        trn!("{n} turn", "{n} turns", steps)
    }

    /// The names of those who play, for the history and its search.
    fn player_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// The people who won a finished game against others.
    fn winner_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// What this game adds to the personal bests and the trend. Empty if it is too early to count.
    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }
}

/// Sets facts side by side, for a caption. `None` if there are none.
pub fn side_by_side(facts: impl IntoIterator<Item = String>) -> Option<String> {
    let facts = Vec::from_iter(facts);
    (!facts.is_empty()).then(|| facts.join(" · "))
}

/// One person's result in one game. Higher is better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// `None` where the player has no name.
    pub player: Option<String>,
    /// What was measured, in words. Only scores of the same measure are compared: "Solo score, Practice".
    pub measure: String,
    pub unit: Unit,
    pub value: i64,
}

pub struct Section {
    pub heading: String,
    pub body: String,
}

impl Section {
    pub fn new(heading: String, body: String) -> Self {
        Self { heading, body }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistic {
    pub label: String,
    pub value: String,
}

impl Statistic {
    pub fn new(label: String, value: String) -> Self {
        Self { label, value }
    }
}
