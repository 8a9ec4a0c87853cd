//! What each cross and each pair of crosses is worth to a batch of sheets.

use std::array::from_fn;

use super::states::{Cross, Family, RowState, Rows, crosses, sheet_index_of};
use super::{Outlook, PENALTY_COUNTS};
use crate::games::qwixx::coach::lanes::zip;
use crate::games::qwixx::rules::{BOXES, Layout, Row, Rules, Square};

/// How many sheets make a batch.
pub const LANES: usize = 16;
pub type Lanes = [f32; LANES];
/// The points to come after some move, for each count of penalties and each sheet of a batch.
pub type Worth = [Lanes; PENALTY_COUNTS];
pub const IMPOSSIBLE: Worth = [[f32::NEG_INFINITY; LANES]; PENALTY_COUNTS];
/// Tables are indexed by the sum of two dice.
const SUMS: usize = 13;

/// One row of each sheet in a batch, as the index of its [`RowState`].
type RowLanes = [u32; LANES];

/// A row after one or two crosses, and the points that they gained.
#[derive(Clone, Copy)]
struct CrossedRow {
    states: RowLanes,
    points: Lanes,
}

/// By row and color sum. It is aligned so that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub struct ByColorBox(pub [[Worth; SUMS]; 4]);

pub struct CrossWorths<'a> {
    rules: Rules,
    crosses: [[Cross; BOXES]; RowState::COUNT],
    /// Filled in for every sheet that has passed more boxes than those being solved.
    solved: &'a [Outlook],
    /// The boxes that lie ahead, row by row and from left to right.
    open: Vec<Square>,
    /// For each open box, its row once it is crossed.
    crossed: Vec<CrossedRow>,
    one_more_row_ends: bool,
    /// By row and sum: whether that box lies ahead.
    pub is_open: [[bool; SUMS]; 4],
    /// By white sum: the best white cross, with no color cross after it.
    pub white_only: [Worth; SUMS],
    /// By white sum, row and color sum: that color cross, after the white choice that suits it.
    /// Only open boxes, and sums that can fall together, are filled in.
    pub with_color: Vec<ByColorBox>,
}

// All that runs for each batch is inlined, so that it is compiled for each instruction set.
impl<'a> CrossWorths<'a> {
    pub fn new(rules: Rules, solved: &'a [Outlook]) -> Self {
        Self {
            rules,
            crosses: crosses(rules),
            solved,
            open: Vec::new(),
            crossed: Vec::new(),
            one_more_row_ends: false,
            is_open: [[false; SUMS]; 4],
            white_only: [IMPOSSIBLE; SUMS],
            with_color: vec![ByColorBox([[IMPOSSIBLE; SUMS]; 4]); SUMS],
        }
    }

    pub fn set_family(&mut self, family: &Family) {
        let ahead = |row: Row| {
            Layout::Classic
                .squares(row)
                .skip(family.passed[row.index()])
        };
        self.open = Row::ALL.into_iter().flat_map(ahead).collect();
        self.is_open = [[false; SUMS]; 4];
        for square in &self.open {
            self.is_open[square.row().index()][sum_of(*square)] = true;
        }
        self.one_more_row_ends = family.closed_rows() + 1 == self.rules.closed_rows_to_end();
    }

    /// Fills in the tables for some sheets of the family.
    #[inline(always)]
    pub fn rate(&mut self, sheets: &[Rows; LANES]) {
        let rows = from_fn(|row| from_fn(|lane| sheets[lane][row].index() as u32));
        self.rate_single_crosses(&rows);
        self.rate_pairs_in_one_row(&rows);
        self.rate_pairs_in_two_rows(&rows);
    }

    #[inline(always)]
    fn rate_single_crosses(&mut self, rows: &[RowLanes; 4]) {
        self.white_only = [IMPOSSIBLE; SUMS];
        self.crossed.clear();
        for &square in &self.open {
            let (row, sum) = (square.row().index(), sum_of(square));
            let crossed = self.cross(&rows[row], square);
            let mut after = rows.each_ref();
            after[row] = &crossed.states;
            let worth = self.worth(after, crossed.points);
            raise(&mut self.white_only[sum], &worth);
            for white in (2..SUMS).filter(|white| can_share_a_die(*white, sum)) {
                self.with_color[white].0[row][sum] = worth;
            }
            self.crossed.push(crossed);
        }
    }

