//! Hint, the review of a fight, and the players that the benchmark sets beside Hint.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(test)]
mod tests;
mod worth;
#[cfg(any(test, feature = "bench"))]
pub mod yardsticks;

use super::rules::{Cost, Deed, Fight, Move, Phase, Quest, Reward, Road, Search};
use crate::engine::{Chance, Coached};
use worth::worth;

/// The best whole turn that the search finds. It sees the board alone, and so nothing of chance.
pub fn best_turn(fight: &Fight) -> Vec<Deed> {
    Search {
        width: 32,
        enough: i32::MAX,
    }
    .run(fight, worth)
    .deeds
}

/// What is left of the best turn. While the player follows the hints, they keep to one plan.
pub fn rest_of_turn(quest: &Quest) -> Vec<Deed> {
    let (mut fight, mut plan) = (*quest.round_start(), best_turn(quest.round_start()));
    for deed in plan.drain(..quest.deeds_done().min(plan.len())) {
        fight.perform(deed, &mut ());
    }
    if fight == *quest.fight() {
        plan
    } else {
        best_turn(quest.fight())
    }
}

/// What these deeds and then End Turn would cost.
pub fn cost_of(start: &Fight, deeds: &[Deed]) -> Cost {
    let mut fight = *start;
    deeds.iter().for_each(|deed| fight.perform(*deed, &mut ()));
    Cost::between(start, &fight.ended())
}

/// Where Hint's turn leads, from the present position to the monsters' last blow.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub cost: Cost,
    /// Whether a hero takes damage to keep an arriving monster out.
    pub blocks: bool,
}

pub fn prospect(quest: &Quest) -> Prospect {
    let (start, mut planned) = (quest.fight(), *quest.fight());
    for deed in rest_of_turn(quest) {
        planned.perform(deed, &mut ());
    }
    let blocks = planned
        .marks()
        .any(|mark| planned.party_squares().has(mark.at));
    Prospect {
        cost: Cost::between(start, &planned.ended()),
        blocks,
    }
}

/// A round in which Hint knew a cheaper turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Regret {
    pub start: Fight,
    pub paid: Cost,
    pub possible: Cost,
}

/// Takes each round as its start and its end.
pub fn review(rounds: &[(Fight, Fight)]) -> Vec<Regret> {
    let regret = |(start, end): &(Fight, Fight)| {
        let paid = Some(Cost::between(start, end)).filter(|paid| *paid != Cost::default())?;
        let possible = cost_of(start, &best_turn(start));
        (possible < paid).then_some(Regret {
            start: *start,
            paid,
            possible,
        })
    };
    rounds.iter().filter_map(regret).collect()
}

/// The road or reward to take, by rules of thumb.
fn best_option(quest: &Quest) -> Option<usize> {
    let fight = quest.fight();
    let danger = |road: &Road| -> i32 {
        let traits = road.monsters.iter().map(|kind| kind.traits());
        traits
            .map(|traits| i32::from(traits.hp + traits.damage))
            .sum()
    };
    let use_of = |reward: &Reward| match *reward {
        Reward::Healing {} => 10 * i32::from(fight.wounds()),
        Reward::Supplies {} => 130 - 18 * i32::from(fight.supplies()),
        Reward::Gift { gift, .. } => worth::of_gift(gift),
    };
    let worths: Vec<_> = match quest.phase() {
        Phase::ChooseRoad(roads) => {
            // A rough road is for a party that can afford a slip.
            let risk =
                |road: &Road| i32::from(road.is_rough()) * (150 - 18 * i32::from(fight.supplies()));
            let appeal = |road: &Road| {
                road.prizes().map(|prize| use_of(&prize)).sum::<i32>()
                    - 8 * danger(road)
                    - risk(road)
            };
            roads.iter().map(appeal).collect()
        }
        Phase::ChooseReward(rewards) => rewards.iter().map(use_of).collect(),
        Phase::ChooseHero(ways) => {
            let fit = |way: &Reward| match *way {
                Reward::Gift {
                    hero: Some(hero),
                    gift,
                } => worth::of_match(gift, fight.hero(hero), fight.creature(hero).max_hp),
                _ => 0,
            };
            ways.iter().map(fit).collect()
        }
        _ => return None,
    };
    (0..worths.len()).max_by_key(|option| worths[*option])
}

/// The next move of whoever is due.
pub fn advice(quest: &Quest) -> Option<Move> {
    let fixed = quest.forced_move().or_else(|| quest.scripted_move());
    fixed.or_else(|| match quest.phase() {
        Phase::Party => Some(
            rest_of_turn(quest)
                .first()
                .map_or(Move::END_TURN, |deed| (*deed).into()),
        ),
        _ => best_option(quest).map(|option| Move::Choose { option }),
    })
}

impl Coached for Quest {
    fn auto_move(&self, _: &mut Chance) -> Option<Move> {
        advice(self)
    }

    fn is_lesson(&self) -> bool {
        self.is_guided()
    }
}
