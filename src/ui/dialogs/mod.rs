//! The dialogs that all games share.

pub mod alert;
mod export;
pub mod files;
mod form;

pub use export::export;
pub use form::{Form, Problem};
