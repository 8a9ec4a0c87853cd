//! The named parties of edition 2. A record names a company by its key alone, so its heroes are frozen.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{HEROES, Skill};
use crate::engine::Name;
use crate::games::heroes::rules::{Arms, Character};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    #[default]
    Wardens,
    Outriders,
    Reavers,
    Tricksters,
    Pilgrims,
}

/// A name, STR, DEX and CON, a weapon and an avatar.
type Member = (&'static str, [i32; 3], Arms, &'static str);

impl Company {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    fn members(self) -> [Member; HEROES] {
        match self {
            Self::Wardens => [
                ("Sir Aldous", [6, 6, 3], Arms::Longsword, "knight"),
                ("Old Flint", [7, 4, 4], Arms::Warhammer, "dwarf"),
                ("Orrin", [3, 6, 6], Arms::Staff, "wizard"),
            ],
            Self::Outriders => [
                ("Wren", [5, 8, 2], Arms::Shortsword, "ranger"),
                ("Linnet", [3, 8, 4], Arms::Bow, "druid"),
                ("Tamsin", [8, 4, 3], Arms::Bow, "rogue"),
            ],
            Self::Reavers => [
                ("Brynja", [8, 5, 2], Arms::Greataxe, "valkyrie"),
                ("Ulf", [8, 4, 3], Arms::Greataxe, "barbarian"),
                ("Marlow", [5, 4, 6], Arms::Warhammer, "pirate"),
            ],
            Self::Tricksters => [
                ("Sable", [4, 8, 3], Arms::Dagger, "rogue"),
                ("Pip", [7, 7, 1], Arms::Staff, "bard"),
                ("Corvin", [5, 4, 6], Arms::Dagger, "pirate"),
            ],
            Self::Pilgrims => [
                ("Brother Ansel", [8, 4, 3], Arms::Warhammer, "monk"),
                ("Mother Ione", [5, 4, 6], Arms::Warhammer, "cleric"),
                ("Bram", [3, 4, 8], Arms::Staff, "dwarf"),
            ],
        }
    }

    pub fn heroes(self) -> [Character; HEROES] {
        self.members()
            .map(|(name, [str, dex, con], arms, avatar)| Character {
                name: Name::new(name).expect("it is a short name"),
                str,
                dex,
                con,
                avatar: Some(avatar.to_owned()),
                weapon: arms.weapon(),
            })
    }

    /// What its first hero knows from the start.
    pub fn skill(self) -> Skill {
        match self {
            Self::Wardens => Skill::Shield,
            Self::Outriders => Skill::Hook,
            Self::Reavers => Skill::Leap,
            Self::Tricksters => Skill::Taunt,
            Self::Pilgrims => Skill::Barricade,
        }
    }
}

/// The party of a quest that names none.
pub fn ready_made_party() -> [Character; HEROES] {
    Company::Wardens.heroes()
}

/// Heroes for the four weapons that the ready-made party lacks.
pub fn reserves() -> [Character; 4] {
    let [wren, linnet, _] = Company::Outriders.heroes();
    let ([brynja, ..], [sable, ..]) = (Company::Reavers.heroes(), Company::Tricksters.heroes());
    [brynja, wren, sable, linnet]
}
