//! Translated sentences for what the rules, the coach and the store report.

#[macro_use]
pub mod translate;

pub mod craps;
mod csv;
pub mod forty_two;
mod games;
pub mod locale;
pub mod numbers;
pub mod qwixx;
pub mod rock_paper_scissors;
pub mod skirmish;
pub mod store;

pub use games::{Described, Figure, Section, tagline, title};
