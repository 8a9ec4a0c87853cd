//! The questions about a trip that take more than one run: the bank to bring, and the chance of a goal.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::results::Ending;
use super::{Experiment, MAX_ROLLS, Results, Session, Simulation};
use crate::engine::MAX_STAKE;

/// The search for a bank stops once it is within one part in so many of the least.
const BANK_PRECISION: u64 = 40;
/// The rolls that may be spent on the chance of a goal, for each session of the experiment.
const ROLLS_FOR_GOAL: u64 = 200;
/// The sessions that are played between two looks at those rolls.
const GOAL_BATCH: usize = 50;

/// A chance, with the margin within which it is 95% sure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub chance: f64,
    pub margin: f64,
}

impl Simulation {
    /// The least bank with which at most one session in ten ends broke, or up to 2.5% more. `None`
    /// if no bank is large enough, or on being canceled. `results` are those of the whole run.
    pub fn bank_needed(&self, results: &Results, canceled: &AtomicBool) -> Option<u64> {
        let mut search = BankSearch {
            simulation: self,
            enough: results.endings.iter().map(|ending| ending.enough).collect(),
            canceled,
        };
        let mut high = match search.bank_that_never_falls_short() {
            Some(bank) => bank,
            None if search.lasts(MAX_STAKE)? => {
                search.bank_that_never_falls_short().unwrap_or(MAX_STAKE)
            }
            None => return None,
        };
        // The answer is usually close, and a try costs the more the lower it is.
        let mut stride = (high / BANK_PRECISION).max(1);
        let mut low = high.saturating_sub(stride);
        while low > 0 && search.lasts(low)? {
            (high, stride) = (low, stride * 2);
            low = high.saturating_sub(stride);
        }
        while high - low > (high / BANK_PRECISION).max(1) {
            let middle = low.midpoint(high);
            if search.lasts(middle)? {
                high = middle;
            } else {
                low = middle;
            }
        }
        Some(high)
    }

    /// The chance to reach the goal before going broke, with no limit on time or losses. Such
    /// sessions can be long, so it may rest on fewer than the run. `None` if more than one in a
    /// hundred outlast `MAX_ROLLS`, or on being canceled.
    pub fn chance_of_goal(&self, results: &Results, canceled: &AtomicBool) -> Option<Estimate> {
        let endless = self.with(Experiment {
            rolls: MAX_ROLLS,
            stops_at_goal: true,
            loss_limit: None,
            ..self.experiment
        });
        let (mut sessions, mut reached, mut undecided, mut rolls) = (0, 0, 0, 0);
        for batch in results.endings.chunks(GOAL_BATCH) {
            let is_open = |ending: &Ending| !ending.has_reached_goal && !ending.is_broke;
            let open = (sessions..)
                .zip(batch)
                .filter(|(_, ending)| is_open(ending));
            reached += batch
                .iter()
                .filter(|ending| ending.has_reached_goal)
                .count();
            for session in
                endless.replay(&Vec::from_iter(open.map(|(number, _)| number)), canceled)?
            {
                reached += usize::from(session.has_reached_goal);
                undecided += usize::from(!session.has_reached_goal && !session.is_broke);
                rolls += session.rolls;
            }
            sessions += batch.len();
            if rolls > ROLLS_FOR_GOAL * self.experiment.sessions {
                break;
            }
        }
        // Agresti and Coull's interval, which also holds where nearly all sessions end alike.
        let padded = sessions as f64 + 4.0;
        let middle = (reached as f64 + 2.0) / padded;
        (undecided * 100 <= sessions).then(|| Estimate {
            chance: reached as f64 / sessions.max(1) as f64,
            margin: 1.96 * (middle * (1.0 - middle) / padded).sqrt(),
        })
    }

    fn with(&self, experiment: Experiment) -> Self {
        Self {
            experiment,
            ..self.clone()
        }
    }

    fn replay(&self, sessions: &[usize], canceled: &AtomicBool) -> Option<Vec<Session>> {
        let play = |follower: &mut _, number: &usize| {
            (!canceled.load(Ordering::Relaxed))
                .then(|| self.play(follower, *number as u64, |_, _| {}, drop))
        };
        sessions
            .par_iter()
            .map_with(self.follower.clone(), play)
            .collect()
    }
}

/// Tries banks on the same dice. A session is played again only if the bank could make a difference to it.
struct BankSearch<'a> {
    simulation: &'a Simulation,
    /// For each session, as far as it is known.
    enough: Vec<Option<u64>>,
    canceled: &'a AtomicBool,
}

impl BankSearch<'_> {
    fn most_broke(&self) -> usize {
        self.enough.len() / 10
    }

    /// One with which nine sessions in ten make every bet that they want to.
    fn bank_that_never_falls_short(&self) -> Option<u64> {
        let mut known: Vec<u64> = self.enough.iter().flatten().copied().collect();
        known.sort_unstable();
        let last_of_nine = (self.enough.len() - self.most_broke()).checked_sub(1)?;
        known.get(last_of_nine).copied()
    }

    /// Whether at most one session in ten ends broke with this bank.
    fn lasts(&mut self, bank: u64) -> Option<bool> {
        let is_in_doubt = |number: &usize| self.enough[*number].is_none_or(|enough| enough > bank);
        let in_doubt: Vec<usize> = (0..self.enough.len()).filter(is_in_doubt).collect();
        let experiment = Experiment {
            bank,
            ..self.simulation.experiment
        };
        let sessions = self
            .simulation
            .with(experiment)
            .replay(&in_doubt, self.canceled)?;
        for (number, session) in in_doubt.iter().zip(&sessions) {
            self.enough[*number] = self.enough[*number].or(session.enough);
        }
        Some(sessions.iter().filter(|session| session.is_broke).count() <= self.most_broke())
    }
}
