//! Perfect solo play, by dynamic programming backward from the full sheet.

mod cache;
mod crossing;
mod states;
mod turn;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use self::states::{Family, SHEET_COUNT, sheet_index};
use self::turn::TurnSolver;
use crate::games::qwixx::rules::{BOXES, Board, MAX_PENALTIES, Row, Rules};
pub use states::RowState;

const PENALTY_COUNTS: usize = MAX_PENALTIES as usize;

/// The mean points still to come before a roll, for each count of penalties.
type Outlook = [f32; PENALTY_COUNTS];

static CACHE_FOLDER: OnceLock<PathBuf> = OnceLock::new();
static SHARED: [Shared; 3] = [const { Shared::new() }; 3];

/// The solution for one set of rules that all threads share, and the work toward it.
struct Shared {
    solution: OnceLock<Solution>,
    /// Whoever holds this does the work. What a canceled run has done is kept for the next.
    solver: Mutex<Option<Solver>>,
    sheets_solved: AtomicUsize,
}

impl Shared {
    const fn new() -> Self {
        Self {
            solution: OnceLock::new(),
            solver: Mutex::new(None),
            sheets_solved: AtomicUsize::new(0),
        }
    }
}

/// Sets where solutions are kept between runs. Without it, they are not kept.
pub fn keep_solutions_in(folder: PathBuf) {
    CACHE_FOLDER.get_or_init(|| folder);
}

/// The worth of every classic solo sheet under one set of rules.
pub struct Solution {
    outlooks: Vec<Outlook>,
}

impl Solution {
    /// The solution that all threads share. The first to ask loads or works it out, and any
    /// others wait. Quitting meanwhile is harmless.
    pub fn shared(rules: Rules) -> &'static Self {
        Self::solve_shared(rules, &AtomicBool::new(false)).expect("nothing cancels it")
    }

    /// Like `shared`, but stops working once `canceled` is set.
    pub fn solve_shared(rules: Rules, canceled: &AtomicBool) -> Option<&'static Self> {
        let shared = &SHARED[rules as usize];
        if shared.solution.get().is_none() {
            let mut solver = shared.solver.lock().unwrap_or_else(PoisonError::into_inner);
            // Unoptimized, it would outlast any window test, and only take a core from the others.
            #[cfg(all(test, debug_assertions))]
            while shared.solution.get().is_none() && !canceled.load(Ordering::Relaxed) {
                std::thread::sleep(std::time::Duration::from_millis(20));
            }
            if shared.solution.get().is_none() {
                let folder = CACHE_FOLDER.get().map(PathBuf::as_path);
                let solver = solver.get_or_insert_with(|| Solver::new(rules));
                let solution = solver.obtain(folder, &shared.sheets_solved, canceled)?;
                shared.solution.get_or_init(|| solution);
            }
        }
        shared.solution.get()
    }

    /// Solves only the sheets with one row left, which even an unoptimized build does at once.
    #[cfg(test)]
    pub fn of_practice_endgames() -> Self {
        let mut solver = Solver {
            fewest_closed: 3,
            ..Solver::new(Rules::Practice)
        };
        solver
            .obtain(None, &AtomicUsize::new(0), &AtomicBool::new(false))
            .unwrap()
    }

    #[cfg(all(test, debug_assertions, feature = "gui"))]
    pub fn share_practice_endgames() {
        SHARED[Rules::Practice as usize]
            .solution
            .get_or_init(Self::of_practice_endgames);
    }

    /// How much of the shared solution is worked out, from 0 to 1; `None` while nobody is at it.
    pub fn progress(rules: Rules) -> Option<f64> {
        let shared = &SHARED[rules as usize];
        let solved = shared.sheets_solved.load(Ordering::Relaxed);
        let is_at_work = shared.solution.get().is_none() && shared.solver.try_lock().is_err();
        is_at_work.then(|| solved as f64 / SHEET_COUNT as f64)
    }

    /// The mean final score of a player who went on alone with their sheet, starting with a roll.
    pub fn before_roll(&self, board: &Board, player: usize) -> f64 {
        let rows = Row::ALL.map(|row| RowState::of(board, player, row));
        let penalties = usize::from(board.sheets()[player].penalties());
        let to_come = self.outlooks[sheet_index(rows)].get(penalties);
        f64::from(board.score(player)) + f64::from(to_come.copied().unwrap_or(0.0))
    }
}

