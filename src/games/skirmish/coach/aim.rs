//! What the main button does on a hero's turn: attack an enemy, or get closer to one.

use super::odds::mean_damage;
use super::tactics::{approach, close_in};
use crate::games::skirmish::rules::{Skirmish, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// An enemy on a neighboring square.
    Strike { target: usize },
    /// An enemy who can be attacked after a walk.
    Charge { to: Square, target: usize },
    /// Nobody is in reach, and this square is nearer.
    Advance { to: Square },
}

impl Aim {
    /// Keeps to the preferred enemy if it is as near as any other.
    pub fn of(game: &Skirmish, preferred: Option<usize>) -> Option<Self> {
        let actor = game.check_armed().ok()?;
        let fighter = game.fighter(actor);
        let appeal = |target: usize| {
            let (enemy, hp) = (game.fighter(target), f64::from(game.creature(target).hp));
            let worth = mean_damage(enemy, fighter) * (mean_damage(fighter, enemy) / hp).min(1.0);
            if preferred == Some(target) {
                f64::INFINITY
            } else {
                worth
            }
        };
        let by_appeal = |a: &usize, b: &usize| appeal(*a).total_cmp(&appeal(*b));
        if let Some(target) = game.targets().max_by(by_appeal) {
            return Some(Self::Strike { target });
        }
        let enemies = game.members(fighter.side.other());
        let in_reach = enemies.filter_map(|target| Some((target, way_to(game, target)?)));
        match in_reach.max_by(|a, b| by_appeal(&a.0, &b.0)) {
            Some((target, to)) => Some(Self::Charge { to, target }),
            None => close_in(game, fighter.side, game.creature(actor).at?)
                .map(|to| Self::Advance { to }),
        }
    }

    pub fn target(self) -> Option<usize> {
        match self {
            Self::Strike { target } | Self::Charge { target, .. } => Some(target),
            Self::Advance { .. } => None,
        }
    }

    pub fn walk(self) -> Option<Square> {
        match self {
            Self::Strike { .. } => None,
            Self::Charge { to, .. } | Self::Advance { to } => Some(to),
        }
    }
}

/// Where to walk in order to act on an enemy this turn, if that takes a walk and can be done.
pub fn way_to(game: &Skirmish, target: usize) -> Option<Square> {
    let actor = game.check_armed().ok()?;
    let (here, there) = (game.creature(actor).at?, game.creature(target).at?);
    let is_enemy = game.fighter(target).side != game.fighter(actor).side;
    approach(&game.reach(), here, there).filter(|to| is_enemy && *to != here)
}
