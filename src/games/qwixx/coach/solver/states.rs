//! The numbering of solo sheets.
//!
//! The future of a row depends only on how many boxes it has passed and how many crosses it has.
//! Red and yellow can swap places, as can green and blue, and turning every die over swaps those
//! two pairs. That leaves about an eighth of all sheets to solve.

use crate::games::qwixx::rules::{BOXES, Board, LAST_PLACE, Row, Rules, row_points};

/// The progress of one row, as a number below [`RowState::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowState(u8);

const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}

impl RowState {
    pub const COUNT: usize = triangle(LAST_PLACE) + 2;
    pub const CLOSED: Self = Self(Self::COUNT as u8 - 1);

    fn new(passed: usize, crosses: usize) -> Self {
        match passed {
            BOXES => Self::CLOSED,
            _ => Self((triangle(passed) - passed + crosses) as u8),
        }
    }

    pub fn of(board: &Board, player: usize, row: Row) -> Self {
        let sheet = &board.sheets()[player];
        if board.is_closed(row) {
            Self::CLOSED
        } else {
            Self::new(sheet.passed(row), sheet.crosses(row))
        }
    }

    /// Every state of a row that has passed so many boxes, with its crosses.
    pub fn all_at(passed: usize) -> impl Iterator<Item = (Self, usize)> + Clone {
        let fewest = if passed == BOXES {
            BOXES
        } else {
            passed.min(1)
        };
        (fewest..=passed).map(move |crosses| (Self::new(passed, crosses), crosses))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub type Rows = [RowState; 4];

pub const SHEET_COUNT: usize = triangle(triangle(RowState::COUNT));

/// The same number for sheets that mirror each other, below [`SHEET_COUNT`].
#[inline(always)]
pub fn sheet_index(rows: Rows) -> usize {
    sheet_index_of(rows.map(|row| row.0.into())) as usize
}

/// [`sheet_index`] from the rows' indices. In 32 bits, it compiles to vector instructions.
#[inline(always)]
pub fn sheet_index_of([red, yellow, green, blue]: [u32; 4]) -> u32 {
    let unordered = |a: u32, b: u32| a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
    unordered(unordered(red, yellow), unordered(green, blue))
}

/// What crossing a box does to a row.
#[derive(Clone, Copy)]
pub struct Cross {
    pub next: RowState,
    /// Minus infinity where the cross is not allowed.
    pub points: f32,
}

/// The [`Cross`] for each state of a row and each place in it.
pub fn crosses(rules: Rules) -> [[Cross; BOXES]; RowState::COUNT] {
    let forbidden = Cross {
        next: RowState::CLOSED,
        points: f32::NEG_INFINITY,
    };
    let mut table = [[forbidden; BOXES]; RowState::COUNT];
    for passed in 0..BOXES {
        for (state, crosses) in RowState::all_at(passed) {
            let may_finish = crosses >= rules.crosses_before_last_box();
            let places = table[state.index()].iter_mut().enumerate();
            for (place, cross) in places
                .take(LAST_PLACE + usize::from(may_finish))
                .skip(passed)
            {
                let lock = usize::from(place == LAST_PLACE && rules.has_locks());
                *cross = Cross {
                    next: RowState::new(place + 1, crosses + 1),
                    points: (row_points(crosses + 1 + lock) - row_points(crosses)) as f32,
                };
            }
        }
    }
    table
}

/// Sheets whose rows have passed the same boxes, and so can use the same rolls.
pub struct Family {
    pub passed: [usize; 4],
}

impl Family {
    /// The families that have passed this many boxes in all, leaving out mirror images.
    pub fn all_at(total: usize) -> impl Iterator<Item = Self> {
        let pairs = || (0..=BOXES).flat_map(|first| (0..=first).map(move |second| [first, second]));
        pairs()
            .flat_map(move |up| {
                pairs()
                    .filter(move |down| *down <= up)
                    .map(move |down| (up, down))
            })
            .map(|([red, yellow], [green, blue])| Self {
                passed: [red, yellow, green, blue],
            })
            .filter(move |family| family.passed.iter().sum::<usize>() == total)
    }

    pub fn closed_rows(&self) -> usize {
        self.passed
            .iter()
            .filter(|passed| **passed == BOXES)
            .count()
    }

    pub fn sheets(&self) -> Vec<Rows> {
        let pairs = |first, second| {
            let states = |passed| RowState::all_at(passed).map(|(state, _)| state);
            states(first)
                .flat_map(move |a| states(second).map(move |b| [a, b]))
                .filter(|[a, b]| a >= b)
        };
        let [red, yellow, green, blue] = self.passed;
        let is_symmetric = [red, yellow] == [green, blue];
        pairs(red, yellow)
            .flat_map(|up| pairs(green, blue).map(move |down| (up, down)))
            .filter(|(up, down)| !is_symmetric || up >= down)
            .map(|([a, b], [c, d])| [a, b, c, d])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_families_hold_every_sheet_once() {
        let mut seen = vec![0; SHEET_COUNT];
        for family in (0..=4 * BOXES).flat_map(Family::all_at) {
            family
                .sheets()
                .into_iter()
                .for_each(|rows| seen[sheet_index(rows)] += 1);
        }
        assert!(seen.iter().all(|times| *times == 1));
    }
}
