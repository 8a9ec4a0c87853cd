//! What a character is in Quest. It is here because the character editor shows it too.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Character, Weapon};
use crate::engine::Name;

/// The seven weapons of a quest. Any other plays as the nearest of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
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
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Goes by a word in the weapon's name, or else by the mean of its dice.
    ///
    /// Records of edition 1 store only the weapon, so another answer here would make them illegal.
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

    /// The built-in weapon, as Skirmish knows it.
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
        Self::armed(character, Arms::nearest(&character.weapon))
    }

    pub fn armed(character: &Character, arms: Arms) -> Self {
        let [str, dex, con] =
            [character.str, character.dex, character.con].map(|stat| stat.clamp(0, 10) as u8);
        Self {
            damage: 2 + str / 8 - u8::from(arms == Arms::Staff),
            steps: 3 + dex / 4 + u8::from(arms == Arms::Shortsword),
            hp: 3 + con / 2,
        }
    }
}
