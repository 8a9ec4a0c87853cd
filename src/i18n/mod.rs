//! Translation, and numbers as the user's locale writes them.

#[macro_use]
pub mod translate;

#[cfg(feature = "gui")]
pub mod dates;
mod io;
pub mod locale;
pub mod numbers;
pub mod shorten;

pub use io::io_reason;
