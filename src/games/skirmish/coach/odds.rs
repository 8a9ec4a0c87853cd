//! The chances of an action, counted over every roll by the rules that decide it.

use crate::games::skirmish::rules::Fighter;

pub fn hit_chance(attacker: &Fighter, target: &Fighter) -> f64 {
    let hits = (1..=20).filter(|d20| attacker.hits(target, *d20));
    hits.count() as f64 / 20.0
}

pub fn disarm_chance(attacker: &Fighter, target: &Fighter) -> f64 {
    let rolls = (1..=20).flat_map(|own| (1..=20).map(move |theirs| [own, theirs]));
    rolls.filter(|d20| attacker.disarms(target, *d20)).count() as f64 / 400.0
}

/// The mean damage of an attack, misses included. Several dice are taken as one wide die.
pub(super) fn mean_damage(attacker: &Fighter, target: &Fighter) -> f64 {
    let sums = attacker.damage.sums();
    let total: i32 = sums.clone().map(|sum| attacker.deals(sum)).sum();
    hit_chance(attacker, target) * f64::from(total) / sums.count() as f64
}
