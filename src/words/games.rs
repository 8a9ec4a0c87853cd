//! What the shared pages say about each game.

use crate::rules::{Game, GameId, Tally};

/// A game's words for the home page, the Rules dialog and Statistics.
pub trait Described: Game {
    /// Where the game stands, in a few words: "1,040 chips · the point is 6".
    fn standing(&self) -> String;

    /// The rules, for someone who has never played.
    fn rules() -> Vec<Section>;

    /// The lifetime figures, from the keys of [`Game::tally`].
    fn figures(tally: &Tally) -> Vec<Figure>;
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
pub struct Figure {
    pub label: String,
    pub value: String,
}

impl Figure {
    pub fn new(label: String, value: String) -> Self {
        Self { label, value }
    }
}

pub fn title(id: GameId) -> String {
    match id {
        GameId::Craps => trc!("game", "Craps"),
        // Translators: a card game in which a hand aims for 42 points.
        GameId::FortyTwo => trc!("game", "Forty-Two"),
        // Translators: a trademark, which stays as it is.
        GameId::Qwixx => trc!("game", "Qwixx"),
        // Translators: a small battle on a grid.
        GameId::Skirmish => trc!("game", "Skirmish"),
        GameId::RockPaperScissors => trc!("game", "Rock Paper Scissors"),
    }
}

pub fn tagline(id: GameId) -> String {
    match id {
        GameId::Craps => tr!("Roll the dice, and see what each bet really costs"),
        GameId::FortyTwo => tr!("Get closer to 42 than the house"),
        GameId::Qwixx => tr!("Cross off numbers, alone or against up to four others"),
        GameId::Skirmish => tr!("Lead a party of heroes against monsters"),
        GameId::RockPaperScissors => tr!("Outguess an opponent that learns your habits"),
    }
}
