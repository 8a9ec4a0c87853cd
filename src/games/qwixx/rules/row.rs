use serde::{Deserialize, Serialize};

/// The boxes in a row. Their places count from 0 at the left.
pub const BOXES: usize = 11;
pub const LAST_PLACE: usize = BOXES - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Row {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Row {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub fn index(self) -> usize {
        self as usize
    }

    fn ascends(self) -> bool {
        matches!(self, Self::Red | Self::Yellow)
    }

    /// The box of a number, if it is from 2 to 12.
    pub fn square(self, number: u8) -> Option<Square> {
        let square = Square { row: self, number };
        (2..=12).contains(&number).then_some(square)
    }

    pub fn square_at(self, place: usize) -> Square {
        let place = place.min(LAST_PLACE) as u8;
        let number = if self.ascends() {
            2 + place
        } else {
            12 - place
        };
        Square { row: self, number }
    }

    /// The boxes from left to right.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..BOXES).map(move |place| self.square_at(place))
    }
}

/// A numbered box on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    row: Row,
    number: u8,
}

impl Square {
    pub fn row(self) -> Row {
        self.row
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn place(self) -> usize {
        let number = usize::from(self.number);
        if self.row.ascends() {
            number - 2
        } else {
            12 - number
        }
    }

    pub fn is_last(self) -> bool {
        self.place() == LAST_PLACE
    }
}
