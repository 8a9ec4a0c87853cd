//! Mastermind, and what a player's last rounds say about their habits.

#[cfg(feature = "bench")]
pub mod bench;
mod habits;
mod mastermind;
#[cfg(any(test, feature = "bench"))]
mod people;
#[cfg(test)]
mod tests;

use crate::engine::{Chance, Coached, Notebook};
use crate::games::rock_paper_scissors::rules::{Move, RockPaperScissors, StrategyName};
pub use habits::{FEWEST_ROUNDS, Finding, Habits, Lead, Pattern, Step};
use mastermind::Mind;

impl Coached for RockPaperScissors {
    fn complete(&self, mv: Move, notebook: &mut Notebook, chance: &mut Chance) -> Move {
        match mv {
            Move::Throw {
                player,
                computer: None,
                strategy: None,
                forecast: None,
            } if self.faces_mastermind() => {
                let (throw, forecast) = notebook.open::<Mind>().choose(self.recent(), chance);
                Move::Throw {
                    player,
                    computer: Some(throw),
                    strategy: Some(StrategyName::Mastermind),
                    forecast: Some(forecast),
                }
            }
            _ => mv,
        }
    }
}

/// Whether Mastermind has so much to learn before its next throw that the wait would show.
pub fn has_much_to_learn(game: &RockPaperScissors, notebook: &mut Notebook) -> bool {
    game.faces_mastermind() && notebook.open::<Mind>().unlearned(game.recent()) > 100
}

/// A notebook in which Mastermind has learned all that it remembers of the game.
pub fn study(game: &RockPaperScissors) -> Notebook {
    let mut notebook = Notebook::default();
    notebook.open::<Mind>().catch_up(game.recent());
    notebook
}
