//! Sentences about a fight: the rules of what is in it, how it stands, and what End Turn costs.

use super::names::{self, explained, square};
use super::objectives;
use crate::games::heroes::text::{arms_action, arms_name};
use crate::games::quest::rules::{Cost, Fight, Forecast, Happening, Square};
use crate::i18n::translate::list;

/// The rules of whatever is on a square.
pub fn lore(fight: &Fight, at: Square) -> String {
    let terrain = fight.terrain();
    match fight
        .who_is_at(at)
        .map(|who| (who, fight.creature(who).kind))
    {
        Some((who, Some(kind))) => {
            let limit = fight.stance(who).map(|_| objectives::boss_limit());
            let walks = fight.is_foe(who) && kind.traits().steps > 0;
            let steps = walks.then(|| {
                trn!(
                    "Walks up to {n} square.",
                    "Walks up to {n} squares.",
                    kind.traits().steps
                )
            });
            Vec::from_iter(
                [names::trick(kind, fight.edition())]
                    .into_iter()
                    .chain(steps)
                    .chain(limit),
            )
            .join(" ")
        }
        Some((hero, None)) => weapon(fight, hero),
        None if terrain.wagons.has(at) => tr!("Each blow or collision costs the party a supply."),
        None if terrain.walls.has(at) => tr!("It stops steps, shots and pushes."),
        None if terrain.pits.has(at) => {
            tr!("A creature that is pushed in is out, unless it is a boss.")
        }
        None if terrain.fire.has(at) => {
            tr!("It does 1 damage to whoever stands in it when the turn ends.")
        }
        None if terrain.barricades.has(at) => {
            tr!("It is as solid as a wall, until any blow, collision or arrival breaks it.")
        }
        None if fight.phantom() == Some(at) => {
            tr!("Nothing can touch it, but its shot stops at the first thing in its way.")
        }
        None if fight.ahead().has(at) => tr!(
            "The wagon rolls 2 squares along it after each round’s attacks, and stops for anyone in its way."
        ),
        None => String::new(),
    }
}

/// The name of a hero's skill; empty if there is none.
pub fn skill(fight: &Fight, hero: usize) -> String {
    let skill = fight.hero(hero).skill;
    skill
        .map(|skill| names::gift(skill.gift()))
        .unwrap_or_default()
}

pub fn weapon(fight: &Fight, hero: usize) -> String {
    let arms = fight.hero(hero).arms;
    explained(arms_name(arms), arms_action(arms))
}

/// How far End Turn would take the escorted wagon or the captive.
pub fn progress(forecast: &Forecast) -> Option<String> {
    let Forecast { before, after, .. } = forecast;
    let has_moved = |happening: &Happening| matches!(happening, Happening::Walked { .. });
    match (before.ahead().size(), after.wards().next()) {
        _ if after.has_failed() && !before.has_failed() => Some(tr!("The objective would fail.")),
        (1.., _) if after.ahead().is_empty() => Some(tr!("The wagon would get through.")),
        (ahead @ 1.., _) => Some(match ahead - after.ahead().size() {
            0 => tr!("The wagon would not move."),
            rolled => trn!(
                "The wagon would roll {n} square.",
                "The wagon would roll {n} squares.",
                rolled
            ),
        }),
        (_, Some(_)) if !after.cage().is_empty() => None,
        (_, Some(_)) if after.meets_objective() => Some(tr!("The captive would reach a wagon.")),
        (_, Some(to)) if forecast.happenings.iter().any(has_moved) => Some(tr!(
            "The captive would run to {square}.",
            square = square(to)
        )),
        (_, Some(_)) => Some(tr!("The captive’s way would not be clear.")),
        _ => None,
    }
}

/// What a hero's weapon does, and the names of the gifts.
pub fn powers(fight: &Fight, hero: usize) -> String {
    let gifts = list(fight.hero(hero).gifts().map(names::gift));
    [weapon(fight, hero), gifts]
        .join("\n")
        .trim_end()
        .to_owned()
}

/// What a hero can still do in this round.
pub fn readiness(fight: &Fight, hero: usize) -> String {
    let state = fight.hero(hero);
    match (state.may_walk, state.may_act) {
        _ if fight.creature(hero).at.is_none() => tr!("Out of this fight"),
        (true, true) => tr!("Can move and act"),
        (false, true) => tr!("Can still act"),
        (true, false) => tr!("Can still move"),
        (false, false) => tr!("Done for this round"),
    }
}

pub fn round(fight: &Fight) -> String {
    tr!(
        "Round {round} of {count}",
        round = fight.round().max(1),
        count = fight.last_round()
    )
}

pub fn supplies(count: u8) -> String {
    trn!("{n} supply", "{n} supplies", count)
}

pub fn hit_points(count: u8) -> String {
    trn!("{n} hit point", "{n} hit points", count)
}

pub fn losses(cost: Cost) -> String {
    let parts = [
        cost.loses_quest
            .then(|| trc!("victims or losses", "the quest")),
        (cost.supplies > 0).then(|| supplies(cost.supplies)),
        (cost.heroes > 0).then(|| trn!("{n} hero", "{n} heroes", cost.heroes)),
        (cost.hp > 0).then(|| hit_points(cost.hp)),
    ];
    match cost == Cost::default() {
        true => trc!("victims or losses", "nothing"),
        false => list(parts.into_iter().flatten()),
    }
}

pub fn forecast(cost: Cost) -> String {
    match cost {
        _ if cost.loses_quest => tr!("End Turn now loses the quest"),
        _ if cost == Cost::default() => tr!("End Turn now costs nothing"),
        _ => tr!("End Turn now costs {losses}", losses = losses(cost)),
    }
}
