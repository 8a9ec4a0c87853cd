//! The strategy lab: many sessions of a betting system, paid by the table's own code.

mod experiment;
mod histogram;
mod planning;
mod results;
#[cfg(test)]
mod tests;
mod trip;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

pub use experiment::{Experiment, MAX_ROLLS, MAX_SESSIONS};
pub use planning::Estimate;
pub use results::{MILESTONES, Results};
pub use trip::{MAX_ROLLS_PER_HOUR, MOST_COMPARED, Trip};

use super::Costs;
use super::system::{Follower, NeverBets, System};
use crate::engine::{Chance, Game};
use crate::games::craps::rules::{Craps, Dice, Move};

/// One system, ready to be played in one experiment.
#[derive(Clone, Debug)]
pub struct Simulation {
    experiment: Experiment,
    follower: Follower,
    costs: Arc<Costs>,
}

/// How one session went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Session {
    gain: i64,
    rolls: u64,
    /// What the house expected to keep of the bets that were decided.
    cost: f64,
    is_broke: bool,
    has_reached_goal: bool,
    /// A bank with which the session is played just the same, and with any larger one too. `None`
    /// if its own bank ever fell short.
    enough: Option<u64>,
}

impl Simulation {
    /// The experiment has to have been checked.
    pub fn new(experiment: Experiment, system: &System) -> Result<Self, NeverBets> {
        Ok(Self {
            experiment,
            follower: Follower::new(system, experiment.unit, experiment.house)?,
            costs: Arc::new(Costs::new(experiment.house)),
        })
    }

    pub fn follower(&self) -> &Follower {
        &self.follower
    }

    /// Plays these sessions on all cores. Results are sums of whole numbers, so they come out the
    /// same however the sessions are shared out.
    pub fn run(&self, sessions: Range<u64>) -> Results {
        let shares = rayon::current_num_threads() as u64 * 4;
        let edge = |share| sessions.start + (sessions.end - sessions.start) * share / shares;
        let play_share = |share: u64| {
            let (mut follower, mut results) = (self.follower.clone(), Results::default());
            for number in edge(share)..edge(share + 1) {
                let note = |milestone, gain| results.note_milestone(milestone, gain);
                let session = self.play(&mut follower, number, note, drop);
                results.note_session(&session);
            }
            results
        };
        (0..shares)
            .into_par_iter()
            .map(play_share)
            .reduce(Results::default, Results::merged)
    }

    /// The moves of one session, with which it can be replayed.
    pub fn moves(&self, session: u64) -> Vec<Move> {
        let mut moves = Vec::new();
        self.play(
            &mut self.follower.clone(),
            session,
            |_, _| {},
            |mv| moves.push(mv),
        );
        moves
    }

    fn play(
        &self,
        follower: &mut Follower,
        number: u64,
        mut note_milestone: impl FnMut(usize, i64),
        mut report: impl FnMut(Move),
    ) -> Session {
        let experiment = &self.experiment;
        let mut game = Craps::new(&experiment.setup()).expect("the experiment was checked");
        // The dice depend on the seed and the session alone, so every system meets the same ones.
        let mut chance = Chance::for_computer(experiment.seed, number);
        let [goal, worst] = [experiment.goal, experiment.loss_limit]
            .map(|limit| limit.map_or(i64::MAX, |limit| limit.min(i64::MAX as u64) as i64));
        let best = if experiment.stops_at_goal {
            goal
        } else {
            i64::MAX
        };
        let mut session = Session::default();
        follower.start_over();
        for milestone in 1..=MILESTONES {
            let end = experiment.rolls_at(milestone);
            while session.rolls < end && session.gain < best && session.gain > -worst {
                if !follower.is_settled() {
                    follower.arrange(&mut game, &mut report);
                }
                if follower.is_broke(&game) {
                    break;
                }
                let (dice, point) = (Dice::nth(chance.below(36) as u8), game.point());
                report(Move::Roll {
                    dice: Some(dice.faces()),
                });
                let call = game.roll(dice, |result| {
                    session.gain += result.net();
                    session.cost += self.costs.of(&result, point);
                    follower.note_result(result);
                });
                follower.end_roll(call);
                session.rolls += 1;
                session.has_reached_goal |= session.gain >= goal;
            }
            note_milestone(milestone, session.gain);
        }
        session.is_broke = follower.is_broke(&game);
        session.enough =
            (follower.spare_chips()).map(|spare| experiment.bank.saturating_sub(spare));
        session
    }
}
