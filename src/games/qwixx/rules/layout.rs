//! Which number and color each box of a sheet has.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Row::{Blue as B, Green as G, Red as R, Yellow as Y};
use super::{BOXES, LAST_PLACE, Row};

/// What is printed on the sheets of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Classic,
    MixedColors,
    MixedNumbers,
}

/// A numbered box on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    row: Row,
    color: Row,
    number: u8,
    place: u8,
}

type Grid<T> = [[T; BOXES]; 4];

const UP: [u8; BOXES] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const DOWN: [u8; BOXES] = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];
const NUMBERS_IN_ORDER: Grid<u8> = [UP, UP, DOWN, DOWN];
const MIXED_NUMBERS: Grid<u8> = [
    [10, 6, 2, 8, 3, 4, 12, 5, 9, 7, 11],
    [9, 12, 4, 6, 7, 2, 5, 8, 11, 3, 10],
    [8, 2, 10, 12, 6, 9, 7, 4, 5, 11, 3],
    [5, 7, 11, 9, 12, 3, 8, 10, 2, 6, 4],
];
const COLORS_BY_ROW: Grid<Row> = [[R; BOXES], [Y; BOXES], [G; BOXES], [B; BOXES]];
const MIXED_COLORS: Grid<Row> = [
    [Y, Y, Y, B, B, B, G, G, G, R, R],
    [R, R, G, G, G, G, B, B, Y, Y, Y],
    [B, B, B, Y, Y, Y, R, R, R, G, G],
    [G, G, R, R, R, R, Y, Y, B, B, B],
];

/// A layout's boxes, sorted in the three ways that they are looked up.
struct Index {
    by_row_and_place: Grid<Square>,
    by_row_and_number: Grid<Square>,
    by_color_and_number: Grid<Square>,
}

static INDEXES: [Index; 3] = [
    Index::new(NUMBERS_IN_ORDER, COLORS_BY_ROW),
    Index::new(NUMBERS_IN_ORDER, MIXED_COLORS),
    Index::new(MIXED_NUMBERS, COLORS_BY_ROW),
];

impl Index {
    const fn new(numbers: Grid<u8>, colors: Grid<Row>) -> Self {
        let blank = [[Square {
            row: R,
            color: R,
            number: 0,
            place: 0,
        }; BOXES]; 4];
        let mut index = Self {
            by_row_and_place: blank,
            by_row_and_number: blank,
            by_color_and_number: blank,
        };
        let mut count = 0;
        while count < 4 * BOXES {
            let (row, place) = (count / BOXES, count % BOXES);
            let (number, color) = (numbers[row][place], colors[row][place]);
            let square = Square {
                row: Row::ALL[row],
                color,
                number,
                place: place as u8,
            };
            index.by_row_and_place[row][place] = square;
            index.by_row_and_number[row][number as usize - 2] = square;
            index.by_color_and_number[color as usize][number as usize - 2] = square;
            count += 1;
        }
        index
    }
}

impl Layout {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    fn index(self) -> &'static Index {
        &INDEXES[self as usize]
    }

    /// The row's box of a number, if that is from 2 to 12.
    pub fn square(self, row: Row, number: u8) -> Option<Square> {
        let squares = &self.index().by_row_and_number[row.index()];
        squares.get(usize::from(number).checked_sub(2)?).copied()
    }

    /// The one box of this color and number, in whichever row.
    pub fn colored_square(self, color: Row, number: u8) -> Option<Square> {
        let squares = &self.index().by_color_and_number[color.index()];
        squares.get(usize::from(number).checked_sub(2)?).copied()
    }

    pub fn square_at(self, row: Row, place: usize) -> Square {
        self.index().by_row_and_place[row.index()][place.min(LAST_PLACE)]
    }

    /// A row's boxes from left to right.
    pub fn squares(self, row: Row) -> impl Iterator<Item = Square> + Clone {
        self.index().by_row_and_place[row.index()].iter().copied()
    }

    pub fn all_squares(self) -> impl Iterator<Item = Square> {
        self.index().by_row_and_place.as_flattened().iter().copied()
    }
}

impl Square {
    pub fn row(self) -> Row {
        self.row
    }

    /// The die that crosses it, named by the row whose lock has that color.
    pub fn color(self) -> Row {
        self.color
    }

    pub fn number(self) -> u8 {
        self.number
    }

    /// In how many of their 36 ways two dice roll its number.
    pub fn ways(self) -> u8 {
        6 - self.number.abs_diff(7)
    }

    pub fn place(self) -> usize {
        self.place.into()
    }

    pub fn is_last(self) -> bool {
        self.place() == LAST_PLACE
    }
}
