//! The actions of the Qwixx pages.

mod game;
mod pad;
#[cfg(test)]
mod tests;

use crate::games::qwixx::rules::{Error, Layout, Row, Square};
pub use game::QwixxControls;
pub use pad::PadControls;

/// A seat, a row's index and a number: what a sheet's box hands to the `cross` action.
type BoxTarget = (u32, u8, u8);

fn find_square(layout: Layout, (_, row, number): BoxTarget) -> Result<Square, Error> {
    let row = Row::ALL.get(usize::from(row));
    row.and_then(|row| layout.square(*row, number))
        .ok_or(Error::NoSuchNumber)
}
