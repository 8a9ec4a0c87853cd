//! What the player has asked of the lab.

use serde::{Deserialize, Serialize};

use super::Experiment;
use crate::games::craps::rules::{House, Setup};

pub const MAX_ROLLS_PER_HOUR: u64 = 1000;
pub const MOST_COMPARED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trip {
    /// With no goal, the goal is to double the bank.
    pub asked: Experiment,
    pub rolls_per_hour: u64,
    /// The keys of the systems that are compared.
    pub systems: Vec<String>,
    /// The player's own house rules and starting bank, when the lab last took them over.
    table: Option<(House, u64)>,
}

impl Default for Trip {
    fn default() -> Self {
        Self {
            asked: Experiment::default(),
            rolls_per_hour: 100,
            systems: ["iron-cross", "pass-odds"].map(String::from).into(),
            table: None,
        }
    }
}

impl Trip {
    pub fn goal(&self) -> u64 {
        self.asked.goal.unwrap_or(self.asked.bank.max(1))
    }

    pub fn experiment(&self) -> Experiment {
        Experiment {
            goal: Some(self.goal()),
            ..self.asked
        }
    }

    pub fn is_sound(&self) -> bool {
        self.asked.check().is_ok()
            && (1..=MAX_ROLLS_PER_HOUR).contains(&self.rolls_per_hour)
            && self.systems.len() <= MOST_COMPARED
    }

    /// The trip's unit if the table is the trip's, and else the usual one.
    pub fn unit_at(&self, house: &House) -> u64 {
        match self.asked.house == *house {
            true => self.asked.unit,
            false => Experiment::unit_for(house),
        }
    }

    /// Takes over the player's table and bank if they are new, so that changes made in the lab last until then.
    pub fn start_from(&mut self, setup: &Setup) {
        let (house, bank) = (setup.house.unwrap_or_default(), setup.bank);
        if bank == 0 || self.table.replace((house, bank)) == Some((house, bank)) {
            return;
        }
        if bank != self.asked.bank {
            (self.asked.goal, self.asked.loss_limit) = (None, None);
        }
        self.asked = Experiment {
            unit: self.unit_at(&house),
            house,
            bank,
            ..self.asked
        };
    }
}
