//! How good a fight looks for the party once a turn has ended.

use crate::games::quest::rules::{Area, Fight, Gift, HEROES, Kind};

const SUPPLY: i32 = 1000;

pub fn worth(fight: &Fight) -> i32 {
    let mut worth = SUPPLY * i32::from(fight.supplies()) + goal(fight);
    for hero in &fight.creatures()[..HEROES] {
        // The last hit points count most, since a fallen hero answers no threats.
        worth += match hero.hp {
            0 => 0,
            1 => 1100,
            2 => 1400,
            3 => 1580,
            hp => 1580 + 100 * i32::from(hp - 3),
        };
    }
    match fight.outcome() {
        None => worth + prospects(fight),
        Some(_) if fight.is_lost() => worth - 1000 * SUPPLY,
        Some(_) => worth + 10 * SUPPLY,
    }
}

/// What matters only while the fight goes on.
fn prospects(fight: &Fight) -> i32 {
    let rounds_left = i32::from(fight.last_round() - fight.round());
    let mut worth = 0;
    for monster in &fight.creatures()[HEROES..] {
        let hp = i32::from(monster.hp);
        worth -= match monster.kind.filter(|_| hp > 0) {
            None => 0,
            Some(kind) if kind.is_boss() => hp * (120 + 60 * hp / rounds_left),
            Some(kind) => menace(kind) + 50 * hp + 30 * rounds_left.min(3),
        };
    }
    let near = |area: Area| area | area.neighbors();
    let close = near(near(fight.terrain().wagons));
    let in_the_fray = near(near(near(fight.monster_squares())));
    for hero in 0..HEROES {
        if let Some(at) = fight.creature(hero).at {
            worth += 220 * i32::from(fight.hero(hero).disarms);
            worth += 30 * i32::from(close.has(at)) + 30 * i32::from(in_the_fray.has(at));
            worth -= 4 * i32::from(at.x().abs_diff(7 - at.x()) + at.y().abs_diff(7 - at.y()));
        }
    }
    worth
}

fn menace(kind: Kind) -> i32 {
    150 + match kind {
        Kind::Skeleton | Kind::Witch | Kind::Hound => 80,
        Kind::Acolyte | Kind::Brute | Kind::Devil | Kind::Wyrmling => 40,
        _ => 0,
    }
}

fn goal(fight: &Fight) -> i32 {
    fight.goal().map_or(0, |goal| {
        let progress = goal.count(fight.feats()).min(goal.needed());
        300 * i32::from(goal.is_met(fight.feats())) + 60 * i32::from(progress)
    })
}

/// On the scale of a tenth of a hit point healed.
pub fn of_gift(gift: Gift) -> i32 {
    match gift {
        Gift::Whetstone | Gift::Fury | Gift::Gauntlets | Gift::Mask | Gift::Mail => 60,
        Gift::Heartstone | Gift::Torch | Gift::Gloves | Gift::Boots | Gift::Wings | Gift::Fang => {
            45
        }
        _ => 35,
    }
}
