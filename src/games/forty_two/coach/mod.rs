//! The odds of a hand, and the choice of a stake in a match.

#[cfg(feature = "bench")]
pub mod bench;
mod odds;
mod playout;
mod shoe;
mod styles;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use crate::engine::{Chance, Coached, Level, to_f64};
use crate::games::forty_two::rules::{FortyTwo, Move};
pub use odds::{chances, chances_against};
use playout::Outlook;
pub use playout::{Estimate, ROUND_STAKES};
use styles::Style;

/// How many hands are imagined for one of Hard's stakes, and for a hint, whose figures are on show.
const HARD_HANDS: usize = 30_000;
const HINT_HANDS: usize = 150_000;

impl Coached for FortyTwo {
    fn auto_move(&self, chance: &mut Chance) -> Option<Move> {
        if self.progress().is_some() && self.is_house_due() {
            return Some(Move::House { cards: None });
        }
        let player = self.next_player()?;
        let name = player.name.clone();
        if player.bet > 0 {
            return Some(Move::Deal { name, cards: None });
        }
        let amount = match player.computer {
            None => hint(self, chance)?.best.stake,
            Some(Level::Hard) => hards_stake(&Outlook::of(self)?, chance)?,
            Some(_) => Outlook::of(self)?.stake_in(Style::of(player), chance.word() as u8),
        };
        Some(Move::Bet { name, amount })
    }

    fn add_odds(&self, report: &mut Value) {
        for (seat, player) in self.players().iter().enumerate() {
            if let Some(result) = player.result {
                let [win, draw, loss] = chances(result, self.deck()).map(to_f64);
                report["players"][seat]["odds"] = json!({"win": win, "draw": draw, "loss": loss});
            }
        }
    }
}

pub struct Hint {
    pub best: Estimate,
    /// The round stakes and the best one, the smallest first.
    pub choices: Vec<Estimate>,
}

/// Advice for the player of a match whose turn it is.
pub fn hint(game: &FortyTwo, chance: &mut Chance) -> Option<Hint> {
    let (outlook, player) = (Outlook::of(game)?, game.next_player()?);
    let mut choices = outlook.estimates(outlook.trials_for(HINT_HANDS), chance);
    let best = best_of(&choices)?;
    let round_stakes = ROUND_STAKES.map(|stake| game.nearest_stake(player, stake));
    choices.retain(|choice| *choice == best || round_stakes.contains(&choice.stake));
    Some(Hint { best, choices })
}

/// The rule of thumb's stake, unless another does better by more than the estimates' noise.
fn hards_stake(outlook: &Outlook, chance: &mut Chance) -> Option<u64> {
    let (trials, usual) = (
        outlook.trials_for(HARD_HANDS),
        outlook.stake_in(Style::Shrewd, 0),
    );
    let mut estimates = outlook.estimates(trials, chance);
    let usual = estimates
        .iter_mut()
        .find(|estimate| estimate.stake == usual)?;
    usual.chance += 0.3 / (trials as f64).sqrt();
    Some(best_of(&estimates)?.stake)
}

/// Of equally good stakes, the smallest.
fn best_of(estimates: &[Estimate]) -> Option<Estimate> {
    let largest_first = estimates.iter().rev().copied();
    largest_first.max_by(|a, b| a.chance.total_cmp(&b.chance))
}
