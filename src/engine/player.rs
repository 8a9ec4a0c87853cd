//! Who sits at a table, in any game.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Name;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: Name,
    /// `None` for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
}

impl Level {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> String {
        match self {
            Self::Easy => trc!("computer level", "Easy"),
            Self::Normal => trc!("computer level", "Normal"),
            Self::Hard => trc!("computer level", "Hard"),
        }
    }

    /// The computers who play at this level. They are the same in every game and language.
    pub fn cast(self) -> [&'static str; 6] {
        match self {
            Self::Easy => ["Momo", "Pip", "Dot", "Bibi", "Toto", "Mabel"],
            Self::Normal => ["Gus", "Otto", "Nora", "Milo", "Ida", "Hugo"],
            Self::Hard => ["Onyx", "Vega", "Argus", "Lyra", "Rigel", "Iris"],
        }
    }
}

impl Player {
    pub fn person(name: Name) -> Self {
        Self {
            name,
            computer: None,
        }
    }

    /// The first of the level's computers whose name is free.
    pub fn computer(level: Level, is_taken: impl Fn(&Name) -> bool) -> Self {
        let cast = level.cast().into_iter().flat_map(Name::new);
        let mut names = cast.chain((0..).map(Name::placeholder));
        Self {
            name: (names.find(|name| !is_taken(name))).expect("there is no end of placeholders"),
            computer: Some(level),
        }
    }

    pub fn is_person(&self) -> bool {
        self.computer.is_none()
    }

    /// Whether it is a person who gave a name.
    pub fn is_named_person(&self) -> bool {
        self.is_person() && !self.name.is_placeholder()
    }
}
