//! Quest, the tactics mode: monsters announce their attacks, and the party has a turn to spoil them.

pub(super) mod coach;
pub(crate) mod rules;
