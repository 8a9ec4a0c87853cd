//! The odds of craps bets, the dealer's help with them, betting systems and the lab that tests those.

#[cfg(feature = "bench")]
pub mod bench;
mod costs;
pub mod dealer;
pub mod lab;
pub mod lesson;
mod odds;
pub mod system;

pub use costs::Costs;
pub use odds::*;

use crate::engine::Coached;
use crate::games::craps::rules::Craps;

impl Coached for Craps {}