/// Every cross passes at least one box, so sheets that have passed equally many boxes do not
/// depend on each other. They form a layer, and are solved side by side.
pub struct Solver {
    rules: Rules,
    /// Sheets with fewer closed rows are left out.
    fewest_closed: usize,
    outlooks: Vec<Outlook>,
    layers_left: usize,
}

impl Solver {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            fewest_closed: 0,
            outlooks: Vec::new(),
            layers_left: 4 * BOXES,
        }
    }

    /// Reads the solution from the cache, or else works it out and puts it there. After being
    /// canceled, another call goes on from the last whole layer.
    pub fn obtain(
        &mut self,
        cache: Option<&Path>,
        sheets_solved: &AtomicUsize,
        canceled: &AtomicBool,
    ) -> Option<Solution> {
        let rules = self.rules;
        let cached = cache.and_then(|folder| cache::read(folder, rules, SHEET_COUNT));
        if cached.is_none() {
            self.outlooks.resize(SHEET_COUNT, [0.0; PENALTY_COUNTS]);
            while self.layers_left > 0 {
                sheets_solved.fetch_add(self.solve_layer(canceled)?, Ordering::Relaxed);
            }
            // A cache that cannot be written only costs the same wait next time.
            if let Some(Err(error)) =
                cache.map(|folder| cache::write(folder, rules, &self.outlooks))
            {
                glib::g_debug!("parlor", "the Qwixx solution is not cached: {error}");
            }
        }
        let solved = std::mem::replace(self, Self::new(rules)).outlooks;
        Some(Solution {
            outlooks: cached.unwrap_or(solved),
        })
    }

    /// Tells how many sheets the layer has.
    fn solve_layer(&mut self, canceled: &AtomicBool) -> Option<usize> {
        let in_play = |family: &Family| {
            (self.fewest_closed..self.rules.closed_rows_to_end()).contains(&family.closed_rows())
        };
        let families: Vec<_> = Family::all_at(self.layers_left - 1)
            .filter(in_play)
            .collect();
        // With a bridge, each thread takes one family after another and keeps its working space.
        let solved: Option<Vec<_>> = families
            .iter()
            .par_bridge()
            .map_init(
                || TurnSolver::new(self.rules, &self.outlooks),
                |solver, family| (!canceled.load(Ordering::Relaxed)).then(|| solver.solve(family)),
            )
            .collect();
        let mut count = 0;
        for (index, outlook) in solved?.into_iter().flatten() {
            self.outlooks[index] = outlook;
            count += 1;
        }
        self.layers_left -= 1;
        Some(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canceled_solver_stops_and_later_goes_on_to_the_same_table() {
        let mut solver = Solver {
            fewest_closed: 3,
            ..Solver::new(Rules::Practice)
        };
        let (solved, go, stop) = (
            AtomicUsize::new(0),
            AtomicBool::new(false),
            AtomicBool::new(true),
        );
        assert!(solver.obtain(None, &solved, &stop).is_none());
        assert_eq!(solved.load(Ordering::Relaxed), 0);
        let first_layer = solver.solve_layer(&go).unwrap();
        assert!(solver.obtain(None, &solved, &stop).is_none());
        let resumed = solver.obtain(None, &solved, &go).unwrap();
        assert_eq!(
            first_layer + solved.load(Ordering::Relaxed),
            RowState::COUNT - 1
        );
        assert!(resumed.outlooks == Solution::of_practice_endgames().outlooks);
    }
}
