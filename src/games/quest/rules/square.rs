//! The squares of the board, sets of them, and the four directions.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Error;

/// The squares on a side of the board.
pub const SIDE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The columns and rows of one step.
    pub const fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn sideways(self) -> [Self; 2] {
        [1, 3].map(|turns| Self::ALL[(self as usize + turns) % 4])
    }
}

/// Numbered row by row. A record writes it as `[x,y]`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square(u8);

impl Square {
    /// Both are less than `SIDE`.
    pub const fn new(x: u8, y: u8) -> Self {
        assert!(x < SIDE && y < SIDE);
        Self(y * SIDE + x)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        (index < 64).then_some(Self(index as u8))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn x(self) -> u8 {
        self.0 % SIDE
    }

    pub const fn y(self) -> u8 {
        self.0 / SIDE
    }

    pub const fn toward(self, direction: Direction, squares: u8) -> Option<Self> {
        let (across, down) = direction.offset();
        let x = (self.x() as i8 + across * squares as i8) as u8;
        let y = (self.y() as i8 + down * squares as i8) as u8;
        if x < SIDE && y < SIDE {
            Some(Self(y * SIDE + x))
        } else {
            None
        }
    }

    pub const fn step(self, direction: Direction) -> Option<Self> {
        self.toward(direction, 1)
    }

    /// The steps to another square on an empty board.
    pub fn distance(self, other: Self) -> u8 {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y())
    }

    /// `None` unless the other square is another one of the same row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.x().cmp(&self.x()), other.y().cmp(&self.y())) {
            (Equal, Less) => Some(Direction::North),
            (Greater, Equal) => Some(Direction::East),
            (Equal, Greater) => Some(Direction::South),
            (Less, Equal) => Some(Direction::West),
            _ => None,
        }
    }

    pub fn neighbors(self) -> Area {
        Area::from(self).neighbors()
    }

    /// The squares from the next one to the edge.
    pub fn ray(self, direction: Direction) -> Area {
        const COLUMN: u64 = 0x0101_0101_0101_0101;
        let (column, row) = (COLUMN << self.x(), 0xff << (self.y() * SIDE));
        let (before, after) = ((1 << self.0) - 1, !1 << self.0);
        Area(match direction {
            Direction::North => column & before,
            Direction::East => row & after,
            Direction::South => column & after,
            Direction::West => row & before,
        })
    }

    /// The nearest of these squares in a direction.
    pub fn first_toward(self, direction: Direction, among: Area) -> Option<Self> {
        let mut found = self.ray(direction) & among;
        match direction {
            Direction::East | Direction::South => found.next(),
            Direction::North | Direction::West => found.next_back(),
        }
    }
}

impl std::fmt::Debug for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "[{},{}]", self.x(), self.y())
    }
}

impl TryFrom<[u8; 2]> for Square {
    type Error = Error;

    fn try_from([x, y]: [u8; 2]) -> Result<Self, Error> {
        (x < SIDE && y < SIDE)
            .then(|| Self::new(x, y))
            .ok_or(Error::OffTheBoard)
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.x(), square.y()]
    }
}

/// A set of squares, a bit for each. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Square>", into = "Vec<Square>")]
pub struct Area(u64);

impl Area {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn has(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The squares that are next to one of these.
    pub fn neighbors(self) -> Self {
        const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
        let (east, west) = (self.0 << 1 & !WEST_EDGE, (self.0 & !WEST_EDGE) >> 1);
        Self(east | west | self.0 << SIDE | self.0 >> SIDE)
    }

    /// These squares, and all that so many steps over `open` ground lead to.
    pub fn spread(self, steps: u8, open: Self) -> Self {
        (0..steps).fold(self, |reached, _| reached | reached.neighbors() & open)
    }

    pub fn filtered(self, keep: impl Fn(Square) -> bool) -> Self {
        self.filter(|square| keep(*square)).collect()
    }
}

impl Iterator for Area {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = Square::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl DoubleEndedIterator for Area {
    fn next_back(&mut self) -> Option<Square> {
        let last = Square(self.0.checked_ilog2()? as u8);
        *self -= last;
        Some(last)
    }
}

impl From<Square> for Area {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl From<Option<Square>> for Area {
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::EMPTY, Self::from)
    }
}

impl From<Vec<Square>> for Area {
    fn from(squares: Vec<Square>) -> Self {
        squares.into_iter().collect()
    }
}

impl From<Area> for Vec<Square> {
    fn from(area: Area) -> Self {
        area.collect()
    }
}

impl FromIterator<Square> for Area {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Area {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Area {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self & !other.into()
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Area {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> SubAssign<T> for Area {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Area {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
