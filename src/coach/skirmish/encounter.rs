//! Picks monsters that a party beats about as often as the player asks.

use super::estimate::Trial;
use super::odds::mean_damage;
use crate::rules::skirmish::{Character, Fighter, Monster, Setup, Skirmish};
use crate::rules::{Chance, Game};

const ATTEMPTS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Fair,
    Deadly,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Fair, Self::Deadly];

    /// The party's share of wins in automatic play.
    pub fn win_rate(self) -> f64 {
        match self {
            Self::Easy => 0.95,
            Self::Fair => 0.70,
            Self::Deadly => 0.30,
        }
    }

    fn tolerance(self) -> f64 {
        match self {
            Self::Easy => 0.015,
            Self::Fair | Self::Deadly => 0.03,
        }
    }
}

/// Tries random bands of monsters, each sized by how the last one fared, until one fits. Failing
/// that, the closest is taken. `None` means that it was canceled, or that there is nobody to fight.
pub fn pick_encounter(
    size: u8,
    party: &[Character],
    bestiary: &[Monster],
    difficulty: Difficulty,
    chance: &mut Chance,
    is_canceled: &dyn Fn() -> bool,
) -> Option<Vec<Monster>> {
    let heroes: Vec<_> = party.iter().map(Fighter::from).collect();
    let mut kinds: Vec<_> = bestiary.iter().map(|m| (weight(m, &heroes), m)).collect();
    kinds.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (goal, tolerance) = (difficulty.win_rate(), difficulty.tolerance());
    let mut budget = party.len() as f64 * 0.9;
    let mut closest = (f64::INFINITY, None);
    for attempt in 0..ATTEMPTS {
        let setup = Setup {
            size,
            party: party.to_vec(),
            monsters: muster(
                &kinds,
                budget,
                party.len() + 2 + attempt as usize / 10,
                chance,
            ),
        };
        let game = Skirmish::new(&setup).ok()?;
        let mut trial = Trial::new(&game, chance.word());
        let (miss, doubt) = loop {
            if is_canceled() {
                return None;
            }
            trial.play_batch();
            let miss = (trial.win_rate() - goal).abs();
            let doubt = (goal * (1.0 - goal) / trial.fights() as f64).sqrt();
            if trial.is_complete() || miss > tolerance + 1.5 * doubt {
                break (miss, doubt);
            }
        };
        if trial.is_complete() && miss <= tolerance {
            return Some(setup.monsters);
        }
        if miss + doubt < closest.0 {
            closest = (miss + doubt, Some(setup.monsters));
        }
        let pace = 0.02 + 0.1 / f64::from(attempt + 1);
        budget *= (pace * (log_odds(trial.win_rate()) - log_odds(goal))).exp();
    }
    closest.1
}

fn log_odds(share: f64) -> f64 {
    let share = share.clamp(0.01, 0.995);
    (share / (1.0 - share)).ln()
}

/// Roughly how many of these heroes the monster is a match for. By Lanchester's square law, that
/// is the root of how much longer it lasts in a duel, and such weights add up.
fn weight(monster: &Monster, heroes: &[Fighter]) -> f64 {
    let monster = Fighter::from(monster);
    let blows_to_fell = |target: &Fighter, attacker| {
        (f64::from(target.max_hp) / mean_damage(attacker, target)).max(1.0)
    };
    let duel = |hero| (blows_to_fell(&monster, hero) / blows_to_fell(hero, &monster)).sqrt();
    heroes.iter().map(duel).sum::<f64>() / heroes.len() as f64
}

/// A random band of about the given weight, from kinds that are sorted heaviest first. It has
/// more than `most` members only if fewer are too light, since small fights are brisker.
fn muster(
    kinds: &[(f64, &Monster)],
    budget: f64,
    most: usize,
    chance: &mut Chance,
) -> Vec<Monster> {
    let Some((heaviest, _)) = kinds.first() else {
        return Vec::new();
    };
    let fewest = (budget / heaviest).ceil() as usize;
    let count = (fewest.saturating_add(chance.below(most))).clamp(1, Setup::MAX_MONSTERS);
    let (mut left, mut band) = (budget, Vec::new());
    for places in (1..=count).rev() {
        let spread = if places == 1 {
            1.0
        } else {
            0.5 + chance.below(100) as f64 / 80.0
        };
        let wanted = left / places as f64 * spread;
        let distance = |kind: &usize| (kinds[*kind].0 - wanted).abs();
        let nearest = (0..kinds.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(kind) = nearest.filter(|kind| band.is_empty() || kinds[*kind].0 < 2.0 * left) {
            left -= kinds[kind].0;
            band.push(kind);
        }
    }
    band.sort_unstable();
    band.into_iter().map(|kind| kinds[kind].1.clone()).collect()
}
