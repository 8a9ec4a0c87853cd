//! The session so far: its rolls, and how the chips went beside how they were expected to.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};

use crate::coach::craps::expected_cost;
use crate::model::{Log, LogEntry, LogLine, Tone};
use crate::rules::craps::{Call, Outcome, Resolution, Spot};
use crate::words::craps::play;
use crate::words::numbers;

const CHART_POINTS: usize = 200;

/// A spot, its stake, the point, and whether the stake was returned.
type DecidedBet = (Spot, u64, Option<u8>, bool);

pub struct Roll {
    total: u8,
    call: Call,
    net: i64,
    worth: u64,
    expected_worth: f64,
}

impl LogEntry for Roll {
    fn line(&self, _: usize) -> LogLine {
        LogLine::new(
            numbers::whole(self.total),
            play::roll(self.call, self.total, self.net),
            Tone::of(self.net),
        )
    }
}

#[derive(Default)]
pub struct Ledger {
    pub rolls: Log<Roll>,
    opening_bank: Cell<u64>,
    expected_worth: Cell<f64>,
    /// Resuming a long session meets the same few bets again and again.
    costs: RefCell<HashMap<DecidedBet, f64>>,
    last_bets: RefCell<BTreeMap<Spot, u64>>,
}

impl Ledger {
    pub(super) fn reset(&self, opening_bank: u64, past: impl Iterator<Item = Resolution>) {
        self.opening_bank.set(opening_bank);
        self.expected_worth.set(opening_bank as f64);
        self.last_bets.take();
        self.costs.take();
        self.rolls
            .reset(past.map(|roll| self.enter(&roll)).collect());
    }

    pub(super) fn push(&self, roll: &Resolution) {
        self.rolls.push(self.enter(roll));
    }

    /// The bets that left the table the last time that any did, by the spots where they were made.
    pub fn last_bets(&self) -> BTreeMap<Spot, u64> {
        self.last_bets.borrow().clone()
    }

    /// The player's chips beside the expected number, thinned out to what a chart can show.
    pub fn chart(&self) -> Vec<(f64, f64)> {
        let rolls = self.rolls.entries();
        let thinned = rolls
            .iter()
            .rev()
            .step_by(rolls.len() / CHART_POINTS + 1)
            .rev();
        let opening = self.opening_bank.get() as f64;
        [(opening, opening)]
            .into_iter()
            .chain(thinned.map(|roll| (roll.worth as f64, roll.expected_worth)))
            .collect()
    }

    /// What the player has gained, and what the bets were expected to cost.
    pub fn totals(&self) -> (i64, f64) {
        let opening = self.opening_bank.get();
        let worth = self
            .rolls
            .entries()
            .last()
            .map_or(opening, |roll| roll.worth);
        (
            worth as i64 - opening as i64,
            opening as f64 - self.expected_worth.get(),
        )
    }

    fn enter(&self, roll: &Resolution) -> Roll {
        let mut gone = BTreeMap::new();
        for result in roll
            .results
            .iter()
            .filter(|result| !matches!(result.outcome, Outcome::Moves(_)))
        {
            let key = (
                result.spot,
                result.stake,
                roll.point,
                result.outcome == Outcome::Returned,
            );
            let cost = *self
                .costs
                .borrow_mut()
                .entry(key)
                .or_insert_with(|| expected_cost(result, roll.point));
            self.expected_worth.update(|worth| worth - cost);
            if result.outcome == Outcome::Loses || !result.spot.bet().stays_up_after_a_win() {
                gone.insert(result.spot.origin(), result.stake);
            }
        }
        if !gone.is_empty() {
            self.last_bets.replace(gone);
        }
        Roll {
            total: roll.dice.total(),
            call: roll.call,
            net: roll.net(),
            worth: roll.worth,
            expected_worth: self.expected_worth.get(),
        }
    }
}
