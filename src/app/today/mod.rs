//! Today: the games that are the same for everyone on a date.

mod calendar;
mod controller;
mod date;
mod diary;
mod model;
mod newcomer;
#[cfg(test)]
mod tests;
mod view;

pub use controller::Today;
pub use diary::keep_one_first_try_a_day;

/// Its name in actions, in the settings and in `resources`.
pub const KEY: &str = "today";
pub const FELT: u32 = 0xa8561a;