    /// The row ends up the same whichever earlier box the white dice crossed.
    #[inline(always)]
    fn rate_pairs_in_one_row(&mut self, rows: &[RowLanes; 4]) {
        let mut leftmost = 0;
        for (index, &color) in self.open.iter().enumerate() {
            if color.row() != self.open[leftmost].row() {
                leftmost = index;
            }
            if index == leftmost {
                continue;
            }
            let (row, first) = (color.row().index(), &self.crossed[leftmost]);
            let second = self.cross(&first.states, color);
            let mut after = rows.each_ref();
            after[row] = &second.states;
            let worth = self.worth(after, zip(first.points, second.points, |a, b| a + b));
            for &white in &self.open[leftmost..index] {
                if self.can_follow(white, color) {
                    raise(
                        &mut self.with_color[sum_of(white)].0[row][sum_of(color)],
                        &worth,
                    );
                }
            }
        }
    }

    /// The sheet ends up the same whichever of the two boxes the white dice crossed.
    #[inline(always)]
    fn rate_pairs_in_two_rows(&mut self, rows: &[RowLanes; 4]) {
        let boxes = || self.open.iter().copied().zip(&self.crossed);
        for (first, first_row) in boxes() {
            for (second, second_row) in boxes().take_while(|(other, _)| other.row() != first.row())
            {
                if !can_share_a_die(sum_of(first), sum_of(second)) {
                    continue;
                }
                let mut after = rows.each_ref();
                after[first.row().index()] = &first_row.states;
                after[second.row().index()] = &second_row.states;
                let worth = self.worth(
                    after,
                    zip(first_row.points, second_row.points, |a, b| a + b),
                );
                for (white, color) in [(first, second), (second, first)] {
                    if self.can_follow(white, color) {
                        let by_row = &mut self.with_color[sum_of(white)].0;
                        raise(&mut by_row[color.row().index()][sum_of(color)], &worth);
                    }
                }
            }
        }
    }

    /// Whether one roll can offer both boxes, with the game going on after the first.
    #[inline(always)]
    fn can_follow(&self, white: Square, color: Square) -> bool {
        can_share_a_die(sum_of(white), sum_of(color))
            && !(white.is_last() && self.one_more_row_ends)
    }

    #[inline(always)]
    fn cross(&self, states: &RowLanes, square: Square) -> CrossedRow {
        let mut crossed = CrossedRow {
            states: [0; LANES],
            points: [0.0; LANES],
        };
        for (lane, state) in states.iter().enumerate() {
            let cross = self.crosses[*state as usize][square.place()];
            crossed.states[lane] = cross.next.index() as u32;
            crossed.points[lane] = cross.points;
        }
        crossed
    }

    #[inline(always)]
    fn worth(&self, [red, yellow, green, blue]: [&RowLanes; 4], points: Lanes) -> Worth {
        let mut indices = [0; LANES];
        for (lane, index) in indices.iter_mut().enumerate() {
            *index = sheet_index_of([red[lane], yellow[lane], green[lane], blue[lane]]);
        }
        let mut worth = look_up(self.solved, &indices);
        for lanes in &mut worth {
            *lanes = zip(*lanes, points, |a, b| a + b);
        }
        worth
    }
}

#[inline(always)]
fn sum_of(square: Square) -> usize {
    square.number().into()
}

/// A white sum and a color sum have one white die in common.
#[inline(always)]
fn can_share_a_die(white: usize, color: usize) -> bool {
    white.abs_diff(color) < 6
}

/// The outlooks at these indices, turned so that each count of penalties has a vector.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn look_up(solved: &[Outlook], indices: &[u32; LANES]) -> Worth {
    from_fn(|penalties| indices.map(|index| solved[index as usize][penalties]))
}

/// The same, four outlooks at a time. By itself, the compiler moves each number alone.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn look_up(solved: &[Outlook], indices: &[u32; LANES]) -> Worth {
    use std::arch::x86_64::{_MM_TRANSPOSE4_PS, _mm_loadu_ps, _mm_storeu_ps};

    let mut worth = IMPOSSIBLE;
    for (group, indices) in indices.as_chunks::<4>().0.iter().enumerate() {
        // SAFETY: every x86-64 processor has these instructions, and each pointer is to four numbers.
        unsafe {
            let load = |lane: usize| _mm_loadu_ps(solved[indices[lane] as usize].as_ptr());
            let (mut a, mut b, mut c, mut d) = (load(0), load(1), load(2), load(3));
            _MM_TRANSPOSE4_PS(&mut a, &mut b, &mut c, &mut d);
            for (lanes, values) in worth.iter_mut().zip([a, b, c, d]) {
                _mm_storeu_ps(lanes.as_chunks_mut::<4>().0[group].as_mut_ptr(), values);
            }
        }
    }
    worth
}

#[inline(always)]
fn raise(worth: &mut Worth, other: &Worth) {
    for penalties in 0..PENALTY_COUNTS {
        // With `max`, this would compile to masked stores, which are slow.
        worth[penalties] = zip(worth[penalties], other[penalties], f32::max);
    }
}
