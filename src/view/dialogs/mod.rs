//! The dialogs that all games share.

mod about;
pub mod alert;
pub mod files;
mod form;
mod help;
mod preferences;

pub use about::about;
pub use form::{Form, Problem};
pub use help::{ShortcutGroup, rules, shortcuts};
pub use preferences::preferences;
