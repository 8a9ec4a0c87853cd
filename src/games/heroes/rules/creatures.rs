//! Characters and monsters, as files and setups describe them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{StatError, Weapon};
use crate::engine::{Chance, Name};

pub fn modifier(stat: i32) -> i32 {
    stat - 5
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    pub str: i32,
    pub dex: i32,
    pub con: i32,
    /// Any text, so that a record with an avatar from a later release still plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
    pub weapon: Weapon,
}

impl Character {
    pub const STAT: RangeInclusive<i32> = 0..=10;
    /// The most that the three stats may add up to.
    pub const POINTS: i32 = 15;
    pub const AVATARS: [&str; 12] = [
        "knight",
        "ranger",
        "wizard",
        "rogue",
        "barbarian",
        "cleric",
        "dwarf",
        "bard",
        "monk",
        "pirate",
        "valkyrie",
        "druid",
    ];

    pub fn check(&self) -> Result<(), StatError> {
        check_stats([self.str, self.dex, self.con], Self::STAT)?;
        let total = self.str + self.dex + self.con;
        if total > Self::POINTS {
            return Err(StatError::Overspent { total });
        }
        self.weapon.check()
    }

    pub fn hp(&self) -> i32 {
        50 + modifier(self.con)
    }

    pub fn ac(&self) -> i32 {
        15 + modifier(self.dex)
    }

    /// The chosen avatar if it is one of ours.
    pub fn known_avatar(&self) -> Option<&'static str> {
        let chosen = self.avatar.as_deref()?;
        Self::AVATARS
            .into_iter()
            .find(|id| id.eq_ignore_ascii_case(chosen))
    }

    /// The avatar to show. The default follows the name, so that a party does not all look alike.
    pub fn portrait(&self) -> &'static str {
        self.known_avatar().unwrap_or_else(|| {
            let sum: usize = self.name.as_str().bytes().map(usize::from).sum();
            Self::AVATARS[sum % Self::AVATARS.len()]
        })
    }

    /// STR, DEX and CON, from all the ways to spend every point.
    pub fn random_stats(chance: &mut Chance) -> [i32; 3] {
        loop {
            let [str, dex] = [(); 2].map(|()| chance.below(Self::STAT.count()) as i32);
            let con = Self::POINTS - str - dex;
            if Self::STAT.contains(&con) {
                return [str, dex, con];
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: Name,
    #[serde(rename = "type")]
    pub kind: String,
    pub hp: i32,
    pub ac: i32,
    pub str: i32,
    pub dex: i32,
    pub con: i32,
}

impl Monster {
    pub const STAT: RangeInclusive<i32> = 0..=30;
    pub const HP: RangeInclusive<i32> = 1..=9999;
    pub const AC: RangeInclusive<i32> = 0..=40;
    pub const AVATARS: [&str; 12] = [
        "acolyte",
        "goblin",
        "bearded-devil",
        "rakshasa",
        "gold-dragon-wyrmling",
        "adult-black-dragon",
        "cellar-rat",
        "rattlebones",
        "toadstool-brute",
        "marsh-witch",
        "ember-hound",
        "moss-troll",
    ];

    pub fn check(&self) -> Result<(), StatError> {
        StatError::unless_within("hp", self.hp, Self::HP)?;
        StatError::unless_within("ac", self.ac, Self::AC)?;
        check_stats([self.str, self.dex, self.con], Self::STAT)
    }

    /// The avatar to show, which goes by the name.
    pub fn portrait(&self) -> &'static str {
        let id = self.name.as_str().to_lowercase().replace(' ', "-");
        let known = Self::AVATARS.into_iter().find(|known| *known == id);
        known.unwrap_or("unknown")
    }
}

fn check_stats(stats: [i32; 3], range: RangeInclusive<i32>) -> Result<(), StatError> {
    let mut keyed = ["str", "dex", "con"].into_iter().zip(stats);
    keyed.try_for_each(|(key, stat)| StatError::unless_within(key, stat, range.clone()))
}
