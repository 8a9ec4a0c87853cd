//! Characters, weapons and monsters: in CSV files and built in.

pub mod built_in;
mod cells;
mod error;
mod layout;
mod read;
#[cfg(test)]
pub(super) mod tests;
mod text;
mod write;

pub use error::{CellError, CsvError, SaveError};
pub use layout::Kind;
pub use read::{List, Sheet, read, read_file};
pub use write::save_character;

pub const MAX_BYTES: u64 = 5 * 1024 * 1024;
pub const MAX_ROWS: usize = 10_000;
/// Forty monsters with types this long still fit the header line of a record.
pub const MAX_TYPE_CHARS: usize = 200;
