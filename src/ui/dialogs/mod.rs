//! The dialogs that all games share.

pub mod alert;
mod export;
pub mod files;
mod form;
mod seating;

pub use export::export;
pub use form::{Form, Problem};
pub use seating::{Seating, Seats, name_button, name_row};
