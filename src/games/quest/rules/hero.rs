//! What a character brings to a quest: figures, a weapon and gifts.

use serde::{Deserialize, Serialize};

use super::Form;
use crate::engine::Name;
use crate::games::heroes::rules::{Arms, Character, Figures};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Gift {
    pub const ALL: [Self; 17] = [
        Self::Whetstone,
        Self::Boots,
        Self::Heartstone,
        Self::Mail,
        Self::Thorns,
        Self::Anchor,
        Self::Wings,
        Self::Torch,
        Self::Gauntlets,
        Self::Ram,
        Self::Fang,
        Self::Fury,
        Self::Gloves,
        Self::Charm,
        Self::Cloak,
        Self::Whip,
        Self::Mask,
    ];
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
    gifts: u32,
}

impl Hero {
    pub(super) fn new(character: &Character) -> Self {
        let figures = Figures::of(character);
        Self {
            arms: Arms::nearest(&character.weapon),
            damage: figures.damage,
            steps: figures.steps,
            steps_left: 0,
            may_walk: false,
            may_act: false,
            has_raged: false,
            disarms: 0,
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
                Gift::Ram => self.pushes() || self.arms == Arms::Staff,
                Gift::Cloak => self.arms != Arms::Shortsword,
                Gift::Charm => !matches!(self.arms, Arms::Dagger | Arms::Shortsword),
                _ => true,
            }
    }

    pub(super) fn receive(&mut self, gift: Gift) {
        self.gifts |= 1 << gift as u32;
        match gift {
            Gift::Whetstone => self.damage += 1,
            Gift::Boots => self.steps += 2,
            _ => {}
        }
    }

    pub fn form(&self) -> Form {
        match self.arms {
            Arms::Greataxe => Form::Sweep,
            Arms::Longsword => Form::Pierce,
            Arms::Warhammer => Form::Shove,
            Arms::Shortsword => Form::Strike,
            Arms::Dagger => Form::Swap,
            Arms::Bow => Form::Shot,
            Arms::Staff => Form::Blast,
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

fn character((name, [str, dex, con], arms, avatar): (&str, [i32; 3], Arms, &str)) -> Character {
    Character {
        name: Name::new(name).expect("it is a short name"),
        str,
        dex,
        con,
        avatar: Some(avatar.to_owned()),
        weapon: arms.weapon(),
    }
}

/// The party of a quest that names none.
pub fn ready_made_party() -> [Character; 3] {
    [
        ("Sir Aldous", [6, 6, 3], Arms::Longsword, "knight"),
        ("Old Flint", [7, 4, 4], Arms::Warhammer, "dwarf"),
        ("Orrin", [3, 6, 6], Arms::Staff, "wizard"),
    ]
    .map(character)
}

/// Heroes for the four weapons that the ready-made party lacks.
pub fn reserves() -> [Character; 4] {
    [
        ("Brynja", [8, 5, 2], Arms::Greataxe, "valkyrie"),
        ("Wren", [5, 8, 2], Arms::Shortsword, "ranger"),
        ("Sable", [4, 8, 3], Arms::Dagger, "rogue"),
        ("Linnet", [4, 8, 3], Arms::Bow, "druid"),
    ]
    .map(character)
}
