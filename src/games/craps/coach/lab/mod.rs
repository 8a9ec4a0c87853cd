//! The strategy lab: many sessions of a betting system, paid by the table's own code.

mod histogram;
mod results;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;

pub use results::{MILESTONES, Results};

use super::system::{Follower, NeverBets, System};
use crate::engine::{Chance, Game, MAX_STAKE};
use crate::games::craps::rules::{self, Craps, Dice, House, Move, Setup};

pub const MAX_SESSIONS: u64 = 1_000_000;
pub const MAX_ROLLS: u64 = 100_000;

/// All that a run depends on, apart from the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experiment {
    pub house: House,
    pub bank: u64,
    pub unit: u64,
    /// In each session, unless it ends sooner.
    pub rolls: u64,
    pub sessions: u64,
    /// A session ends once it is this far ahead, or this far behind.
    pub win_limit: Option<u64>,
    pub loss_limit: Option<u64>,
    pub seed: u32,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            house: House::default(),
            bank: 1000,
            unit: 10,
            rolls: 200,
            sessions: 10_000,
            win_limit: None,
            loss_limit: None,
            seed: 1,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum ExperimentError {
    Table(rules::Error),
    Unit { least: u64, most: u64 },
    Rolls,
    Sessions,
    EmptyLimit,
}

impl Experiment {
    pub fn setup(&self) -> Setup {
        Setup::casino(self.bank, self.house)
    }

    pub fn check(&self) -> Result<(), ExperimentError> {
        Craps::new(&self.setup()).map_err(ExperimentError::Table)?;
        let (least, most) = (self.house.minimum, self.house.maximum.min(MAX_STAKE));
        match self {
            _ if !(least..=most).contains(&self.unit) => Err(ExperimentError::Unit { least, most }),
            _ if !(1..=MAX_ROLLS).contains(&self.rolls) => Err(ExperimentError::Rolls),
            _ if !(1..=MAX_SESSIONS).contains(&self.sessions) => Err(ExperimentError::Sessions),
            _ if [self.win_limit, self.loss_limit].contains(&Some(0)) => {
                Err(ExperimentError::EmptyLimit)
            }
            _ => Ok(()),
        }
    }

    /// The system, ready to be played with this unit at this table.
    pub fn follower(&self, system: &System) -> Result<Follower, NeverBets> {
        Follower::new(system, self.unit, self.house)
    }

    /// Plays these sessions on all cores. Results are sums of whole numbers, so they come out the
    /// same however the sessions are shared out.
    pub fn run(&self, follower: &Follower, sessions: Range<u64>) -> Results {
        let shares = rayon::current_num_threads() as u64 * 4;
        let play_share = |share: u64| {
            let (mut follower, mut results) = (follower.clone(), Results::default());
            for session in (sessions.start + share..sessions.end).step_by(shares as usize) {
                self.play(&mut follower, session, &mut results, drop);
            }
            results
        };
        (0..shares)
            .into_par_iter()
            .map(play_share)
            .reduce(Results::default, Results::merged)
    }

    /// The moves of one session, with which it can be replayed.
    pub fn moves(&self, follower: &Follower, session: u64) -> Vec<Move> {
        let mut moves = Vec::new();
        self.play(
            &mut follower.clone(),
            session,
            &mut Results::default(),
            |mv| moves.push(mv),
        );
        moves
    }

    /// How many rolls have been made at a milestone, from 0 to `MILESTONES`.
    pub fn rolls_at(&self, milestone: usize) -> u64 {
        (self.rolls * milestone as u64).div_ceil(MILESTONES as u64)
    }

    fn play(
        &self,
        follower: &mut Follower,
        session: u64,
        results: &mut Results,
        mut report: impl FnMut(Move),
    ) {
        let mut game = Craps::new(&self.setup()).expect("the experiment was checked");
        // The dice depend on the seed and the session alone, so every system meets the same ones.
        let mut chance = Chance::for_computer(self.seed, session);
        let [best, worst] = [self.win_limit, self.loss_limit]
            .map(|limit| limit.map_or(i64::MAX, |limit| limit.min(i64::MAX as u64) as i64));
        let (mut gain, mut rolls) = (0, 0);
        follower.start_over();
        for milestone in 1..=MILESTONES {
            let end = self.rolls_at(milestone);
            while rolls < end && gain < best && gain > -worst {
                follower.arrange(&mut game, &mut report);
                if follower.is_broke(&game) {
                    break;
                }
                let dice = Dice::nth(chance.below(36) as u8);
                report(Move::Roll {
                    dice: Some(dice.faces()),
                });
                let call = game.roll(dice, |result| {
                    gain += result.net();
                    follower.note_result(result);
                });
                follower.end_roll(call);
                rolls += 1;
            }
            results.note_milestone(milestone, gain);
        }
        results.note_session(gain, rolls, follower.is_broke(&game));
    }
}

impl fmt::Display for ExperimentError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Table(error) => error.to_string(),
            Self::Unit { least, most } => tr!(
                "At this table, the unit must be from {least} to {most}",
                least = least,
                most = most
            ),
            Self::Rolls => tr!("A session has from 1 to {most} rolls", most = MAX_ROLLS),
            Self::Sessions => tr!("A run has from 1 to {most} sessions", most = MAX_SESSIONS),
            Self::EmptyLimit => tr!("A win or loss limit is at least 1 chip"),
        })
    }
}
