//! The settings of a run.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Game;
use crate::games::craps::rules::{self, Craps, House, Setup};

pub const MAX_SESSIONS: u64 = 1_000_000;
pub const MAX_ROLLS: u64 = 100_000;

/// All that a run depends on, apart from the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Experiment {
    pub house: House,
    pub bank: u64,
    pub unit: u64,
    /// In each session, unless it ends sooner.
    pub rolls: u64,
    pub sessions: u64,
    /// How far ahead the player hopes to get.
    pub goal: Option<u64>,
    /// Whether the goal is a win limit, at which a session ends.
    pub stops_at_goal: bool,
    /// A session ends once it is this far behind.
    pub loss_limit: Option<u64>,
    pub seed: u32,
}

impl Default for Experiment {
    fn default() -> Self {
        Self {
            house: House::default(),
            bank: 1000,
            unit: 10,
            rolls: 200,
            sessions: 10_000,
            goal: None,
            stops_at_goal: false,
            loss_limit: None,
            seed: 1,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum ExperimentError {
    Table(rules::Error),
    Unit { most: u64 },
    Rolls,
    Sessions,
    EmptyLimit,
}

impl Experiment {
    /// The unit to begin with at a table: the usual one, unless the table's limits rule it out.
    pub fn unit_for(house: &House) -> u64 {
        Self::default().unit.max(house.minimum).min(house.maximum)
    }

    pub fn setup(&self) -> Setup {
        Setup::casino(self.bank, self.house)
    }

    pub fn check(&self) -> Result<(), ExperimentError> {
        Craps::new(&self.setup()).map_err(ExperimentError::Table)?;
        let most = self.house.maximum;
        match self {
            _ if !(1..=most).contains(&self.unit) => Err(ExperimentError::Unit { most }),
            _ if !(1..=MAX_ROLLS).contains(&self.rolls) => Err(ExperimentError::Rolls),
            _ if !(1..=MAX_SESSIONS).contains(&self.sessions) => Err(ExperimentError::Sessions),
            _ if [self.goal, self.loss_limit].contains(&Some(0)) => {
                Err(ExperimentError::EmptyLimit)
            }
            _ => Ok(()),
        }
    }

    /// How many rolls have been made at a milestone, from 0 to `MILESTONES`.
    pub fn rolls_at(&self, milestone: usize) -> u64 {
        (self.rolls * milestone as u64).div_ceil(super::MILESTONES as u64)
    }
}

impl fmt::Display for ExperimentError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Table(error) => error.to_string(),
            Self::Unit { most } => {
                tr!(
                    "At this table, the unit must be from 1 to {most}",
                    most = most
                )
            }
            Self::Rolls => tr!("A session has from 1 to {most} rolls", most = MAX_ROLLS),
            Self::Sessions => tr!("A run has from 1 to {most} sessions", most = MAX_SESSIONS),
            Self::EmptyLimit => tr!("A win or loss limit is at least 1 chip"),
        })
    }
}
