//! The questions about a trip that take more than one run: the bank to bring, and the chance of a goal.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::results::Ending;
use super::{Experiment, MAX_ROLLS, Results, Session, Simulation};
use crate::engine::MAX_STAKE;

/// The search for a bank stops once it is within one part in so many of the least.
const BANK_PRECISION: u64 = 30;
/// A first guess at the bank comes from one session in so many.
const GUESS_SHARE: usize = 12;
/// The rolls that may be spent on the chance of a goal, for each session of the experiment.
const ROLLS_FOR_GOAL: u64 = 150;
/// The sessions that are played between two looks at those rolls.
const GOAL_BATCH: usize = 50;

/// A chance, with the margin within which it is 95% sure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub chance: f64,
    pub margin: f64,
}

impl Simulation {
    /// The least bank with which at most one session in ten ends broke, or up to 3.5% more. `None`
    /// if no bank is large enough, or on being canceled. `results` are those of the whole run.
    pub fn bank_needed(&self, results: &Results, canceled: &AtomicBool) -> Option<u64> {
        let search = |endings: &[Ending], guess| {
            let enough = endings.iter().map(|ending| ending.enough).collect();
            BankSearch {
                simulation: self,
                enough,
                canceled,
            }
            .least_near(guess)
        };
        let few = &results.endings[..results.endings.len().div_ceil(GUESS_SHARE)];
        let guess = search(few, self.experiment.bank.max(1)).unwrap_or(MAX_STAKE);
        search(&results.endings, guess)
    }

    /// The chance to reach the goal before going broke, with no limit on time or losses. The sessions
    /// that did neither in the run are played on; as they can be long, some may stand for all. `None`
    /// if more than one in a hundred would outlast `MAX_ROLLS`, or on being canceled.
    pub fn chance_of_goal(&self, results: &Results, canceled: &AtomicBool) -> Option<Estimate> {
        let endless = self.with(Experiment {
            rolls: MAX_ROLLS,
            stops_at_goal: true,
            loss_limit: None,
            ..self.experiment
        });
        let is_open = |number: &usize| {
            let ending = results.endings[*number];
            !ending.has_reached_goal && !ending.is_broke
        };
        let open = Vec::from_iter((0..results.endings.len()).filter(is_open));
        let (mut played, mut reached, mut undecided, mut rolls) = (0.0, 0.0, 0.0, 0);
        for batch in open.chunks(GOAL_BATCH) {
            for session in endless.replay(batch, canceled)? {
                played += 1.0;
                reached += f64::from(session.has_reached_goal);
                undecided += f64::from(!session.has_reached_goal && !session.is_broke);
                rolls += session.rolls;
            }
            if rolls > ROLLS_FOR_GOAL * results.sessions {
                break;
            }
        }
        let (all, open, played) = (
            results.sessions as f64,
            open.len() as f64,
            f64::max(played, 1.0),
        );
        let open_share = open / all;
        let chance = results.reached() + open_share * reached / played;
        let left_out = (1.0 - played / open.max(1.0)).max(0.0);
        let variance = variance(chance, all)
            + open_share.powi(2) * left_out * variance(reached / played, played);
        (open_share * undecided / played <= 0.01).then(|| Estimate {
            chance,
            margin: 1.96 * variance.sqrt(),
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

/// That of a share of so many tries, after Agresti and Coull, which also holds where nearly all end alike.
fn variance(share: f64, tries: f64) -> f64 {
    let middle = (share * tries + 2.0) / (tries + 4.0);
    middle * (1.0 - middle) / (tries + 4.0)
}

/// Tries banks on the same dice. A session is played again only if the bank could make a difference to it.
struct BankSearch<'a> {
    simulation: &'a Simulation,
    /// For each session, as far as it is known.
    enough: Vec<Option<u64>>,
    canceled: &'a AtomicBool,
}

impl BankSearch<'_> {
    /// Goes up or down from the guess in growing strides, and then halves the gap.
    fn least_near(&mut self, guess: u64) -> Option<u64> {
        let precision = |bank: u64| (bank / BANK_PRECISION).max(1);
        let (mut low, mut high, mut stride) = (guess, guess, precision(guess));
        if self.lasts(guess)? {
            low = high.saturating_sub(stride);
            while low > 0 && self.lasts(low)? {
                (high, stride) = (low, stride * 2);
                low = high.saturating_sub(stride);
            }
        } else {
            high = (low + stride).min(MAX_STAKE);
            while !self.lasts(high)? {
                (low, stride) = (Some(high).filter(|bank| *bank < MAX_STAKE)?, stride * 2);
                high = (low + stride).min(MAX_STAKE);
            }
        }
        while high - low > precision(high) {
            let middle = low.midpoint(high);
            if self.lasts(middle)? {
                high = middle;
            } else {
                low = middle;
            }
        }
        Some(high)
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
        let broke = sessions.iter().filter(|session| session.is_broke).count();
        Some(broke * 10 <= self.enough.len())
    }
}
