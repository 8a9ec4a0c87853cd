//! How a network's weights are laid out, and the files that hold them.
//!
//! A file is one line of text that gives its [`Shape`], and then the weights as little-endian
//! 32-bit floats.

use super::solver::RowState;
use crate::games::qwixx::rules::{Layout, MAX_PENALTIES, MAX_PLAYERS, Row};

pub const WIDTH: usize = 32;
pub type Vector = [f32; WIDTH];

/// The weights are one list of vectors. These are the places where its parts begin.
pub mod part {
    use super::{MAX_PENALTIES, MAX_PLAYERS, RowState, WIDTH};

    pub const OWN_ROW: usize = 0;
    pub const RIVAL_ROW: usize = OWN_ROW + RowState::COUNT;
    pub const MIXING: usize = RIVAL_ROW + RowState::COUNT;
    pub const OWN_PENALTIES: usize = MIXING + WIDTH;
    pub const RIVAL_PENALTIES: usize = OWN_PENALTIES + MAX_PENALTIES as usize;
    pub const ORDER: usize = RIVAL_PENALTIES + MAX_PENALTIES as usize;
    pub const LEAD: usize = ORDER + MAX_PLAYERS * MAX_PLAYERS;
    pub const RATING: usize = LEAD + 1;
    pub const RATING_PER_LEAD: usize = RATING + 1;
    /// On a mixed sheet, each row after the first has a copy of the first two parts.
    pub const FURTHER_ROWS: usize = RATING_PER_LEAD + 1;
}

/// The sizes of a network for one kind of sheet.
#[derive(Clone, Copy)]
pub struct Shape {
    /// How many rows have first-layer weights of their own.
    distinct_rows: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum WrongShape {
    /// The first line is not this one.
    Header { expected: String },
    /// The header is right, but not the number of bytes after it.
    Length { expected: usize, found: usize },
}

impl Shape {
    pub fn of(layout: Layout) -> Self {
        let distinct_rows = if layout.is_classic() {
            1
        } else {
            Row::ALL.len()
        };
        Self { distinct_rows }
    }

    pub fn vectors(self) -> usize {
        part::FURTHER_ROWS + (self.distinct_rows - 1) * part::MIXING
    }

    fn header(self) -> String {
        format!(
            "Parlor Qwixx network: vectors={} width={WIDTH} distinct-rows={} row-states={} \
             penalties={MAX_PENALTIES} players={MAX_PLAYERS}\n",
            self.vectors(),
            self.distinct_rows,
            RowState::COUNT,
        )
    }

    pub fn read(self, file: &[u8]) -> Result<Vec<Vector>, WrongShape> {
        let header = self.header();
        let bytes = file
            .strip_prefix(header.as_bytes())
            .ok_or(WrongShape::Header { expected: header })?;
        let (expected, found) = (self.vectors() * size_of::<Vector>(), bytes.len());
        if found != expected {
            return Err(WrongShape::Length { expected, found });
        }
        let vectors = bytes.as_chunks().0.as_chunks::<WIDTH>().0.iter();
        Ok(vectors
            .map(|vector| vector.map(f32::from_le_bytes))
            .collect())
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn write(self, weights: &[Vector]) -> Vec<u8> {
        assert_eq!(weights.len(), self.vectors(), "weights of another shape");
        let bytes = weights
            .as_flattened()
            .iter()
            .flat_map(|weight| weight.to_le_bytes());
        self.header().bytes().chain(bytes).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    fn numbered_weights(shape: Shape) -> Vec<Vector> {
        (0..shape.vectors())
            .map(|vector| from_fn(|unit| (vector * WIDTH + unit) as f32))
            .collect()
    }

    #[test]
    fn weights_are_read_as_they_were_written() {
        for shape in Layout::ALL.map(Shape::of) {
            let weights = numbered_weights(shape);
            assert_eq!(shape.read(&shape.write(&weights)), Ok(weights));
        }
    }

    #[test]
    fn a_file_of_the_wrong_shape_is_refused() {
        let (classic, mixed) = (Shape::of(Layout::Classic), Shape::of(Layout::MixedColors));
        let file = classic.write(&numbered_weights(classic));
        let bare = &file[classic.header().len()..];
        let narrower = classic.header().replace("width=32", "width=16");
        for (shape, file) in [
            (mixed, &file[..]),
            (classic, bare),
            (classic, &[narrower.as_bytes(), bare].concat()),
        ] {
            let expected = shape.header();
            assert_eq!(shape.read(file), Err(WrongShape::Header { expected }));
        }
        let expected = bare.len();
        for found in [0, expected - 1, expected + size_of::<Vector>()] {
            let mut resized = file.clone();
            resized.resize(classic.header().len() + found, 0);
            assert_eq!(
                classic.read(&resized),
                Err(WrongShape::Length { expected, found })
            );
        }
    }
}
