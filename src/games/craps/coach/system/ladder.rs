//! A list of amounts that a bet moves through as it wins and loses.

use super::{Climb, Decision, Growth, Reset};
use crate::games::craps::rules::{Call, Spots};

/// The most times that an amount is doubled. Far fewer pass any table's maximum.
const MOST_DOUBLINGS: usize = 30;

#[derive(Clone, Debug)]
pub(super) struct Ladder {
    steps: Vec<u32>,
    climb: Climb,
    /// The spots whose wins and losses count.
    watched: Spots,
    /// It can lie beyond the last amount.
    step: usize,
    /// Why it moved since the last roll began, if it did.
    pub turn: Option<Turn>,
}

/// Why a ladder moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// So many wins have come since the ladder began.
    NthWin(usize),
    Win,
    Loss,
    SevenOut,
    PastLastStep,
    BankTooSmall,
}

impl Ladder {
    pub fn new(steps: &[u32], climb: &Climb, watched: Spots) -> Self {
        Self {
            steps: steps.to_vec(),
            climb: climb.clone(),
            watched,
            step: 0,
            turn: None,
        }
    }

    #[inline]
    pub fn units(&self) -> u64 {
        let last = self.steps.len() - 1;
        let units = u64::from(self.steps[self.step.min(last)]);
        let beyond = self.step.saturating_sub(last);
        match self.climb.then {
            Growth::Stay | Growth::Restart => units,
            Growth::Add => units + beyond as u64,
            Growth::Double => units << beyond.min(MOST_DOUBLINGS),
        }
    }

    pub fn start_over(&mut self, turn: Turn) {
        if self.step > 0 {
            (self.step, self.turn) = (0, Some(turn));
        }
    }

    /// Takes the spots that a roll has won and lost on.
    #[inline]
    pub fn follow(&mut self, won: Spots, lost: Spots, call: Call) {
        self.turn = None;
        if won.or(lost).and(self.watched).is_empty() && call != Call::SevenOut {
            return;
        }
        let count = |spots: Spots| spots.and(self.watched).size() as usize;
        let (wins, losses) = (count(won), count(lost));
        match self.climb.reset {
            Some(Reset::Win) if wins > 0 => self.start_over(Turn::Win),
            Some(Reset::Loss) if losses > 0 => self.start_over(Turn::Loss),
            Some(Reset::SevenOut) if call == Call::SevenOut => self.start_over(Turn::SevenOut),
            _ => match (self.climb.on, self.climb.back) {
                (Decision::Win, None) => self.step_on(wins, Turn::NthWin(self.step + wins)),
                (Decision::Loss, None) => self.step_on(losses, Turn::Loss),
                (Decision::Win, Some(back)) => {
                    self.step_on(wins, Turn::Win);
                    self.step_back(losses * usize::from(back), Turn::Loss);
                }
                (Decision::Loss, Some(back)) => {
                    self.step_on(losses, Turn::Loss);
                    self.step_back(wins * usize::from(back), Turn::Win);
                }
            },
        }
    }

    fn step_on(&mut self, steps: usize, turn: Turn) {
        if steps > 0 {
            (self.step, self.turn) = (self.step + steps, Some(turn));
        }
        if self.climb.then == Growth::Restart && self.step >= self.steps.len() {
            self.start_over(Turn::PastLastStep);
        }
    }

    fn step_back(&mut self, steps: usize, turn: Turn) {
        if steps > 0 && self.step > 0 {
            if self.climb.then == Growth::Stay {
                self.step = self.step.min(self.steps.len() - 1);
            }
            (self.step, self.turn) = (self.step.saturating_sub(steps), Some(turn));
        }
    }
}
