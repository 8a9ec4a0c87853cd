//! What a character brings to a quest: figures, a weapon and gifts.

use serde::{Deserialize, Serialize};

use super::Form;
use crate::engine::Name;
use crate::games::skirmish::rules::{Character, Weapon};

/// The seven weapons of a quest. Any other plays as the nearest of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arms {
    Greataxe,
    Longsword,
    Warhammer,
    Shortsword,
    Dagger,
    Bow,
    Staff,
}

impl Arms {
    pub const ALL: [Self; 7] = [
        Self::Greataxe,
        Self::Longsword,
        Self::Warhammer,
        Self::Shortsword,
        Self::Dagger,
        Self::Bow,
        Self::Staff,
    ];

    /// Goes by a word in the weapon's name, or else by the mean of its dice.
    pub fn nearest(weapon: &Weapon) -> Self {
        const WORDS: [(Arms, &[&str]); 7] = [
            (Arms::Bow, &["bow", "sling", "dart", "blowgun"]),
            (Arms::Staff, &["staff", "wand"]),
            (Arms::Greataxe, &["axe", "greatsword", "halberd", "scythe"]),
            (
                Arms::Warhammer,
                &["hammer", "mace", "maul", "club", "flail"],
            ),
            (Arms::Shortsword, &["shortsword", "scimitar", "rapier"]),
            (Arms::Longsword, &["longsword", "spear", "pike", "lance"]),
            (Arms::Dagger, &["dagger", "knife"]),
        ];
        let name = weapon.name.as_str().to_lowercase().replace([' ', '-'], "");
        let is_named = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if let Some((arms, _)) = WORDS.iter().find(|(_, words)| is_named(words)) {
            return *arms;
        }
        let sums = weapon.damage.sums();
        match sums.start() + sums.end() {
            ..=5 => Self::Dagger,
            6..=7 => Self::Shortsword,
            8..=9 => Self::Warhammer,
            10..=11 => Self::Longsword,
            _ => Self::Greataxe,
        }
    }

    /// The built-in weapon, as Classic knows it.
    pub fn weapon(self) -> Weapon {
        let (name, damage, bonus) = match self {
            Self::Greataxe => ("Greataxe", "1d12", 0),
            Self::Longsword => ("Longsword", "1d10", 1),
            Self::Warhammer => ("Warhammer", "1d8", 2),
            Self::Shortsword => ("Shortsword", "1d6", 3),
            Self::Dagger => ("Dagger", "1d4", 4),
            Self::Bow => ("Bow", "1d8", 2),
            Self::Staff => ("Staff", "1d6", 3),
        };
        Weapon {
            name: Name::new(name).expect("it is a short word"),
            damage: damage.parse().expect("these are dice"),
            bonus,
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::Greataxe => Form::Sweep,
            Self::Longsword => Form::Pierce,
            Self::Warhammer => Form::Shove,
            Self::Shortsword => Form::Strike,
            Self::Dagger => Form::Swap,
            Self::Bow => Form::Shot,
            Self::Staff => Form::Blast,
        }
    }

    fn is_blade(self) -> bool {
        matches!(self, Self::Greataxe | Self::Longsword | Self::Shortsword)
    }
}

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

/// A character's figures in a quest, before any gift. A staff does less damage, because its pushes
/// answer several threats at once, and a shortsword has a step more to get away with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub damage: u8,
    pub steps: u8,
    pub hp: u8,
}

impl Figures {
    pub fn of(character: &Character) -> Self {
        let arms = Arms::nearest(&character.weapon);
        let [str, dex, con] =
            [character.str, character.dex, character.con].map(|stat| stat.clamp(0, 10) as u8);
        Self {
            damage: 2 + str / 8 - u8::from(arms == Arms::Staff),
            steps: 3 + dex / 4 + u8::from(arms == Arms::Shortsword),
            hp: 3 + con / 2,
        }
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
                Gift::Gauntlets => self.arms.is_blade(),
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
