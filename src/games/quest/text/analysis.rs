//! Hint's findings in words, for the pages that all games share.

use std::sync::atomic::{AtomicBool, Ordering};

use super::board::{losses, supplies};
use super::{Narrator, reasons};
use crate::engine::{self, Analysis, Analyst, Game, Mistake, Record, Stand};
use crate::games::quest::coach::{Habit, Regret, Round};
use crate::games::quest::rules::{Phase, Quest};

pub struct QuestAnalyst;

impl Analyst<Quest> for QuestAnalyst {
    fn analyze(&self, record: &Record<Quest>, canceled: &AtomicBool) -> Option<Analysis> {
        let (quest, mut mistakes, mut course) = (record.game(), Vec::new(), Vec::new());
        for round in Round::all(record) {
            if canceled.load(Ordering::Relaxed) {
                return None;
            }
            mistakes.extend(round.regret().map(|regret| in_words(quest, &regret)));
        }
        record.walk(|_, _, quest| {
            course.push(Stand {
                moves: course.len() + 1,
                value: quest.fight().supplies().into(),
                text: supplies(quest.fight().supplies()),
            })
        });
        let lost = mistakes.iter().map(|mistake| mistake.cost).sum();
        Some(Analysis {
            mistakes,
            lost,
            course,
        })
    }

    fn has_toll(&self, quest: &Quest) -> bool {
        quest.is_over() && !quest.is_single()
    }

    fn is_answered(&self, trial: &Record<Quest>) -> bool {
        *trial.game().phase() != Phase::Party
    }

    fn judge(&self, trial: &Record<Quest>) -> Option<Mistake> {
        Some(in_words(trial.game(), &Round::all(trial).pop()?.regret()?))
    }

    fn habit(&self, key: &str) -> Option<engine::Habit> {
        let habit = Habit::ALL.into_iter().find(|habit| habit.key() == key);
        habit.map(reasons::habit)
    }
}

/// The mistakes of the latest fight that is over.
pub fn analysis_of_fight(record: &Record<Quest>) -> Analysis {
    let rounds = Round::all(record);
    let latest = rounds.chunk_by(|a, b| a.number == b.number).next_back();
    let regrets = latest
        .into_iter()
        .flatten()
        .cloned()
        .filter_map(Round::regret);
    Analysis {
        mistakes: regrets
            .map(|regret| in_words(record.game(), &regret))
            .collect(),
        ..Analysis::default()
    }
}

fn in_words(quest: &Quest, regret: &Regret) -> Mistake {
    let Round { start, number, .. } = &regret.round;
    let [paid, possible] = [regret.paid, regret.possible].map(losses);
    Mistake {
        moves_before: regret.round.moves_before,
        title: match quest.is_single() {
            true => tr!("Round {round}", round = start.round()),
            false => tr!(
                "Fight {number}, round {round}",
                number = *number,
                round = start.round()
            ),
        },
        task: tr!(
            // Translators: {paid} and {possible} are as in "1 supply, 2 hit points" or "nothing".
            "Your turn cost {paid}. Find one that costs {possible}.",
            paid = paid,
            possible = possible
        ),
        correction: tr!(
            "The turn cost {paid}, and Hint’s costs {possible}.",
            paid = paid,
            possible = possible
        ),
        reason: Narrator(quest.party()).reason(start, regret.reason),
        cost: regret.points().into(),
        figure: String::new(),
        is_slight: false,
        habit: regret.habit.map(Habit::key),
    }
}
