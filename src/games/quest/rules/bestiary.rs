//! The twelve monsters, and the forms that an attack can take.

use serde::{Deserialize, Serialize};

/// Which squares an attack strikes, and what else it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The next square.
    Strike,
    /// The next square, whose creature is then pushed.
    Shove,
    /// The three squares in front.
    Sweep,
    /// Two squares in a line.
    Pierce,
    /// Changes places with a neighbor.
    Swap,
    /// The first thing in a line.
    Shot,
    /// One square, 2 to 4 away, over anything.
    Lob,
    /// A lob that pushes its four neighbors outward.
    Blast,
    /// Runs up to the first thing in a line, and strikes it.
    Charge,
    /// All four neighbors.
    Whirl,
    /// A whole line, as far as a wall or a wagon.
    Breath,
}

impl Form {
    /// How far away the square that is aimed at can be.
    pub fn ranges(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Lob | Self::Blast => 2..=4,
            _ => 1..=1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Rat,
    Goblin,
    Acolyte,
    Skeleton,
    Witch,
    Hound,
    Brute,
    Devil,
    Wyrmling,
    Troll,
    Rakshasa,
    Dragon,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub hp: u8,
    pub steps: u8,
    pub damage: u8,
    pub form: Form,
}

impl Kind {
    pub const ALL: [Self; 12] = [
        Self::Rat,
        Self::Goblin,
        Self::Acolyte,
        Self::Skeleton,
        Self::Witch,
        Self::Hound,
        Self::Brute,
        Self::Devil,
        Self::Wyrmling,
        Self::Troll,
        Self::Rakshasa,
        Self::Dragon,
    ];

    pub fn traits(self) -> Traits {
        let (hp, steps, damage, form) = match self {
            Self::Rat => (2, 6, 1, Form::Strike),
            Self::Goblin => (4, 4, 1, Form::Shove),
            Self::Acolyte => (2, 3, 1, Form::Strike),
            Self::Skeleton => (2, 2, 1, Form::Shot),
            Self::Witch => (2, 2, 1, Form::Lob),
            Self::Hound => (4, 3, 2, Form::Charge),
            Self::Brute => (6, 3, 2, Form::Whirl),
            Self::Devil => (4, 3, 2, Form::Pierce),
            Self::Wyrmling => (4, 4, 2, Form::Sweep),
            Self::Troll => (13, 3, 3, Form::Sweep),
            Self::Rakshasa => (14, 0, 2, Form::Pierce),
            Self::Dragon => (15, 3, 3, Form::Breath),
        };
        Traits {
            hp,
            steps,
            damage,
            form,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Troll | Self::Rakshasa | Self::Dragon)
    }
}
