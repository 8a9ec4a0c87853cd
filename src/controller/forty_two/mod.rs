//! Not built yet, so its tile leads to Craps.

pub use super::craps::entry;
