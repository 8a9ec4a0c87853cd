//! Characters, weapons and monsters, and the limits of their stats.

mod arms;
mod creatures;
mod error;
#[cfg(test)]
mod tests;
mod weapon;

pub use arms::{Arms, Figures};
pub use creatures::{Character, Monster, modifier};
pub use error::StatError;
pub use weapon::{Damage, Weapon};

/// The most characters in the roster's party, and so in a Skirmish fight.
pub const MAX_PARTY: usize = 4;
