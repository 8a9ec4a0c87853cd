//! The choices between fights.

use super::worth;
use crate::games::quest::rules::{Gift, Phase, Quest, Reward, Road};

/// The road or reward to take, by rules of thumb.
pub fn best_option(quest: &Quest) -> Option<usize> {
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

/// Why an option is advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Wounds,
    Supplies,
    /// A gift, where healing or supplies are on offer too.
    Lasts,
    /// The hero has this gift, which goes well with the new one.
    Partner(Gift),
    Frailest,
    HitsHardest,
    Slowest,
    FewestGifts,
    /// A rough road.
    TwoPrizes,
    /// The other road is rough.
    Smoother,
    /// The hit points of the kinds of monster on this road, and on the other.
    WeakerMonsters(u32, u32),
    Close,
}

pub fn motive(quest: &Quest, option: usize) -> Motive {
    let is_gift = |reward: &Reward| matches!(reward, Reward::Gift { .. });
    match quest.phase() {
        Phase::ChooseRoad(roads) => for_road(&roads[option], &roads[1 - option]),
        Phase::ChooseReward(rewards) => match rewards[option] {
            Reward::Healing {} => Motive::Wounds,
            Reward::Supplies {} => Motive::Supplies,
            Reward::Gift { .. } if rewards.iter().all(is_gift) => Motive::Close,
            Reward::Gift { .. } => Motive::Lasts,
        },
        Phase::ChooseHero(ways) => for_taker(quest, ways, option).unwrap_or(Motive::Close),
        _ => Motive::Close,
    }
}

fn for_road(own: &Road, other: &Road) -> Motive {
    let hp = |road: &Road| {
        road.monsters
            .iter()
            .map(|kind| u32::from(kind.traits().hp))
            .sum()
    };
    match (own.is_rough(), other.is_rough()) {
        (true, false) => Motive::TwoPrizes,
        (false, true) => Motive::Smoother,
        _ if hp(own) < hp(other) => Motive::WeakerMonsters(hp(own), hp(other)),
        _ => Motive::Close,
    }
}

fn for_taker(quest: &Quest, ways: &[Reward], option: usize) -> Option<Motive> {
    let taker = |way: &Reward| match *way {
        Reward::Gift { hero, gift } => hero.zip(Some(gift)),
        Reward::Healing {} | Reward::Supplies {} => None,
    };
    let (fight, (hero, gift)) = (quest.fight(), taker(&ways[option])?);
    let is_least = |measure: &dyn Fn(usize) -> i32| {
        let mut others = ways
            .iter()
            .filter_map(taker)
            .filter(|(other, _)| *other != hero);
        others.all(|(other, _)| measure(hero) < measure(other))
    };
    Some(match (fight.hero(hero).partner_of(gift), gift) {
        (Some(partner), _) => Motive::Partner(partner),
        (_, Gift::Heartstone | Gift::Mail | Gift::Fang)
            if is_least(&|hero| fight.creature(hero).max_hp.into()) =>
        {
            Motive::Frailest
        }
        (_, Gift::Fury | Gift::Torch) if is_least(&|hero| -i32::from(fight.hero(hero).damage)) => {
            Motive::HitsHardest
        }
        (_, Gift::Boots | Gift::Wings) if is_least(&|hero| fight.hero(hero).steps.into()) => {
            Motive::Slowest
        }
        _ => is_least(&|hero| fight.hero(hero).gifts().count() as i32)
            .then_some(Motive::FewestGifts)?,
    })
}
