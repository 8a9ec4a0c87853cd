//! How the computer fights, for monsters and heroes alike.

use super::odds::{disarm_chance, mean_damage};
use crate::engine::Chance;
use crate::games::skirmish::rules::{
    Area, DISARMED_TURNS, Error, Move, Reach, Side, Skirmish, Square,
};

/// How many times better than an attack a disarm must look. A disarm is overrated, since
/// the target may fall, or find nobody in reach, before it has missed two actions.
fn disarm_margin(side: Side) -> f64 {
    match side {
        Side::Party => 1.5,
        // A lower value would let a crowd win more often, but keep the heroes disarmed on most turns.
        Side::Monsters => 4.0,
    }
}

/// What the creatures of one fight can do to each other.
pub struct Tactics {
    /// By attacker and then by target.
    matchups: Vec<Vec<Matchup>>,
    /// The damage that each creature deals in a turn, on average over its enemies.
    threats: Vec<f64>,
}

#[derive(Clone, Copy, Default)]
struct Matchup {
    damage: f64,
    disarm: f64,
}

impl Tactics {
    pub fn new(game: &Skirmish) -> Self {
        let fighters = game.fighters();
        let (mut matchups, mut threats) = (Vec::new(), Vec::new());
        for attacker in fighters {
            let enemies = game.members(attacker.side.other());
            let mut row = vec![Matchup::default(); fighters.len()];
            for target in enemies.clone() {
                row[target] = Matchup {
                    damage: mean_damage(attacker, &fighters[target]),
                    disarm: disarm_chance(attacker, &fighters[target]),
                };
            }
            threats.push(row.iter().map(|pair| pair.damage).sum::<f64>() / enemies.len() as f64);
            matchups.push(row);
        }
        Self { matchups, threats }
    }

    /// The next move of whoever is to move, unless the fight is over.
    pub fn choose(&self, game: &Skirmish) -> Option<Move> {
        let actor = match game.check_turn() {
            Ok(actor) => actor,
            Err(Error::NotBegun) => return Some(Move::BEGIN),
            Err(_) => return None,
        };
        let (side, here) = (game.fighter(actor).side, game.creature(actor).at?);
        let walk = |to| Move::Walk { to };
        let mv = match game.check_armed() {
            Ok(_) => self
                .engage(game, actor, here)
                .or_else(|| close_in(game, side, here).map(walk)),
            Err(Error::Disarmed) => None,
            Err(_) => make_room(game, side, here).map(walk),
        };
        Some(mv.unwrap_or(Move::END_TURN))
    }

    /// The moves that would make up the rest of this turn, as far as its first roll.
    pub fn plan(&self, game: &Skirmish) -> Vec<Move> {
        let mut plan = Vec::from_iter(self.choose(game));
        if let Some(mut walk @ Move::Walk { .. }) = plan.first().cloned() {
            let mut later = game.clone();
            let mut unused = Chance::for_draw(0, 0);
            if later.apply(&mut walk, &mut unused, &mut drop).is_ok() {
                plan.extend(self.plan(&later));
            }
        }
        plan
    }

    /// The best action against an enemy in reach, or the walk that leads to it.
    fn engage(&self, game: &Skirmish, actor: usize, here: Square) -> Option<Move> {
        let mut reach = None;
        // Most turns are spent next to the best target, and need no search for a way.
        let mut passed_over = 0_u64;
        loop {
            let (action, target, there) = self.best_action(game, actor, passed_over)?;
            if here.distance(there) == 1 {
                return Some(action);
            }
            if here.distance(there) <= game.steps() + 1 {
                let reach = reach.get_or_insert_with(|| game.reach());
                if let Some(to) = approach(reach, here, there) {
                    return Some(Move::Walk { to });
                }
            }
            passed_over |= 1 << target;
        }
    }

    /// Attacks go to the enemy that deals the most damage for the blows it takes to fell it. A
    /// disarm is better if it takes a larger share of the enemy's damage than an attack is of ours.
    fn best_action(
        &self,
        game: &Skirmish,
        actor: usize,
        passed_over: u64,
    ) -> Option<(Move, usize, Square)> {
        let side = game.fighter(actor).side;
        let strength = |side| -> f64 { game.on_board(side).map(|(c, _)| self.threats[c]).sum() };
        let (ours, theirs) = (strength(side), strength(side.other()));
        let (mut attack, mut best_attack) = (None, 0.0);
        let (mut disarm, mut best_disarm) =
            (None, disarm_margin(side) * self.threats[actor] / ours);
        for (target, there) in game.on_board(side.other()) {
            if passed_over >> target & 1 == 1 {
                continue;
            }
            let (creature, matchup) = (game.creature(target), self.matchups[actor][target]);
            let (hp, threat) = (f64::from(creature.hp), self.threats[target]);
            let attack_value = threat * (matchup.damage / hp).min(1.0);
            if attack_value > best_attack {
                (attack, best_attack) = (Some((target, there)), attack_value);
            }
            let turns_lost = (hp / ours).min(DISARMED_TURNS.into());
            let disarm_value = matchup.disarm * turns_lost * threat / theirs;
            if creature.disarmed == 0 && disarm_value > best_disarm {
                (disarm, best_disarm) = (Some((target, there)), disarm_value);
            }
        }
        let disarm = disarm.map(|(target, there)| (Move::disarm(target), target, there));
        disarm.or(attack.map(|(target, there)| (Move::attack(target), target, there)))
    }
}

/// The cheapest square in reach from which to act on a creature.
pub(super) fn approach(reach: &Reach, here: Square, there: Square) -> Option<Square> {
    let area = reach.area();
    area.around(there)
        .min_by_key(|square| (reach.cost(*square), square.beeline(here)))
}

/// The square in reach that is fewest free steps from an enemy, if that is any nearer.
pub(super) fn close_in(game: &Skirmish, side: Side, here: Square) -> Option<Square> {
    if game.steps() == 0 {
        return None;
    }
    let enemies = || game.on_board(side.other()).map(|(_, there)| there);
    let (reach, open) = (game.reach().area(), game.free() | Area::from_iter([here]));
    let mut near = Area::from_iter(enemies());
    while (near & reach).is_empty() {
        let wider = near | (near.grown() & open);
        // With every way blocked, wait as close by as possible.
        near = if wider == near { reach } else { wider };
    }
    let gap = |square: Square| enemies().map(|there| square.beeline(there)).min();
    let choices = (near & reach).squares();
    let to = choices.min_by_key(|square| (gap(*square), *square != here))?;
    (to != here).then_some(to)
}

/// After acting, steps back from a surrounded enemy, so that a waiting ally gets its turn too.
fn make_room(game: &Skirmish, side: Side, here: Square) -> Option<Square> {
    let (free, enemies) = (game.free(), || game.on_board(side.other()));
    let is_surrounded = |there| free.around(there).next().is_none();
    if !enemies().any(|(_, there)| here.distance(there) == 1 && is_surrounded(there)) {
        return None;
    }
    let front = Area::from_iter(enemies().map(|(_, there)| there)).grown();
    if game.on_board(side).all(|(_, ally)| front.contains(ally)) {
        return None;
    }
    // Two steps back, where there is room, leaves the way in open.
    let behind = (game.reach().area() - front).squares();
    behind.min_by_key(|square| (square.distance(here).abs_diff(2), square.beeline(here)))
}
