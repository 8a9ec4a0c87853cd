//! Perfect solo play, by dynamic programming backward from the full sheet.

mod cache;
mod states;
mod turn;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use self::states::{Family, SHEET_COUNT, sheet_index};
use self::turn::TurnSolver;
use crate::games::qwixx::rules::{BOXES, Board, Choice, MAX_PENALTIES, Phase, Row, Rules};
pub use states::RowState;

const PENALTY_COUNTS: usize = MAX_PENALTIES as usize;

/// The mean points still to come before a roll, for each count of penalties.
type Outlook = [f32; PENALTY_COUNTS];

static CACHE_FOLDER: OnceLock<PathBuf> = OnceLock::new();
static SOLUTIONS: [OnceLock<Solution>; 3] = [const { OnceLock::new() }; 3];
static SHEETS_SOLVED: [AtomicUsize; 3] = [const { AtomicUsize::new(0) }; 3];

/// Sets where solutions are kept between runs. Without it, they are not kept.
pub fn keep_solutions_in(folder: PathBuf) {
    CACHE_FOLDER.get_or_init(|| folder);
}

/// The worth of every solo sheet under one set of rules.
pub struct Solution {
    outlooks: Vec<Outlook>,
}

impl Solution {
    /// The solution that all threads share. The first to ask loads or works it out, and any
    /// others wait. Quitting meanwhile is harmless.
    pub fn shared(rules: Rules) -> &'static Self {
        SOLUTIONS[rules as usize].get_or_init(|| {
            let folder = CACHE_FOLDER.get().map(PathBuf::as_path);
            Self::obtain(rules, folder, &SHEETS_SOLVED[rules as usize])
        })
    }

    /// Solves only the sheets with one row left, which even an unoptimized build does at once.
    #[cfg(all(test, debug_assertions, feature = "gui"))]
    pub fn share_practice_endgames() {
        let outlooks = solve(Rules::Practice, 3, &AtomicUsize::new(0));
        SOLUTIONS[Rules::Practice as usize].get_or_init(|| Self { outlooks });
    }

    /// How much of the shared solution is worked out, from 0 to 1; `None` once it is there.
    pub fn progress(rules: Rules) -> Option<f64> {
        let solved = SHEETS_SOLVED[rules as usize].load(Ordering::Relaxed);
        SOLUTIONS[rules as usize]
            .get()
            .is_none()
            .then(|| solved as f64 / SHEET_COUNT as f64)
    }

    /// Reads a solution from the cache, or else works it out and puts it there.
    pub fn obtain(rules: Rules, cache: Option<&Path>, sheets_solved: &AtomicUsize) -> Self {
        let cached = cache.and_then(|folder| cache::read(folder, rules, SHEET_COUNT));
        let outlooks = cached.unwrap_or_else(|| {
            let outlooks = solve(rules, 0, sheets_solved);
            // A cache that cannot be written only costs the same wait next time.
            let _ = cache.map(|folder| cache::write(folder, rules, &outlooks));
            outlooks
        });
        Self { outlooks }
    }

    /// The mean final score of a solo game under perfect play from here.
    pub fn expected(&self, board: &Board) -> f64 {
        match board.phase() {
            Phase::Over => board.score(0).into(),
            Phase::Roll => self.before_roll(board, 0),
            Phase::White | Phase::Color => {
                let means = board
                    .choices(0)
                    .map(|choice| self.expected(&board.after(choice)));
                means.fold(f64::NEG_INFINITY, f64::max)
            }
        }
    }

    /// The mean final score of a player who went on alone with their sheet, starting with a roll.
    pub fn before_roll(&self, board: &Board, player: usize) -> f64 {
        let rows = Row::ALL.map(|row| RowState::of(board, player, row));
        let penalties = usize::from(board.sheets()[player].penalties());
        let to_come = self.outlooks[sheet_index(rows)].get(penalties);
        f64::from(board.score(player)) + f64::from(to_come.copied().unwrap_or(0.0))
    }

    /// Each choice in a solo game with the mean final score that it leads to, the best first.
    pub fn ranked_choices(&self, board: &Board) -> Vec<(Choice, f64)> {
        let rate = |choice| (choice, self.expected(&board.after(choice)));
        let mut ranked: Vec<_> = board.choices(0).map(rate).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}

/// Every cross passes at least one box, so sheets that have passed equally many boxes do not
/// depend on each other and can be solved side by side. Sheets with fewer closed rows than
/// `fewest_closed` are left out.
fn solve(rules: Rules, fewest_closed: usize, sheets_solved: &AtomicUsize) -> Vec<Outlook> {
    let mut outlooks = vec![[0.0; PENALTY_COUNTS]; SHEET_COUNT];
    for passed in (0..4 * BOXES).rev() {
        let in_play = |family: &Family| {
            (fewest_closed..rules.closed_rows_to_end()).contains(&family.closed_rows())
        };
        let families: Vec<_> = Family::all_at(passed).filter(in_play).collect();
        let solved: Vec<_> = families
            .par_iter()
            .with_max_len(4)
            .map_init(|| TurnSolver::new(rules, &outlooks), TurnSolver::solve)
            .collect();
        sheets_solved.fetch_add(solved.iter().map(Vec::len).sum(), Ordering::Relaxed);
        for (index, outlook) in solved.into_iter().flatten() {
            outlooks[index] = outlook;
        }
    }
    outlooks
}
