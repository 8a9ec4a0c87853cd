//! Picks monsters that a party beats about as often as the player asks.

use strum::VariantArray;

use super::estimate::Trial;
use super::odds::mean_damage;
use crate::engine::{Chance, Game};
use crate::games::heroes::rules::{Character, Monster};
use crate::games::skirmish::rules::{Fighter, Setup, Skirmish};

const SEARCHES: usize = 6;
/// How many bands one search plays. A band is the group of monsters in one fight.
const ATTEMPTS: usize = 50;
/// Each of the first attempts draws this many bands, and takes the one that is quickest to fight.
const BANDS_PER_ATTEMPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Difficulty {
    Easy,
    Fair,
    Deadly,
}

impl Difficulty {
    #[cfg(any(test, feature = "bench"))]
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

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

/// `None` means that it was canceled, or that there is nobody to fight.
pub fn pick_encounter(
    size: u8,
    party: &[Character],
    bestiary: &[Monster],
    difficulty: Difficulty,
    chance: &mut Chance,
    is_canceled: &dyn Fn() -> bool,
) -> Option<Vec<Monster>> {
    let search = Search {
        size,
        party,
        difficulty,
        seed: chance.word(),
        is_canceled,
    };
    let mut found: Vec<Candidate> = Vec::new();
    while found.len() < SEARCHES && !found.iter().any(|candidate| candidate.fits) {
        found.push(search.adjust_health(search.try_bands(bestiary, chance)?)?);
    }
    Some(closest(found)?.monsters)
}

struct Search<'a> {
    size: u8,
    party: &'a [Character],
    difficulty: Difficulty,
    seed: u32,
    is_canceled: &'a dyn Fn() -> bool,
}

#[derive(Clone)]
struct Candidate {
    monsters: Vec<Monster>,
    win_rate: f64,
    /// How far from the goal its true win rate may well be.
    miss: f64,
    fits: bool,
}

impl Search<'_> {
    /// Tries random bands, each sized by how the last one fared, for one that fits or comes close.
    fn try_bands(&self, bestiary: &[Monster], chance: &mut Chance) -> Option<Candidate> {
        let heroes: Vec<_> = self.party.iter().map(Fighter::from).collect();
        let mut kinds: Vec<_> = bestiary.iter().map(|m| Kind::new(m, &heroes)).collect();
        kinds.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let (mut budget, mut tried) = (heroes.len() as f64 * 0.9, Vec::new());
        for attempt in 1..=ATTEMPTS {
            // Later attempts are less choosy, so as to try other kinds of band.
            let choice = 1 + BANDS_PER_ATTEMPT * (ATTEMPTS - attempt) / ATTEMPTS;
            let bands = (0..choice).map(|_| muster(&kinds, budget, heroes.len(), chance));
            let band = bands.min_by(|a, b| slowness(a).total_cmp(&slowness(b)))?;
            let candidate = self.judge(band.iter().map(|kind| kind.monster.clone()).collect())?;
            if candidate.fits {
                return Some(candidate);
            }
            let surplus = log_odds(candidate.win_rate) - log_odds(self.difficulty.win_rate());
            budget *= (surplus * (0.03 + 0.1 / attempt as f64)).exp();
            tried.push(candidate);
        }
        closest(tried)
    }

    /// For a weak party, one monster more or less is too big a step, so hit points make up the rest.
    fn adjust_health(&self, band: Candidate) -> Option<Candidate> {
        let (mut closest, mut scale, mut step) = (band.clone(), 0.0, 1.0);
        let mut win_rate = band.win_rate;
        while !closest.fits && step > 0.01 {
            scale += step * (win_rate - self.difficulty.win_rate()).signum();
            step *= 0.6;
            let mut monsters = band.monsters.clone();
            // Rounding errors are carried to the next monster, so the total can change by single hit points.
            let mut carried = 0.5;
            for monster in &mut monsters {
                let hp = f64::from(monster.hp) * scale.exp2() + carried;
                monster.hp = (hp as i32).clamp(*Monster::HP.start(), *Monster::HP.end());
                carried = hp.fract();
            }
            let candidate = self.judge(monsters)?;
            win_rate = candidate.win_rate;
            if candidate.fits || candidate.miss < closest.miss {
                closest = candidate;
            }
        }
        Some(closest)
    }

    /// Plays a band until it is known to fit, or is unlikely to.
    fn judge(&self, monsters: Vec<Monster>) -> Option<Candidate> {
        let (size, party) = (self.size, self.party.to_vec());
        let setup = Setup {
            size,
            party,
            monsters,
        };
        let (goal, tolerance) = (self.difficulty.win_rate(), self.difficulty.tolerance());
        let game = Skirmish::new(&setup).ok()?;
        let mut trial = Trial::new(&game, self.seed);
        while !(self.is_canceled)() {
            trial.play_batch();
            let gap = (trial.win_rate() - goal).abs();
            let doubt = (goal * (1.0 - goal) / trial.fights() as f64).sqrt();
            if trial.is_complete() || gap > tolerance + 1.5 * doubt {
                return Some(Candidate {
                    monsters: setup.monsters,
                    win_rate: trial.win_rate(),
                    miss: gap + doubt,
                    fits: gap <= tolerance,
                });
            }
        }
        None
    }
}

