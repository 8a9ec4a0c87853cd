//! A game, split into what the dice did and what the players did.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::judge::Judge;
use super::mistakes::{Mistake, Moment};
use super::solo::SoloCoach;
use crate::engine::{Game, Record};
use crate::games::qwixx::rules::{MAX_PLAYERS, Phase, Qwixx};

/// How many games the coach plays to show the spread of its scores.
const TRIALS: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// `Some` for a game of one player.
    pub solo: Option<SoloReview>,
    /// At the start and after every turn: the count of moves, and each player's chance to win as
    /// Hard judges it, or alone the mean final score.
    pub course: Vec<(usize, [f64; MAX_PLAYERS])>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
}

/// The start, plus the luck, less what was lost, is the end.
#[derive(Clone, Debug, PartialEq)]
pub struct SoloReview {
    pub is_exact: bool,
    /// The coach's mean score.
    pub start: f64,
    /// What the rolls added to that mean or took from it.
    pub luck: f64,
    /// What the choices took from it.
    pub lost: f64,
    /// The final score, or its mean if the game is not over.
    pub end: f64,
    /// The coach's scores with other dice, lowest first. Empty unless they were asked for.
    pub spread: Vec<i32>,
}

impl Review {
    /// `None` if it is canceled. A solo game may have to wait for the solver.
    pub fn of(record: &Record<Qwixx>, canceled: &AtomicBool) -> Option<Self> {
        let opening = record.opening().board();
        let judge = Judge::unless(opening, canceled)?;
        let stand = |board| match judge {
            Judge::Solo(coach) => [coach.expected(board); MAX_PLAYERS],
            Judge::Contest(network) => network.chances(board),
        };
        let moments = Moment::all(record, 0);
        let turn_ends = moments
            .iter()
            .filter(|moment| matches!(moment.after.phase(), Phase::Roll | Phase::Over))
            .map(|moment| (moment.moves_before + 1, stand(&moment.after)));
        Some(Self {
            solo: match judge {
                Judge::Solo(coach) => Some(SoloReview::new(coach, record, 0)),
                Judge::Contest(_) => None,
            },
            course: [(0, stand(opening))].into_iter().chain(turn_ends).collect(),
            mistakes: Mistake::all(judge, record, 0),
        })
    }

    /// Like `of`, and for a finished solo game also plays the coach's games with other dice.
    pub fn with_spread(record: &Record<Qwixx>, canceled: &AtomicBool) -> Option<Self> {
        let (mut review, opening) = (Self::of(record, canceled)?, *record.opening().board());
        if let Some(solo) = review.solo.as_mut().filter(|_| record.game().is_over()) {
            let coach = SoloCoach::for_board(&opening);
            let play =
                |trial| (!canceled.load(Ordering::Relaxed)).then(|| coach.play_out(opening, trial));
            solo.spread = (0..TRIALS)
                .into_par_iter()
                .map(play)
                .collect::<Option<_>>()?;
            solo.spread.sort_unstable();
        }
        Some(review)
    }
}

impl SoloReview {
    /// Reviews what follows the first `skipped` moves.
    pub(super) fn new(coach: SoloCoach, record: &Record<Qwixx>, skipped: usize) -> Self {
        let (mut luck, mut lost) = (0.0, 0.0);
        for moment in Moment::all(record, skipped) {
            let cost = coach.expected(&moment.before) - coach.expected(&moment.after);
            match moment.choice {
                Some(_) => lost += cost,
                None => luck -= cost,
            }
        }
        Self {
            is_exact: coach.is_exact(),
            start: coach.expected(record.game_after(skipped).board()),
            luck,
            lost,
            end: coach.expected(record.game().board()),
            spread: Vec::new(),
        }
    }

    /// The share of the coach's games that scored less than this one.
    pub fn share_beaten(&self) -> f64 {
        let beaten = self
            .spread
            .partition_point(|score| f64::from(*score) < self.end);
        beaten as f64 / self.spread.len().max(1) as f64
    }
}
