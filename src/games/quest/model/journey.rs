//! The way of a quest, for the pictures between its fights and at its end.

use crate::games::heroes::rules::Character;
use crate::games::quest::rules::{Chapter, HEROES, Kind, Land, Quest, ready_made_party};
use crate::games::quest::text::progress;

#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestJourney")]
pub struct Journey {
    /// Each has two fights.
    pub lands: [Land; 3],
    /// In edition 1 it is not known until it is met.
    pub boss: Option<Kind>,
    pub chapters: Vec<Chapter>,
    pub portraits: [&'static str; HEROES],
    pub is_won: bool,
    /// The lines of the score, each with its points.
    pub merits: Vec<(String, u32)>,
}

impl Default for Journey {
    fn default() -> Self {
        Self {
            lands: Land::ALL,
            boss: None,
            chapters: Vec::new(),
            portraits: ready_made_party().each_ref().map(Character::portrait),
            is_won: false,
            merits: Vec::new(),
        }
    }
}

impl Journey {
    pub(super) fn of(quest: &Quest) -> Self {
        let line = |(merit, count, points)| (progress::merit(merit, count), points);
        Self {
            lands: quest.map().map_or(Land::ALL, |map| map.lands),
            boss: quest.map().map(|map| map.boss).or(quest.road().boss()),
            chapters: quest.chapters().to_vec(),
            portraits: quest.party().each_ref().map(Character::portrait),
            is_won: quest.is_won(),
            merits: quest.merits().into_iter().map(line).collect(),
        }
    }

    pub fn score(&self) -> u32 {
        self.merits.iter().map(|(_, points)| points).sum()
    }

    /// The road taken, for a screen reader.
    pub fn spoken(&self) -> String {
        Vec::from_iter(self.chapters.iter().map(progress::stop)).join(" ")
    }
}
