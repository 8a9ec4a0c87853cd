//! The rounds of a quest in which Hint knew a cheaper turn.

use strum::VariantArray;

use super::best_turn;
use super::harm::{Source, Turn, Victim};
use super::reason::Reason;
use super::worth::worth;
use crate::engine::Record;
use crate::games::quest::rules::{Cost, Deed, Event, Fight, Quest};

/// A whole turn of the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// How many of the record's moves came before it.
    pub moves_before: usize,
    /// The number of its fight.
    pub number: u8,
    pub start: Fight,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Regret {
    pub round: Round,
    pub paid: Cost,
    pub possible: Cost,
    pub reason: Reason,
    pub habit: Option<Habit>,
}

/// What a player tends to overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    Wagons,
    Heroes,
    Ground,
    OwnSide,
    Objective,
}

impl Round {
    /// Those of a record, apart from the guided fight's.
    pub fn all(record: &Record<Quest>) -> Vec<Self> {
        let (mut rounds, mut deeds, mut moves) = (Vec::new(), Vec::new(), 0);
        let mut before = (record.opening().is_guided(), record.opening().number());
        record.walk(|mv, events, quest| {
            let is_lesson = before.0;
            deeds.extend(mv.deed().filter(|_| !is_lesson));
            moves += 1;
            for event in events.iter().filter(|_| !is_lesson) {
                if let Event::RoundEnded { start, .. } = event {
                    rounds.push(Self {
                        moves_before: moves - deeds.len() - usize::from(mv.deed().is_none()),
                        number: before.1,
                        start: **start,
                        deeds: std::mem::take(&mut deeds),
                    });
                }
            }
            before = (quest.is_guided(), quest.number());
        });
        rounds
    }

    /// A turn that pays a little for a better position is no mistake.
    pub fn regret(self) -> Option<Regret> {
        let made = Turn::play(&self.start, &self.deeds);
        let paid = Some(made.cost()).filter(|paid| *paid != Cost::default())?;
        let better = best_turn(&self.start);
        let best = Turn::play(&self.start, &better);
        (best.cost() < paid && worth(&best.end) > worth(&made.end)).then(|| Regret {
            paid,
            possible: best.cost(),
            reason: Reason::between(&self.start, &better, &self.deeds),
            habit: Habit::between(&best, &made),
            round: self,
        })
    }
}

impl Regret {
    /// What it gave up, at the score's rates for a won quest, a supply and a hit point.
    pub fn points(&self) -> i32 {
        let points = |cost: Cost| {
            500 * i32::from(cost.loses_quest)
                + 100 * i32::from(cost.supplies)
                + 10 * i32::from(cost.hp)
        };
        (points(self.paid) - points(self.possible)).max(10)
    }
}

impl Habit {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    fn between(better: &Turn, worse: &Turn) -> Option<Self> {
        if worse.fails_objective() && !better.fails_objective() {
            return Some(Self::Objective);
        }
        let harm = worse.harm_spared_by(better)?;
        Some(match (harm.source, harm.victim) {
            (Source::Monster(_), Victim::Wagon(_)) => Self::Wagons,
            (Source::Monster(_), Victim::Creature(_)) => Self::Heroes,
            (Source::Hazard | Source::Fire | Source::Arrival, _) => Self::Ground,
            (Source::Party, _) => Self::OwnSide,
        })
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Wagons => "wagons",
            Self::Heroes => "heroes",
            Self::Ground => "ground",
            Self::OwnSide => "own-side",
            Self::Objective => "objective",
        }
    }
}
