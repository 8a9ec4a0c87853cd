use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The boxes in a row. Their places count from 0 at the left.
pub const BOXES: usize = 11;
pub const LAST_PLACE: usize = BOXES - 1;

/// A row, by the color of its lock. It also stands for the die of that color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Row {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Row {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn index(self) -> usize {
        self as usize
    }
}
