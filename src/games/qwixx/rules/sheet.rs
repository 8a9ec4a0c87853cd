use serde_json::{Value, json};

use super::{Error, LAST_PLACE, Layout, Row, Rules, Square, Step};

pub const PENALTY_POINTS: i32 = 5;
/// The penalty that ends the game.
pub const MAX_PENALTIES: u8 = 4;

/// How a box stands on a player's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Open,
    Crossed,
    /// It can never be crossed.
    Lost,
    /// It can be crossed right now.
    Offered(Step),
    /// The color step will offer it, unless a white cross gets in the way.
    Upcoming,
}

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

    /// The crossed numbers and penalties, all told.
    pub fn marks(&self) -> usize {
        Row::ALL.map(|row| self.crosses(row)).iter().sum::<usize>() + usize::from(self.penalties)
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

    /// How many boxes a cross here would give up.
    pub fn skipped_by(&self, square: Square) -> usize {
        square.place().saturating_sub(self.passed(square.row()))
    }

    /// Whether the order of the boxes and the five-cross rule allow this cross.
    pub(super) fn check_cross(&self, square: Square, rules: Rules) -> Result<(), Error> {
        let (row, needed) = (square.row(), rules.crosses_before_last_box());
        if self.is_crossed(square) {
            Err(Error::AlreadyCrossed(square))
        } else if square.place() < self.passed(row) {
            Err(Error::LeftOfCross(square))
        } else if square.is_last() && self.crosses(row) < needed {
            let missing = needed - self.crosses(row);
            Err(Error::TooFewCrosses { missing })
        } else {
            Ok(())
        }
    }

    /// How a box stands, whatever the dice and the other sheets say.
    pub(super) fn mark(&self, square: Square, rules: Rules) -> Mark {
        match self.check_cross(square, rules) {
            Ok(()) => Mark::Open,
            Err(Error::AlreadyCrossed(_)) => Mark::Crossed,
            Err(Error::TooFewCrosses { missing }) if missing <= self.skipped_by(square) => {
                Mark::Open
            }
            Err(_) => Mark::Lost,
        }
    }

    pub(super) fn report(&self, layout: Layout, rules: Rules) -> Value {
        let [red, yellow, green, blue] = Row::ALL.map(|row| {
            let crossed = layout
                .squares(row)
                .filter(|square| self.is_crossed(*square));
            crossed.map(Square::number).collect::<Vec<_>>()
        });
        json!({
            "crosses": {"red": red, "yellow": yellow, "green": green, "blue": blue},
            "penalties": self.penalties,
            "score": self.score(rules),
        })
    }

    pub(super) fn erase_penalty(&mut self) -> Result<(), Error> {
        self.penalties = self.penalties.checked_sub(1).ok_or(Error::NothingToErase)?;
        Ok(())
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
