//! The dialogs that all games share.

pub mod alert;
pub mod files;
mod form;

pub use form::{Form, Problem};
