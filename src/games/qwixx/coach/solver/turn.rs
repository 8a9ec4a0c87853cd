//! The mean over all 46,656 rolls of the best play, for a batch of sheets at a time.
//!
//! The sheets of a family have the same boxes open, so they take the same branches and fill the
//! lanes of vector instructions. Most have few boxes open, so most die faces are of no use and
//! are counted together.
//!
//! The order of the additions fixes the last bits of the table. Those decide between choices that
//! are all but equal, and so Today's par depends on that order.

use std::array::from_fn;
use std::slice::Iter;

use super::crossing::{CrossWorths, IMPOSSIBLE, LANES, Lanes};
use super::states::{Family, sheet_index};
use super::{Outlook, PENALTY_COUNTS};
use crate::games::qwixx::coach::lanes::{max, zip};
use crate::games::qwixx::rules::{PENALTY_POINTS, Rules};

/// Sums that are worked out side by side, since each addition has to wait for the one before.
const GROUP: usize = 2;

/// One thread's working space.
pub struct TurnSolver<'a> {
    worths: CrossWorths<'a>,
    dice: [Spread<7>; 4],
    /// The better of red and yellow, and of green and blue.
    pairs: [Spread<36>; 2],
}

impl<'a> TurnSolver<'a> {
    pub fn new(rules: Rules, solved: &'a [Outlook]) -> Self {
        Self {
            worths: CrossWorths::new(rules, solved),
            dice: [Spread::EMPTY; 4],
            pairs: [Spread::EMPTY; 2],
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
        self.worths.set_family(family);
        let sheets = family.sheets();
        let mut outlooks = Vec::with_capacity(sheets.len());
        for chunk in sheets.chunks(LANES) {
            let sheets = from_fn(|lane| chunk[lane.min(chunk.len() - 1)]);
            self.worths.rate(&sheets);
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

    #[inline(always)]
    fn mean_over_rolls(&mut self, penalties: usize, miss: Lanes) -> Lanes {
        // Adding up gains over a miss, which are small, keeps single precision accurate.
        let mut total = [0.0; LANES];
        let Self {
            worths,
            dice,
            pairs,
        } = self;
        for low in 1..=6 {
            for high in low..=6 {
                let floor = zip(miss, worths.white_only[low + high][penalties], max);
                for (row, die) in dice.iter_mut().enumerate() {
                    Self::spread_die(worths, die, row, [low, high], penalties, floor);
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
        crosses: &CrossWorths,
        die: &mut Spread<7>,
        row: usize,
        whites: [usize; 2],
        penalties: usize,
        floor: Lanes,
    ) {
        let worths = &crosses.with_color[whites[0] + whites[1]].0[row];
        die.count = 0;
        for face in 1..=6 {
            let (mut best, mut is_usable) = (floor, false);
            for white in whites {
                if crosses.is_open[row][white + face] {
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
#[repr(C, align(64))]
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
        let (gains, ways) = (&self.gains[..self.count], &self.ways[..self.count]);
        (0..self.count).map(
            #[inline(always)]
            move |index| (&gains[index], ways[index]),
        )
    }

    #[inline(always)]
    fn set_to_best_of(&mut self, first: &Spread<7>, second: &Spread<7>) {
        let mut count = 0;
        for (gain, ways) in first.outcomes() {
            for (other_gain, other_ways) in second.outcomes() {
                self.gains[count] = zip(*gain, *other_gain, max);
                self.ways[count] = ways * other_ways;
                count += 1;
            }
        }
        self.count = count;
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
        let (groups, rest) = long.gains[..long.count].as_chunks::<GROUP>();
        let mut ways = long.ways.iter();
        for group in groups {
            short.add_best_with(group, &mut ways, &mut total);
        }
        for gain in rest {
            short.add_best_with(&[*gain], &mut ways, &mut total);
        }
        total
    }

    /// Adds up the better of each of `others` and each gain, by the ways of both.
    #[inline(always)]
    fn add_best_with<const N: usize>(
        &self,
        others: &[Lanes; N],
        their_ways: &mut Iter<f32>,
        total: &mut Lanes,
    ) {
        let mut sums = [[0.0; LANES]; N];
        for (gain, ways) in self.outcomes() {
            for place in 0..N {
                let best = zip(others[place], *gain, max);
                sums[place] = zip(sums[place], best, |sum, best| sum + ways * best);
            }
        }
        for sum in &sums {
            let ways = their_ways.next().copied().unwrap_or(0.0);
            *total = zip(*total, *sum, |total, sum| total + ways * sum);
        }
    }
}
