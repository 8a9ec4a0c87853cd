//! How a score adds up.

use super::{Chapter, Outcome, Quest};

/// Something that scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    FightWon,
    /// An objective, or in edition 1 a side goal.
    GoalMet,
    MonsterFelled,
    QuestWon,
    Peril,
    SupplyKept,
    HitPointKept,
}

impl Quest {
    /// Each merit, how often it was earned, and the points for all of those. A single fight's score
    /// orders by supplies and then by hit points.
    pub fn merits(&self) -> Vec<(Merit, u32, u32)> {
        let sum = |count: fn(&Chapter) -> u8| self.chapters.iter().map(count).map(u32::from).sum();
        let (supplies, hp) = (
            u32::from(self.supplies_kept()),
            u32::from(self.fight.party_hp()),
        );
        let won = u32::from(self.is_won());
        let merits = match self.is_single {
            true => vec![
                (Merit::SupplyKept, supplies, 100),
                (Merit::HitPointKept, hp, 1),
            ],
            false => vec![
                (
                    Merit::FightWon,
                    sum(|fight| (fight.outcome == Outcome::Won).into()),
                    100,
                ),
                (Merit::GoalMet, sum(|fight| fight.met_goal.into()), 50),
                (Merit::MonsterFelled, sum(|fight| fight.feats.felled), 5),
                (Merit::QuestWon, won, 500),
                (Merit::Peril, won * u32::from(self.peril), 200),
                (Merit::SupplyKept, won * supplies, 100),
                (Merit::HitPointKept, won * hp, 10),
            ],
        };
        let earned = merits.into_iter().filter(|(_, count, _)| *count > 0);
        earned
            .map(|(merit, count, each)| (merit, count, count * each))
            .collect()
    }

    pub fn score(&self) -> u32 {
        self.merits().iter().map(|(.., points)| points).sum()
    }
}
