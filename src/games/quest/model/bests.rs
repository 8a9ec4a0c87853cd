//! The player's best quest at each level.

use crate::engine::{AnyRecord, Game, Record};
use crate::games::quest::rules::{Level, Quest};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestBests")]
pub struct Bests([Option<u32>; Level::ALL.len()]);

fn is_ranked(quest: &Quest) -> bool {
    quest.is_over() && !quest.is_single()
}

impl Bests {
    /// The level and score of a quest that may set a best, by the same rule as in Statistics.
    pub fn entry(record: &Record<Quest>) -> Option<(Level, u32)> {
        let quest = record.game();
        (is_ranked(quest) && record.marks().is_unaided()).then(|| (quest.level(), quest.score()))
    }

    pub fn with(mut self, entries: impl IntoIterator<Item = (Level, u32)>) -> Self {
        for (level, score) in entries {
            self.0[level as usize] = self.on(level).max(Some(score));
        }
        self
    }

    fn on(self, level: Level) -> Option<u32> {
        self.0[level as usize]
    }

    pub fn score_to_beat(self, level: Level) -> String {
        self.sentence(level)
            .unwrap_or_else(|| tr!("You have no score to beat on this level yet."))
    }

    fn sentence(self, level: Level) -> Option<String> {
        let best = self.on(level)?;
        Some(tr!("Your best on this level is {score}.", score = best))
    }

    /// How a whole quest that is over compares with these earlier ones.
    pub(super) fn ranking(self, record: &Record<Quest>) -> Option<String> {
        let quest = Some(record.game()).filter(|quest| is_ranked(quest))?;
        let level = quest.level();
        match (Self::entry(record), self.on(level)) {
            (Some(_), None) => Some(tr!("That is your score to beat on this level.")),
            (Some((_, score)), Some(best)) if score > best => {
                Some(tr!("A new best! The old one was {score}.", score = best))
            }
            (None, best) if record.marks().hinted && best < Some(quest.score()) => {
                Some(tr!("A quest with hints sets no best."))
            }
            _ => self.sentence(level),
        }
    }
}
