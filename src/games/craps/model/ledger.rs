//! The session so far: its rolls, and how the chips went beside how they were expected to.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::games::craps::coach::Costs;
use crate::games::craps::rules::{Craps, Event, Outcome, Resolution, Spot, Table};
use crate::games::craps::text::play;
use crate::i18n::numbers;
use crate::ui::{Chronicle, LogEntry, LogLine, Recap, Tone};

const CHART_POINTS: usize = 200;

pub struct Roll {
    table: Table,
    roll: Rc<Resolution>,
    expected_worth: f64,
}

impl LogEntry for Roll {
    fn line(&self, _: usize) -> LogLine {
        LogLine::new(
            numbers::whole(self.roll.dice.total()),
            play::roll_in_full(self.table, &self.roll),
            Tone::of(self.roll.net()),
        )
    }
}

#[derive(Clone, Default)]
pub struct Ledger {
    costs: Rc<Costs>,
    pub table: Table,
    pub rolls: u64,
    pub last_roll: Option<Rc<Resolution>>,
    opening_bank: u64,
    worth: u64,
    expected_cost: f64,
    /// The bets that left the table the last time that any did, by the spots where they were made.
    pub last_bets: BTreeMap<Spot, u64>,
}

impl Ledger {
    /// What the player has gained, and what the bets were expected to cost.
    pub fn totals(&self) -> (i64, f64) {
        (
            self.worth as i64 - self.opening_bank as i64,
            self.expected_cost,
        )
    }
}

impl Recap for Ledger {
    type Game = Craps;
    type Entry = Roll;

    fn opening(game: &Craps) -> Self {
        Self {
            opening_bank: game.bank(),
            worth: game.bank(),
            costs: Rc::new(Costs::new(*game.house())),
            table: game.table(),
            ..Self::default()
        }
    }

    fn note(&mut self, event: &Event) -> Option<Roll> {
        let Event::Resolved(roll) = event else {
            return None;
        };
        let mut gone = BTreeMap::new();
        for result in roll
            .results
            .iter()
            .filter(|result| !matches!(result.outcome, Outcome::Moves(_)))
        {
            self.expected_cost += self.costs.of(result, roll.point);
            if result.outcome == Outcome::Loses || !result.spot.bet().stays_up_after_a_win() {
                gone.insert(result.spot.origin(), result.stake);
            }
        }
        if !gone.is_empty() {
            self.last_bets = gone;
        }
        self.worth = roll.worth;
        let roll = Rc::new(roll.clone());
        (self.rolls, self.last_roll) = (self.rolls + 1, Some(roll.clone()));
        Some(Roll {
            table: self.table,
            roll,
            expected_worth: self.opening_bank as f64 - self.expected_cost,
        })
    }
}

/// The player's chips beside the expected number, thinned out to what a chart can show.
pub fn chart(past: &Chronicle<Ledger>) -> Vec<(f64, f64)> {
    let (rolls, opening) = (past.log().entries(), past.recap().opening_bank as f64);
    let thinned = rolls
        .iter()
        .rev()
        .step_by(rolls.len() / CHART_POINTS + 1)
        .rev();
    [(opening, opening)]
        .into_iter()
        .chain(thinned.map(|entry| (entry.roll.worth as f64, entry.expected_worth)))
        .collect()
}
