//! Simulated solo players, on whom the coach's teaching is measured.

use std::sync::atomic::AtomicBool;

use super::plan::{Cross, Effects};
use super::{Habit, Judge, Plan, computer, thumb};
use crate::engine::{Chance, Game, Level, Record};
use crate::games::qwixx::rules::{Board, Choice, Move, Qwixx, Setup};

/// The habits that can be planted in a player.
pub const PLANTED: [Habit; 4] = [
    Habit::SkippingTooMuch,
    Habit::MissingLocks,
    Habit::FearingPenalties,
    Habit::CourtingPenalties,
];

#[derive(Clone, Copy, Debug)]
pub enum Pupil {
    RuleOfThumb,
    #[cfg_attr(
        not(feature = "bench"),
        allow(dead_code, reason = "only the benchmark has it")
    )]
    Computer(Level),
    /// Rates each plan as the coach does, but for the habit and an error of up to so many points.
    Habitual(Option<Habit>, f64),
}

/// What a habit adds to the rating of a plan, in points.
fn bias(habit: Habit, plan: &Effects) -> f64 {
    let (penalty, lock) = (
        f64::from(plan.is_penalized),
        f64::from(plan.lock().is_some()),
    );
    let ways = f64::from(plan.crosses.iter().map(Cross::ways).sum::<u8>());
    match habit {
        // A penalty keeps the worth that it has against the mean cross that avoids one.
        Habit::SkippingTooMuch => ways + 7.0 * penalty,
        Habit::PassingTooOften => -ways,
        Habit::MissingLocks => -1000.0 * lock,
        Habit::LockingTooSoon => 1000.0 * lock,
        Habit::FearingPenalties => -1000.0 * penalty,
        Habit::CourtingPenalties => 10.0 * penalty,
    }
}

impl Pupil {
    fn choose(self, board: &Board, chance: &mut Chance) -> Vec<Choice> {
        let (habit, error) = match self {
            Self::RuleOfThumb => return vec![thumb::choose(board)],
            Self::Computer(level) => return vec![computer::decide(level, board, 0, chance)],
            Self::Habitual(habit, error) => (habit, error),
        };
        let judge = Judge::unless(board, &AtomicBool::new(false)).expect("nothing cancels it");
        let rated = Plan::all(board, 0).into_iter().map(|plan| {
            let misjudgment = error * f64::from(chance.word()) / f64::from(u32::MAX);
            let bias = habit.map_or(0.0, |habit| bias(habit, &plan.effects(board)));
            (plan, bias + misjudgment - judge.loss_of_plan(board, plan))
        });
        let (plan, _) = rated
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .expect("a pass is legal");
        plan.choices().collect()
    }

    /// Plays a game of a solo setup to its end.
    pub fn play(self, setup: &Setup, seed: u32) -> Record<Qwixx> {
        let mut record = Record::<Qwixx>::new(seed, setup.clone()).expect("a legal setup");
        while !record.game().is_over() {
            let board = *record.game().board();
            let moves = match board.step_of(0) {
                Ok(_) => Vec::from_iter(
                    self.choose(&board, &mut record.computer_chance())
                        .into_iter()
                        .map(Move::from),
                ),
                Err(_) => vec![Move::ROLL],
            };
            for mv in moves {
                record.play(mv).expect("a legal move");
            }
        }
        record
    }
}
