//! What a player can do, and how likely it is to work.

use super::{creature_name, square_name};
use crate::games::heroes::rules::Weapon;
use crate::games::heroes::text::{dice, weapon_name};
use crate::games::skirmish::coach::{disarm_chance, hit_chance};
use crate::games::skirmish::rules::{Fighter, Move, Skirmish};
use crate::i18n::numbers::{percent, whole};
use crate::i18n::translate::isolated;

pub fn attack_odds(attacker: &Fighter, target: &Fighter) -> String {
    tr!(
        // Translators: an attack's chance to hit and its damage, as in "65% for 3–12". Keep it short.
        "{chance} for {damage}",
        chance = percent(hit_chance(attacker, target), 0),
        damage = damage_range(attacker)
    )
}

pub fn disarm_odds(attacker: &Fighter, target: &Fighter) -> String {
    tr!(
        // Translators: the chance that a disarm works, as in "52% chance". Keep it short.
        "{chance} chance",
        chance = percent(disarm_chance(attacker, target), 0)
    )
}

pub fn damage_range(fighter: &Fighter) -> String {
    match fighter.damage_range().into_inner() {
        (least, most) if least == most => whole(least),
        // Translators: a range of numbers, as in "3–12".
        (least, most) => trc!("range", "{least}–{most}", least = least, most = most),
    }
}

/// Even 0 has its sign, as in "+0 to hit".
pub fn bonus(added: i32) -> String {
    format!("{}{}", if added < 0 { "" } else { "+" }, whole(added))
}

pub fn weapon_summary(weapon: &Weapon) -> String {
    tr!(
        // Translators: a weapon, as in "Longsword (1d10, +1 to hit)".
        "{name} ({dice}, {bonus} to hit)",
        name = isolated(&weapon_name(&weapon.name)),
        dice = dice(weapon.damage),
        bonus = bonus(weapon.bonus)
    )
}

/// A plan of the coach's, in one sentence.
pub fn hint(game: &Skirmish, plan: &[Move]) -> String {
    let name = |target: &usize| creature_name(game, *target);
    match plan {
        [Move::Attack { target, .. }, ..] => tr!("Hint: attack {target}", target = name(target)),
        [Move::Disarm { target, .. }, ..] => tr!("Hint: disarm {target}", target = name(target)),
        [Move::Walk { to }, Move::Attack { target, .. }, ..] => tr!(
            "Hint: move to {square} and attack {target}",
            square = square_name(*to),
            target = name(target)
        ),
        [Move::Walk { to }, Move::Disarm { target, .. }, ..] => tr!(
            "Hint: move to {square} and disarm {target}",
            square = square_name(*to),
            target = name(target)
        ),
        [Move::Walk { to }, ..] => tr!("Hint: move to {square}", square = square_name(*to)),
        _ => tr!("Hint: end the turn"),
    }
}

/// What the hero whose turn it is can still do.
pub fn prompt(game: &Skirmish, hero: usize) -> String {
    let (name, steps) = (creature_name(game, hero), game.steps());
    if game.creature(hero).disarmed > 0 {
        tr!(
            "{name} is disarmed, and can only move this turn",
            name = name
        )
    } else if game.check_armed().is_err() {
        trn!(
            "{name} has acted, and has {n} step left",
            "{name} has acted, and has {n} steps left",
            steps,
            name = name
        )
    } else if steps == 0 {
        tr!("{name}’s turn: attack or disarm a neighbor", name = name)
    } else {
        trn!(
            "{name}’s turn: pick an enemy, or a square within {n} step",
            "{name}’s turn: pick an enemy, or a square within {n} steps",
            steps,
            name = name
        )
    }
}

/// The same for a screen reader. A fresh turn needs no advice, as the focused button says what to do.
pub fn spoken_prompt(game: &Skirmish, hero: usize) -> String {
    match game.check_armed() {
        Ok(_) => trn!(
            "{name}’s turn, with {n} step",
            "{name}’s turn, with {n} steps",
            game.steps(),
            name = creature_name(game, hero)
        ),
        Err(_) => prompt(game, hero),
    }
}
