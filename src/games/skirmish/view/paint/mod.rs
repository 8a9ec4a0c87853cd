//! Skirmish's Cairo drawing.

pub mod camp;
pub mod floor;
pub mod marks;
pub mod token;

use crate::engine::Chance;

/// A share from 0 to 1, for scattering decoration the same way every time.
fn scatter(chance: &mut Chance) -> f64 {
    f64::from(chance.word()) / f64::from(u32::MAX)
}
