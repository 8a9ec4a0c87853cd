//! The mean over all 46,656 rolls of the best play, for a batch of sheets at a time.
//!
//! The sheets of a family have the same boxes open, so they take the same branches and fill the
//! lanes of vector instructions. Most have few boxes open, so most die faces are of no use and
//! are counted together.

use std::array::from_fn;

use super::states::{Cross, Family, RowState, Rows, crosses, sheet_index};
use super::{Outlook, PENALTY_COUNTS};
use crate::games::qwixx::coach::lanes::{max, zip};
use crate::games::qwixx::rules::{BOXES, LAST_PLACE, Layout, PENALTY_POINTS, Row, Rules};

const LANES: usize = 16;
type Lanes = [f32; LANES];
/// The points to come after some move, for each count of penalties and each sheet of a batch.
type Worth = [Lanes; PENALTY_COUNTS];
const IMPOSSIBLE: Worth = [[f32::NEG_INFINITY; LANES]; PENALTY_COUNTS];
/// Tables are indexed by the sum of two dice.
const SUMS: usize = 13;

/// A batch of sheets partway through a turn, with the points that each has gained on it.
#[derive(Clone, Copy)]
struct Batch {
    sheets: [Rows; LANES],
    points: Lanes,
}

/// One thread's working space.
pub struct TurnSolver<'a> {
    rules: Rules,
    crosses: [[Cross; BOXES]; RowState::COUNT],
    /// Filled in for every sheet that has passed more boxes than those being solved.
    solved: &'a [Outlook],
    /// For each row and sum, the place of that box if it lies ahead.
    open: [[Option<usize>; SUMS]; 4],
    /// By white sum: the best white cross, with no color cross after it.
    white_only: [Worth; SUMS],
    /// By white sum, row and color sum: that color cross, after the white choice that suits it.
    with_color: Vec<[[Worth; SUMS]; 4]>,
}

impl<'a> TurnSolver<'a> {
    pub fn new(rules: Rules, solved: &'a [Outlook]) -> Self {
        Self {
            rules,
            crosses: crosses(rules),
            solved,
            open: [[None; SUMS]; 4],
            white_only: [IMPOSSIBLE; SUMS],
            with_color: vec![[[IMPOSSIBLE; SUMS]; 4]; SUMS],
        }
    }

