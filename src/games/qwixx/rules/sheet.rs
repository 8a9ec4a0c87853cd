use super::{LAST_PLACE, Row, Rules, Square};

pub const PENALTY_POINTS: i32 = 5;
/// The penalty that ends the game.
pub const MAX_PENALTIES: u8 = 4;

/// One player's crosses and penalties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// A bit for each box, the leftmost lowest.
    rows: [u16; 4],
    penalties: u8,
}

/// What a row with so many crosses scores.
pub fn row_points(crosses: usize) -> i32 {
    (crosses * (crosses + 1) / 2) as i32
}

impl Sheet {
    pub fn penalties(&self) -> u8 {
        self.penalties
    }

    pub fn is_crossed(&self, square: Square) -> bool {
        self.rows[square.row().index()] >> square.place() & 1 == 1
    }

    /// The crossed numbers in a row, which leaves out the lock.
    pub fn crosses(&self, row: Row) -> usize {
        self.rows[row.index()].count_ones() as usize
    }

    /// How many boxes lie at or to the left of the row's last cross.
    pub fn passed(&self, row: Row) -> usize {
        (u16::BITS - self.rows[row.index()].leading_zeros()) as usize
    }

    pub fn has_finished(&self, row: Row) -> bool {
        self.rows[row.index()] >> LAST_PLACE == 1
    }

    pub fn row_score(&self, row: Row, rules: Rules) -> i32 {
        let lock = rules.has_locks() && self.has_finished(row);
        row_points(self.crosses(row) + usize::from(lock))
    }

    pub fn penalty_score(&self) -> i32 {
        -PENALTY_POINTS * i32::from(self.penalties)
    }

    pub fn score(&self, rules: Rules) -> i32 {
        let rows = Row::ALL.map(|row| self.row_score(row, rules));
        rows.iter().sum::<i32>() + self.penalty_score()
    }

    pub(super) fn cross(&mut self, square: Square) {
        self.rows[square.row().index()] |= 1 << square.place();
    }

    pub(super) fn erase(&mut self, square: Square) {
        self.rows[square.row().index()] &= !(1 << square.place());
    }

    pub(super) fn penalize(&mut self) {
        self.penalties += 1;
    }
}
