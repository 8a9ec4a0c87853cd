//! Roads, their bands of monsters, and rewards.

use super::{Dealer, LANDS};
use crate::games::quest::rules::dealing::Deals;
use crate::games::quest::rules::{
    FIGHTS, Fight, Gift, Kind, Land, Objective, Reward, Road, SUPPLIES,
};

const OBJECTIVES: [Objective; 4] = [
    Objective::Guard,
    Objective::Escort,
    Objective::Nests,
    Objective::Rescue,
];
const SKILLS: [Gift; 6] = [
    Gift::Shield,
    Gift::Hook,
    Gift::Leap,
    Gift::Taunt,
    Gift::Barricade,
    Gift::Throw,
];
const TRINKETS: [Gift; 17] = [
    Gift::Whetstone,
    Gift::Boots,
    Gift::Heartstone,
    Gift::Mail,
    Gift::Thorns,
    Gift::Anchor,
    Gift::Wings,
    Gift::Torch,
    Gift::Gauntlets,
    Gift::Ram,
    Gift::Fang,
    Gift::Fury,
    Gift::Gloves,
    Gift::Charm,
    Gift::Cloak,
    Gift::Whip,
    Gift::Mask,
];
/// The chances in a hundred that a gift is a skill, and that one of two roads is rough.
const SKILL_SHARE: usize = 30;
const ROUGH_SHARE: usize = 60;

impl Dealer<'_> {
    /// They differ in objective, monsters and rewards, and none repeats the last objective. While an
    /// objective has not been played, one of them has such an objective.
    pub(super) fn unlike_roads(&mut self, fight: &Fight, count: usize) -> Vec<Road> {
        let (quest, stage) = (self.quest, self.quest.stage());
        let land = match quest.map {
            Some(map) => map.land_of(stage),
            None => self.one_of(&LANDS),
        };
        if let Some(map) = quest.map.filter(|_| stage == FIGHTS) {
            let monsters = [vec![map.boss], self.band(land)].concat();
            return vec![Road {
                land,
                monsters,
                objective: Some(Objective::Boss),
                ..Road::default()
            }];
        }
        let last = quest
            .chapters
            .last()
            .and_then(|chapter| chapter.road.objective);
        let is_unplayed = |objective: &Objective| {
            quest
                .chapters
                .iter()
                .all(|chapter| chapter.road.objective() != *objective)
        };
        let unplayed = Vec::from_iter(OBJECTIVES.into_iter().filter(is_unplayed));
        let rough = (count > 1 && self.happens(ROUGH_SHARE)).then(|| self.chance.below(count));
        let (mut roads, mut gifts) = (Vec::<Road>::new(), Vec::new());
        while roads.len() < count {
            let choices: &[Objective] = if roads.is_empty() && !unplayed.is_empty() {
                &unplayed
            } else {
                &OBJECTIVES
            };
            let (objective, monsters) = (Some(self.one_of(choices)), self.band(land));
            let is_like = |other: &Road| other.objective == objective || other.monsters == monsters;
            if objective != last && !roads.iter().any(is_like) {
                let reward = (!quest.is_single).then(|| self.gift(fight, SKILL_SHARE, &mut gifts));
                // Two skills might both need the one hero who has none.
                let bonus = (rough == Some(roads.len())).then(|| self.gift(fight, 0, &mut gifts));
                roads.push(Road {
                    land,
                    monsters,
                    goal: None,
                    objective,
                    reward,
                    bonus,
                });
            }
        }
        roads
    }

    /// The three kinds of one fight. In the first land two of them are easy to fell, and later one.
    fn band(&mut self, land: Land) -> Vec<Kind> {
        use Kind::{Acolyte, Brute, Devil, Goblin, Hound, Rat, Skeleton, Witch, Wyrmling};
        let (small, large) = match land {
            Land::Greenwood => ([Rat, Acolyte, Skeleton], [Goblin, Hound, Brute]),
            Land::Fen => ([Rat, Witch, Skeleton], [Goblin, Wyrmling, Brute]),
            Land::Cinders => ([Rat, Acolyte, Witch], [Hound, Devil, Wyrmling]),
        };
        let smalls = if matches!(self.quest.stage(), 1 | 2 | FIGHTS) {
            2
        } else {
            1
        };
        let mut band = Vec::new();
        while band.len() < 3 {
            let kind = self.one_of(if band.len() < smalls { &small } else { &large });
            if !band.contains(&kind) {
                band.push(kind);
            }
        }
        band.sort_by_key(|kind| *kind as u8);
        band
    }

    /// A gift that some hero can use, other than those already `dealt`, which it joins. It is new to
    /// the party for as long as any gift is.
    fn gift(&mut self, fight: &Fight, skill_share: usize, dealt: &mut Vec<Reward>) -> Reward {
        let offer = |gift: &Gift| Reward::Gift {
            hero: None,
            gift: *gift,
        };
        let usable = |gifts: &[Gift], must_be_new: bool| {
            let fit = gifts
                .iter()
                .filter(|gift| !must_be_new || !fight.heroes.iter().any(|hero| hero.has(**gift)));
            Vec::from_iter(
                fit.map(offer)
                    .filter(|gift| fight.can_take(*gift) && !dealt.contains(gift)),
            )
        };
        let skills: &[Gift] = if self.happens(skill_share) {
            &SKILLS
        } else {
            &[]
        };
        let mut choices = [
            usable(skills, true),
            usable(&TRINKETS, true),
            usable(&TRINKETS, false),
        ]
        .into_iter();
        let choices = choices.find(|gifts| !gifts.is_empty());
        // A quest has too few rewards for every hero to have every gift.
        let gift = choices.map_or(Reward::Healing {}, |gifts| self.one_of(&gifts));
        dealt.push(gift);
        gift
    }

    /// Healing, supplies and a gift, with another gift in place of what is not needed.
    pub(super) fn three_rewards(&mut self, fight: &Fight) -> [Reward; 3] {
        let mut rewards = Vec::new();
        rewards.extend((fight.wounds() > 0).then_some(Reward::Healing {}));
        rewards.extend((fight.supplies < SUPPLIES).then_some(Reward::Supplies {}));
        while rewards.len() < 3 {
            self.gift(fight, SKILL_SHARE, &mut rewards);
        }
        [rewards[0], rewards[1], rewards[2]]
    }
}
