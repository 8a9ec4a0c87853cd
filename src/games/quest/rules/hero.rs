//! What a character brings to a quest: figures, a weapon and gifts.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Pattern;
use crate::games::heroes::rules::{Arms, Character, Figures};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    Whetstone,
    Boots,
    Heartstone,
    Mail,
    Thorns,
    Anchor,
    Wings,
    Torch,
    Gauntlets,
    Ram,
    Fang,
    Fury,
    Gloves,
    Charm,
    Cloak,
    Whip,
    Mask,
    Shield,
    Hook,
    Leap,
    Taunt,
    Barricade,
    Throw,
}

/// A second action to choose from. A hero has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Skill {
    Shield,
    Hook,
    Leap,
    Taunt,
    Barricade,
    Throw,
}

impl Skill {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The gift that teaches it.
    pub fn gift(self) -> Gift {
        match self {
            Self::Shield => Gift::Shield,
            Self::Hook => Gift::Hook,
            Self::Leap => Gift::Leap,
            Self::Taunt => Gift::Taunt,
            Self::Barricade => Gift::Barricade,
            Self::Throw => Gift::Throw,
        }
    }
}

impl Gift {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Gifts that are better on one hero than on two.
    const PAIRS: [[Self; 2]; 9] = [
        [Self::Taunt, Self::Thorns],
        [Self::Mail, Self::Thorns],
        [Self::Leap, Self::Ram],
        [Self::Leap, Self::Charm],
        [Self::Throw, Self::Ram],
        [Self::Gauntlets, Self::Ram],
        [Self::Fury, Self::Whetstone],
        [Self::Fury, Self::Mask],
        [Self::Gloves, Self::Whip],
    ];

    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.gift() == self)
    }
}

/// What a hero has besides a place and hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub arms: Arms,
    pub damage: u8,
    pub steps: u8,
    /// The steps that this round has not used.
    pub steps_left: u8,
    pub may_walk: bool,
    pub may_act: bool,
    /// Whether Fury has given its second action in this round.
    pub has_raged: bool,
    /// The disarms left in this fight.
    pub disarms: u8,
    pub skill: Option<Skill>,
    gifts: u32,
}

impl Hero {
    pub(super) fn new(character: &Character, arms: Arms) -> Self {
        let figures = Figures::armed(character, arms);
        Self {
            arms,
            damage: figures.damage,
            steps: figures.steps,
            steps_left: 0,
            may_walk: false,
            may_act: false,
            has_raged: false,
            disarms: 0,
            skill: None,
            gifts: 0,
        }
    }

    pub fn has(&self, gift: Gift) -> bool {
        self.gifts >> gift as u32 & 1 == 1
    }

    pub fn gifts(&self) -> impl Iterator<Item = Gift> {
        Gift::ALL.into_iter().filter(|gift| self.has(*gift))
    }

    /// Whether the gift would change anything for this hero.
    pub fn can_use(&self, gift: Gift) -> bool {
        !self.has(gift)
            && match gift {
                Gift::Gauntlets => matches!(
                    self.arms,
                    Arms::Greataxe | Arms::Longsword | Arms::Shortsword
                ),
                Gift::Ram => {
                    self.pushes()
                        || self.arms == Arms::Staff
                        || matches!(self.skill, Some(Skill::Leap | Skill::Throw))
                }
                Gift::Cloak => self.arms != Arms::Shortsword,
                Gift::Charm => !matches!(self.arms, Arms::Dagger | Arms::Shortsword),
                _ => self.skill.is_none() || gift.skill().is_none(),
            }
    }

    /// A gift of this hero's that goes well with another.
    pub fn partner_of(&self, gift: Gift) -> Option<Gift> {
        let pairs = Gift::PAIRS.into_iter().filter(|pair| pair.contains(&gift));
        pairs
            .flatten()
            .find(|other| *other != gift && self.has(*other))
    }

    pub(super) fn receive(&mut self, gift: Gift) {
        self.gifts |= 1 << gift as u32;
        self.skill = self.skill.or(gift.skill());
        match gift {
            Gift::Whetstone => self.damage += 1,
            Gift::Boots => self.steps += 2,
            _ => {}
        }
    }

    pub fn pattern(&self) -> Pattern {
        match self.arms {
            Arms::Greataxe => Pattern::Sweep,
            Arms::Longsword => Pattern::Pierce,
            Arms::Warhammer => Pattern::Shove,
            Arms::Shortsword => Pattern::Strike,
            Arms::Dagger => Pattern::Swap,
            Arms::Bow => Pattern::Shot,
            Arms::Staff => Pattern::Blast,
        }
    }

    /// Whether what the weapon strikes is then pushed away.
    pub fn pushes(&self) -> bool {
        matches!(self.arms, Arms::Warhammer | Arms::Bow) || self.has(Gift::Gauntlets)
    }

    pub fn walks_on_after_striking(&self) -> bool {
        self.arms == Arms::Shortsword || self.has(Gift::Cloak)
    }

    pub(super) fn begin_fight(&mut self) {
        self.disarms = 1 + u8::from(self.has(Gift::Gloves));
    }

    pub(super) fn begin_round(&mut self) {
        self.steps_left = self.steps;
        (self.may_walk, self.may_act, self.has_raged) = (true, true, false);
    }
}