fn closest(candidates: Vec<Candidate>) -> Option<Candidate> {
    candidates
        .into_iter()
        .min_by(|a, b| a.miss.total_cmp(&b.miss))
}

fn log_odds(share: f64) -> f64 {
    let share = share.clamp(0.01, 0.995);
    (share / (1.0 - share)).ln()
}

/// A kind of monster, as it compares with one party.
struct Kind<'a> {
    monster: &'a Monster,
    /// Roughly how many heroes it is a match for. By Lanchester's square law, that is the root of
    /// how much longer it lasts in a duel, and such weights add up.
    weight: f64,
    /// The attacks that it takes to fell it.
    blows: f64,
}

impl<'a> Kind<'a> {
    fn new(monster: &'a Monster, heroes: &[Fighter]) -> Self {
        let blows_to_fell = |target: &Fighter, attacker: &Fighter| {
            (f64::from(target.max_hp) / mean_damage(attacker, target)).max(1.0)
        };
        let (fighter, mut weight, mut blows) = (Fighter::from(monster), 0.0, 0.0);
        for hero in heroes {
            let lasts = blows_to_fell(&fighter, hero);
            weight += (lasts / blows_to_fell(hero, &fighter)).sqrt() / heroes.len() as f64;
            blows += lasts / heroes.len() as f64;
        }
        Self {
            monster,
            weight,
            blows,
        }
    }
}

/// The attacks that it takes to fell a band, for the challenge that it gives.
fn slowness(band: &[&Kind]) -> f64 {
    let total = |figure: fn(&&Kind) -> f64| band.iter().map(figure).sum::<f64>();
    total(|kind| kind.blows) / total(|kind| kind.weight)
}

/// A random band of about the given weight, from kinds that are sorted heaviest first. It has few
/// more members than there are heroes, unless it needs them.
fn muster<'a>(
    kinds: &'a [Kind],
    budget: f64,
    heroes: usize,
    chance: &mut Chance,
) -> Vec<&'a Kind<'a>> {
    let fewest = kinds
        .first()
        .map_or(0.0, |heaviest| (budget / heaviest.weight).ceil()) as usize;
    let count = fewest
        .saturating_add(chance.below(heroes + 2))
        .clamp(1, Setup::MAX_MONSTERS);
    let (mut left, mut band) = (budget, Vec::new());
    for places in (1..=count).rev() {
        let spread = match places {
            1 => 1.0,
            // A leader, who may outweigh the rest.
            _ if places == count => 0.5 + (chance.below(100) * count) as f64 / 160.0,
            _ => 0.5 + chance.below(100) as f64 / 80.0,
        };
        let distance = |kind: &Kind| (kind.weight - left / places as f64 * spread).abs();
        let nearest = kinds
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(kind) = nearest.filter(|kind| band.is_empty() || kind.weight < 2.0 * left) {
            left -= kind.weight;
            band.push(kind);
        }
    }
    band.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    band
}
