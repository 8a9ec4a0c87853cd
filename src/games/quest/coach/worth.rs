//! How good a fight looks for the party once a turn has ended.

use crate::games::quest::rules::{
    Area, Edition, Fight, Gift, HEROES, Hero, Kind, Objective, PENALTY, ROLL, Side,
};

const SUPPLY: i32 = 1000;

pub fn worth(fight: &Fight) -> i32 {
    let mut worth = SUPPLY * i32::from(fight.supplies()) + goal(fight) + prize(fight);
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
        None => worth + prospects(fight) + race(fight),
        Some(_) if fight.is_lost() => worth - 1000 * SUPPLY,
        // A race that is won a round later is still won.
        Some(_) if fight.objective().is_race() => worth + SUPPLY,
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
            Some(kind) if kind.side() != Side::Monsters => 0,
            Some(kind) if kind.is_boss() => match fight.edition() {
                Edition::First => hp * (120 + 60 * hp / rounds_left),
                Edition::Second => hp * (100 + 50 * hp / rounds_left),
            },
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

/// The reward that goes with an objective.
fn prize(fight: &Fight) -> i32 {
    500 * i32::from(fight.edition() != Edition::First && fight.meets_objective())
}

/// How far an escort, the nests or a rescue has come, against the rounds that are left.
fn race(fight: &Fight) -> i32 {
    if !fight.objective().is_race() || fight.has_failed() {
        return 0;
    }
    let rounds_left = i32::from(fight.last_round() - fight.round());
    let stake = SUPPLY * i32::from(PENALTY);
    // The work that is left is in halves of a round.
    let (work, target) = match fight.objective() {
        Objective::Escort => (
            fight.ahead().size() as i32 * 2 / i32::from(ROLL),
            Area::EMPTY,
        ),
        Objective::Nests => {
            let nests = fight
                .creatures()
                .iter()
                .filter(|nest| nest.side() == Side::Nests && nest.hp > 0);
            let left: i32 = nests.map(|nest| 2 + i32::from(nest.hp)).sum();
            let urgency = 110 + 70 * left / rounds_left;
            return closeness(fight, fight.nests()) - (left * urgency).min(stake + 200 * left);
        }
        _ => {
            let steps = fight.steps_home(fight.wards()).map_or(20, i32::from);
            (
                steps + 2 * i32::from(!fight.cage().is_empty()),
                fight.cage(),
            )
        }
    };
    let wounds = fight.captive().map_or(0, |captive| {
        let captive = fight.creature(captive);
        i32::from(captive.max_hp - captive.hp)
    });
    let slack = 2 * rounds_left - work;
    let lateness = match slack {
        ..-1 => stake,
        -1 => stake * 4 / 5,
        0 => stake * 2 / 5,
        1 => stake / 4,
        _ => 0,
    };
    closeness(fight, target) - lateness - 100 * work - 150 * wounds
}

/// For the heroes who are a walk away from these squares, or nearly so.
fn closeness(fight: &Fight, target: Area) -> i32 {
    let within = |steps| {
        (target.spread(steps, fight.terrain().ground()) & fight.party_squares()).size() as i32
    };
    match target.is_empty() {
        true => 0,
        false => 40 * within(3) + 60 * within(5).min(2),
    }
}

/// On the scale of a tenth of a hit point healed.
pub fn of_gift(gift: Gift) -> i32 {
    match gift {
        Gift::Whetstone | Gift::Fury | Gift::Gauntlets | Gift::Mask | Gift::Mail => 60,
        Gift::Shield | Gift::Hook | Gift::Leap | Gift::Taunt | Gift::Barricade | Gift::Throw => 55,
        Gift::Heartstone | Gift::Torch | Gift::Gloves | Gift::Boots | Gift::Wings | Gift::Fang => {
            45
        }
        Gift::Thorns | Gift::Anchor | Gift::Ram | Gift::Charm | Gift::Cloak | Gift::Whip => 35,
    }
}

/// How well a gift suits a hero with so many hit points.
pub fn of_match(gift: Gift, hero: &Hero, max_hp: u8) -> i32 {
    let need = match gift {
        Gift::Heartstone | Gift::Mail | Gift::Fang => -3 * i32::from(max_hp),
        Gift::Fury | Gift::Torch => 4 * i32::from(hero.damage),
        Gift::Boots | Gift::Wings => -3 * i32::from(hero.steps),
        _ => 0,
    };
    need + 10 * i32::from(hero.partner_of(gift).is_some()) - hero.gifts().count() as i32
}
