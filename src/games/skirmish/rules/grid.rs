//! Squares, sets of them, and the ways between them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// The squares a side that a grid can have.
pub const SIZES: [u8; 3] = [10, 15, 25];
/// The steps of one turn.
pub const STEPS: u8 = 5;

const ROWS: usize = 25;

/// A column and a row, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square(pub u8, pub u8);

impl Square {
    /// The steps to another square on an empty grid.
    pub fn distance(self, other: Self) -> u8 {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1))
    }

    /// The square of the straight distance, which tells direct ways from zigzags.
    pub fn beeline(self, other: Self) -> u32 {
        let [across, down] = [self.0.abs_diff(other.0), self.1.abs_diff(other.1)].map(u32::from);
        across * across + down * down
    }
}

/// A set of squares, with a word for each row so that a whole frontier takes a step at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area([u32; ROWS]);

impl Area {
    pub fn grid(size: u8) -> Self {
        let mut rows = [0; ROWS];
        rows[..size.into()].fill((1 << size) - 1);
        Self(rows)
    }

    pub fn contains(&self, Square(x, y): Square) -> bool {
        let row = self.0.get(usize::from(y)).copied().unwrap_or(0);
        usize::from(x) < ROWS && row >> x & 1 == 1
    }

    pub fn insert(&mut self, Square(x, y): Square) {
        self.0[usize::from(y)] |= 1 << x;
    }

    pub fn remove(&mut self, Square(x, y): Square) {
        self.0[usize::from(y)] &= !(1 << x);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    /// These squares and their neighbors, some of which may lie beyond the grid.
    pub fn grown(&self) -> Self {
        let mut wide = [0; ROWS + 2];
        for (wide, row) in wide[1..].iter_mut().zip(self.0) {
            *wide = row | row << 1 | row >> 1;
        }
        Self(std::array::from_fn(|y| wide[y] | wide[y + 1] | wide[y + 2]))
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..).zip(self.0).flat_map(|(y, row)| columns(row, y))
    }

    /// Those of these squares that are the given one or its neighbors.
    pub fn around(&self, Square(x, y): Square) -> impl Iterator<Item = Square> {
        let rows = y.saturating_sub(1)..(y + 2).min(ROWS as u8);
        rows.flat_map(move |y| columns(self.0[usize::from(y)] & (0b111 << x >> 1), y))
    }

    fn combined(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
    }
}

fn columns(mut row: u32, y: u8) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let x = row.trailing_zeros() as u8;
        row &= row.checked_sub(1)?;
        Some(Square(x, y))
    })
}

impl FromIterator<Square> for Area {
    fn from_iter<T: IntoIterator<Item = Square>>(squares: T) -> Self {
        let mut area = Self::default();
        squares.into_iter().for_each(|square| area.insert(square));
        area
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}

/// Where a creature can walk.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The squares within 0, 1, 2… steps.
    within: [Area; STEPS as usize + 1],
}

impl Reach {
    pub(super) fn new(start: Square, steps: u8, free: Area) -> Self {
        let mut area = Area::from_iter([start]);
        let within = std::array::from_fn(|step| {
            if (1..=steps.into()).contains(&step) {
                area = area | (area.grown() & free);
            }
            area
        });
        Self { within }
    }

    /// Every square on which the creature can end up, including its own.
    pub fn area(&self) -> Area {
        self.within[usize::from(STEPS)]
    }

    pub fn cost(&self, to: Square) -> Option<u8> {
        (0..=STEPS).find(|steps| self.within[usize::from(*steps)].contains(to))
    }

    /// A shortest way, and among those a straight one.
    pub fn path(&self, to: Square) -> Option<Path> {
        let steps = self.cost(to)?;
        let start = self.within[0].squares().next()?;
        let mut squares = [to; STEPS as usize + 1];
        for step in (0..usize::from(steps)).rev() {
            let next = squares[step + 1];
            let before = self.within[step].around(next);
            squares[step] = before.min_by_key(|at| (at.beeline(start), at.beeline(next)))?;
        }
        Some(Path { squares, steps })
    }
}

/// The squares of a walk, from the one it starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    squares: [Square; STEPS as usize + 1],
    steps: u8,
}

impl Path {
    pub fn steps(&self) -> u8 {
        self.steps
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares[..=self.steps.into()]
    }

    pub fn end(&self) -> Square {
        self.squares[usize::from(self.steps)]
    }
}
