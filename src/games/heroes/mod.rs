//! What Skirmish and Quest share: characters, weapons, monsters and the roster. It is no game.

pub mod roster;
pub mod rules;
pub mod text;
