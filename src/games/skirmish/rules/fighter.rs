//! The figures of a creature in a fight, and what its rolls mean.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::engine::Name;
use crate::games::heroes::rules::{Character, Damage, Monster, modifier};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Party,
    Monsters,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Monsters,
            Self::Monsters => Self::Party,
        }
    }
}

/// What stays the same about a creature for a whole fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub side: Side,
    pub name: Name,
    /// A monster's type.
    pub kind: String,
    pub portrait: &'static str,
    pub max_hp: i32,
    pub ac: i32,
    pub str: i32,
    pub dex: i32,
    pub con: i32,
    /// A monster's weapon has no name.
    pub weapon: Option<Name>,
    pub damage: Damage,
    pub bonus: i32,
}

impl Fighter {
    /// What is added to the d20 of an attack.
    pub fn to_hit(&self) -> i32 {
        modifier(self.dex) + self.bonus
    }

    pub fn hits(&self, target: &Self, d20: u8) -> bool {
        d20 == 20 || (d20 != 1 && i32::from(d20) + self.to_hit() >= target.ac)
    }

    /// The damage of a hit whose dice show this sum.
    pub fn deals(&self, sum: i32) -> i32 {
        (sum + modifier(self.str)).max(1)
    }

    pub fn damage_range(&self) -> RangeInclusive<i32> {
        let sums = self.damage.sums();
        self.deals(*sums.start())..=self.deals(*sums.end())
    }

    pub fn disarms(&self, target: &Self, [own, theirs]: [u8; 2]) -> bool {
        i32::from(own) + modifier(self.str) > i32::from(theirs) + modifier(target.str)
    }
}

impl From<&Character> for Fighter {
    fn from(character: &Character) -> Self {
        Self {
            side: Side::Party,
            name: character.name.clone(),
            kind: String::new(),
            portrait: character.portrait(),
            max_hp: character.hp(),
            ac: character.ac(),
            str: character.str,
            dex: character.dex,
            con: character.con,
            weapon: Some(character.weapon.name.clone()),
            damage: character.weapon.damage,
            bonus: character.weapon.bonus,
        }
    }
}

impl From<&Monster> for Fighter {
    fn from(monster: &Monster) -> Self {
        Self {
            side: Side::Monsters,
            name: monster.name.clone(),
            kind: monster.kind.clone(),
            portrait: monster.portrait(),
            max_hp: monster.hp,
            ac: monster.ac,
            str: monster.str,
            dex: monster.dex,
            con: monster.con,
            weapon: None,
            damage: Damage::CLAWS,
            bonus: 0,
        }
    }
}
