//! What each kind of creature is like, and the patterns that an attack can take.

use serde::{Deserialize, Serialize};

/// Which squares an attack strikes, and what else it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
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
    /// A breath that sets its line on fire.
    Blaze,
    /// One square anywhere, where it stays as a barricade if the square is empty.
    Boulder,
    /// A boulder that also hits the four squares around it.
    Rockslide,
    /// A square anywhere, which catches fire, and the four around it.
    Embers,
}

impl Pattern {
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
    Nest,
    Captive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Party,
    Monsters,
    Nests,
    /// Whom the party protects, besides its heroes and wagons.
    Wards,
}

/// What a monster does besides walking and attacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// The other kinds do 1 more damage while it stands.
    Blesses,
    Fireproof,
    /// It heals 1 hit point each round, until it is enraged.
    Regenerates,
    /// It goes to any free square.
    Teleports,
}

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub hp: u8,
    pub steps: u8,
    pub damage: u8,
    pub pattern: Pattern,
    pub trick: Option<Trick>,
}

/// How a boss of edition 2 fights.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// The attack that moves with it.
    pub pattern: Pattern,
    /// The attack that stays where it was announced.
    pub spell: Pattern,
    pub spell_damage: u8,
}

impl Kind {
    pub const MONSTERS: [Self; 12] = [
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
        let (hp, steps, damage, pattern, trick) = match self {
            Self::Rat => (2, 6, 1, Pattern::Strike, None),
            Self::Goblin => (4, 4, 1, Pattern::Shove, None),
            Self::Acolyte => (2, 3, 1, Pattern::Strike, Some(Trick::Blesses)),
            Self::Skeleton => (2, 2, 1, Pattern::Shot, None),
            Self::Witch => (2, 2, 1, Pattern::Lob, None),
            Self::Hound => (4, 3, 2, Pattern::Charge, Some(Trick::Fireproof)),
            Self::Brute => (6, 3, 2, Pattern::Whirl, None),
            Self::Devil => (4, 3, 2, Pattern::Pierce, None),
            Self::Wyrmling => (4, 4, 2, Pattern::Sweep, None),
            Self::Troll => (13, 3, 3, Pattern::Sweep, Some(Trick::Regenerates)),
            Self::Rakshasa => (14, 0, 2, Pattern::Pierce, Some(Trick::Teleports)),
            Self::Dragon => (15, 3, 3, Pattern::Breath, None),
            Self::Nest => (4, 0, 0, Pattern::Strike, None),
            Self::Captive => (4, 2, 0, Pattern::Strike, None),
        };
        Traits {
            hp,
            steps,
            damage,
            pattern,
            trick,
        }
    }

    /// For a boss: how it fights at first, and once it is enraged at half its hit points.
    pub fn stances(self) -> Option<[Stance; 2]> {
        use Pattern::{Blaze, Boulder, Breath, Embers, Pierce, Rockslide, Shot, Sweep, Whirl};
        let stances = match self {
            Self::Troll => [(Sweep, Boulder, 2), (Sweep, Rockslide, 2)],
            Self::Rakshasa => [(Pierce, Shot, 1), (Whirl, Shot, 2)],
            Self::Dragon => [(Breath, Embers, 1), (Blaze, Embers, 2)],
            _ => return None,
        };
        Some(stances.map(|(pattern, spell, spell_damage)| Stance {
            pattern,
            spell,
            spell_damage,
        }))
    }

    pub fn is_boss(self) -> bool {
        self.stances().is_some()
    }

    pub fn side(self) -> Side {
        match self {
            Self::Nest => Side::Nests,
            Self::Captive => Side::Wards,
            _ => Side::Monsters,
        }
    }
}