    /// The index and the outlook of each sheet in the family.
    pub fn solve(&mut self, family: &Family) -> Vec<(usize, Outlook)> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { self.solve_with_avx2(family) };
        }
        self.solve_inline(family)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn solve_with_avx2(&mut self, family: &Family) -> Vec<(usize, Outlook)> {
        self.solve_inline(family)
    }

    // Everything from here down is inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn solve_inline(&mut self, family: &Family) -> Vec<(usize, Outlook)> {
        self.open = Row::ALL.map(|row| {
            let is_ahead = |place: &usize| *place >= family.passed[row.index()];
            from_fn(|sum| Some(Layout::Classic.square(row, sum as u8)?.place()).filter(is_ahead))
        });
        let is_last_row = family.closed_rows() + 1 == self.rules.closed_rows_to_end();
        let sheets = family.sheets();
        let mut outlooks = Vec::with_capacity(sheets.len());
        for chunk in sheets.chunks(LANES) {
            let sheets = from_fn(|lane| chunk[lane.min(chunk.len() - 1)]);
            self.look_ahead(
                &Batch {
                    sheets,
                    points: [0.0; LANES],
                },
                is_last_row,
            );
            let mut means = IMPOSSIBLE;
            let mut after_penalty = [0.0; LANES];
            for penalties in (0..PENALTY_COUNTS).rev() {
                let miss = zip(after_penalty, [PENALTY_POINTS as f32; LANES], |a, b| a - b);
                after_penalty = self.mean_over_rolls(penalties, miss);
                means[penalties] = after_penalty;
            }
            for (lane, rows) in chunk.iter().enumerate() {
                outlooks.push((
                    sheet_index(*rows),
                    from_fn(|penalties| means[penalties][lane]),
                ));
            }
        }
        outlooks
    }

    /// Finds the worth of every cross and pair of crosses.
    #[inline(always)]
    fn look_ahead(&mut self, batch: &Batch, is_last_row: bool) {
        self.white_only = [IMPOSSIBLE; SUMS];
        for row in 0..4 {
            for sum in 2..SUMS {
                let Some(place) = self.open[row][sum] else {
                    continue;
                };
                let worth = self.worth(&self.crossed(batch, row, place));
                raise(&mut self.white_only[sum], &worth);
                for white in 2..SUMS {
                    self.with_color[white][row][sum] = worth;
                }
            }
        }
        for white_row in 0..4 {
            for white in 2..SUMS {
                match self.open[white_row][white] {
                    Some(LAST_PLACE) if is_last_row => {}
                    Some(place) => self.look_past_white(batch, white_row, white, place),
                    None => {}
                }
            }
        }
    }

    #[inline(always)]
    fn look_past_white(
        &mut self,
        batch: &Batch,
        white_row: usize,
        white: usize,
        white_place: usize,
    ) {
        let batch = self.crossed(batch, white_row, white_place);
        let lowest_die = white.saturating_sub(6).max(1);
        for row in 0..4 {
            for sum in lowest_die + 1..=white - lowest_die + 6 {
                if let Some(place) = self.open[row][sum]
                    && (row != white_row || place > white_place)
                {
                    let worth = self.worth(&self.crossed(&batch, row, place));
                    raise(&mut self.with_color[white][row][sum], &worth);
                }
            }
        }
    }

    #[inline(always)]
    fn crossed(&self, batch: &Batch, row: usize, place: usize) -> Batch {
        let mut after = *batch;
        for (rows, points) in after.sheets.iter_mut().zip(&mut after.points) {
            let cross = self.crosses[rows[row].index()][place];
            rows[row] = cross.next;
            *points += cross.points;
        }
        after
    }

    #[inline(always)]
    fn worth(&self, batch: &Batch) -> Worth {
        let mut indices = [0; LANES];
        for (index, rows) in indices.iter_mut().zip(batch.sheets) {
            *index = sheet_index(rows);
        }
        let mut worth = IMPOSSIBLE;
        for (lane, index) in indices.into_iter().enumerate() {
            for (lanes, to_come) in worth.iter_mut().zip(self.solved[index]) {
                lanes[lane] = to_come;
            }
        }
        for lanes in &mut worth {
            *lanes = zip(*lanes, batch.points, |a, b| a + b);
        }
        worth
    }

    #[inline(always)]
    fn mean_over_rolls(&self, penalties: usize, miss: Lanes) -> Lanes {
        // Adding up gains over a miss, which are small, keeps single precision accurate.
        let mut total = [0.0; LANES];
        let mut dice = [Spread::<7>::EMPTY; 4];
        let mut pairs = [Spread::<36>::EMPTY; 2];
        for low in 1..=6 {
            for high in low..=6 {
                let floor = zip(miss, self.white_only[low + high][penalties], max);
                for (row, die) in dice.iter_mut().enumerate() {
                    self.spread_die(die, row, [low, high], penalties, floor);
                }
                pairs[0].set_to_best_of(&dice[0], &dice[1]);
                pairs[1].set_to_best_of(&dice[2], &dice[3]);
                let gain = zip(floor, miss, |floor, miss| (floor - miss) * 1296.0);
                let gain = zip(gain, pairs[0].sum_of_best(&pairs[1]), |a, b| a + b);
                let orders = if low == high { 1.0 } else { 2.0 };
                total = zip(total, gain, |total, gain| total + orders * gain);
            }
        }
        zip(miss, total, |miss, total| miss + total / 46656.0)
    }

    /// What each face of a colored die gains over `floor`, the best that needs no colored die.
    #[inline(always)]
    fn spread_die(
        &self,
        die: &mut Spread<7>,
        row: usize,
        whites: [usize; 2],
        penalties: usize,
        floor: Lanes,
    ) {
        let worths = &self.with_color[whites[0] + whites[1]][row];
        die.count = 0;
        for face in 1..=6 {
            let (mut best, mut is_usable) = (floor, false);
            for white in whites {
                if self.open[row][white + face].is_some() {
                    (best, is_usable) = (zip(best, worths[white + face][penalties], max), true);
                }
            }
            if is_usable {
                die.push(zip(best, floor, |best, floor| best - floor), 1.0);
            }
        }
        if die.count < 6 {
            die.push([0.0; LANES], (6 - die.count) as f32);
        }
    }
}

/// The gains that some dice can bring, each with its number of ways.
#[derive(Clone, Copy)]
struct Spread<const MOST: usize> {
    gains: [Lanes; MOST],
    ways: [f32; MOST],
    count: usize,
}

impl<const MOST: usize> Spread<MOST> {
    const EMPTY: Self = Self {
        gains: [[0.0; LANES]; MOST],
        ways: [0.0; MOST],
        count: 0,
    };

    #[inline(always)]
    fn push(&mut self, gain: Lanes, ways: f32) {
        (self.gains[self.count], self.ways[self.count]) = (gain, ways);
        self.count += 1;
    }

    #[inline(always)]
    fn outcomes(&self) -> impl Iterator<Item = (&Lanes, f32)> {
        self.gains[..self.count]
            .iter()
            .zip(self.ways[..self.count].iter().copied())
    }

    #[inline(always)]
    fn set_to_best_of(&mut self, first: &Spread<7>, second: &Spread<7>) {
        self.count = 0;
        for (gain, ways) in first.outcomes() {
            for (other_gain, other_ways) in second.outcomes() {
                self.push(zip(*gain, *other_gain, max), ways * other_ways);
            }
        }
    }

    /// The better of two gains, summed over all the ways that both can fall.
    #[inline(always)]
    fn sum_of_best(&self, other: &Self) -> Lanes {
        let (short, long) = if self.count < other.count {
            (self, other)
        } else {
            (other, self)
        };
        let mut total = [0.0; LANES];
        for (gain, ways) in long.outcomes() {
            let mut sum = [0.0; LANES];
            for (other_gain, other_ways) in short.outcomes() {
                sum = zip(sum, zip(*gain, *other_gain, max), |sum, best| {
                    sum + other_ways * best
                });
            }
            total = zip(total, sum, |total, sum| total + ways * sum);
        }
        total
    }
}

#[inline(always)]
fn raise(worth: &mut Worth, other: &Worth) {
    for (lanes, other) in worth.iter_mut().zip(other) {
        // With `max`, this would compile to masked stores, which are slow.
        *lanes = zip(*lanes, *other, f32::max);
    }
}
