//! Quest, the tactics mode: monsters announce their attacks, and the party has a turn to spoil them.

pub(super) mod coach;
#[cfg(feature = "gui")]
pub(crate) mod controller;
#[cfg(feature = "gui")]
mod model;
pub(crate) mod rules;
pub(super) mod text;
#[cfg(feature = "gui")]
mod view;
