//! A game, split into what the dice did and what the players did.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::computer;
use super::network::Network;
use super::solo::SoloCoach;
use crate::engine::{Game, Record};
use crate::games::qwixx::rules::{Board, Choice, Event, MAX_PLAYERS, Phase, Qwixx, Step};

/// How many games the coach plays to show the spread of its scores.
const TRIALS: u32 = 2000;
/// Smaller losses are rounding, or lie within the error of an estimate.
const LEAST_EXACT_POINTS: f64 = 1e-4;
const LEAST_ESTIMATED_POINTS: f64 = 0.25;
const LEAST_CHANCE: f64 = 0.005;

/// A choice that lowered the mean final score, or the chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The turn, counted from 1.
    pub turn: usize,
    /// How many of the record's moves came before it.
    pub moves_before: usize,
    pub board: Board,
    pub made: Choice,
    pub best: Choice,
    /// The colored cross for whose sake `best` passes on white, if it does.
    pub follow_up: Option<Choice>,
    /// In points for a solo game, and otherwise in chance to win, from 0 to 1.
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdict: Verdict,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solo(SoloReview),
    /// Each player's chance to win as Hard judges it, at the start and after every turn.
    Contest(Vec<[f64; MAX_PLAYERS]>),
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
    /// The coach's scores with other dice, lowest first. Empty if the game is not over.
    pub spread: Vec<i32>,
}

/// A roll or a choice, with the boards around it.
struct Moment {
    turn: usize,
    moves_before: usize,
    before: Board,
    choice: Option<Choice>,
    after: Board,
}

impl Moment {
    /// Those of a record, leaving out its first `skipped` moves.
    fn all(record: &Record<Qwixx>, skipped: usize) -> Vec<Self> {
        let (mut board, mut turn) = (*record.opening().board(), 0);
        let mut moments = Vec::new();
        for (moves_before, events) in record.replay(0..record.moves().len()).enumerate() {
            let (before, mut choice) = (board, None);
            match events.first() {
                Some(Event::Rolled { dice, .. }) if board.roll(dice.faces()).is_ok() => turn += 1,
                Some(Event::Chose(made)) => (board, choice) = (board.after(*made), Some(*made)),
                _ => {}
            }
            moments.push(Self {
                turn,
                moves_before,
                before,
                choice,
                after: board,
            });
        }
        moments.split_off(skipped)
    }

    /// `best_on` gives the best choice of the player who is to move on a board.
    fn mistake(&self, made: Choice, cost: f64, best_on: impl Fn(&Board) -> Choice) -> Mistake {
        let known = self.before.before_white_choices();
        let (best, at_color) = (best_on(&known), known.after_white_passes());
        let passes_for_color =
            best == Choice::pass(made.player, Step::White) && at_color.step_of(made.player).is_ok();
        let follow_up = passes_for_color.then(|| best_on(&at_color));
        Mistake {
            turn: self.turn,
            moves_before: self.moves_before,
            board: self.before,
            made,
            best,
            follow_up: follow_up.filter(|choice| choice.square.is_some()),
            cost,
        }
    }
}

impl Review {
    /// `None` if it is canceled. A solo game may have to wait for the solver.
    pub fn of(record: &Record<Qwixx>, canceled: &AtomicBool) -> Option<Self> {
        let opening = *record.opening().board();
        if !opening.is_solo() {
            return Some(Self::of_contest(record));
        }
        let coach = SoloCoach::unless(&opening, canceled)?;
        let (mut solo, mistakes) = SoloReview::new(coach, record, 0);
        if record.game().is_over() {
            let play =
                |trial| (!canceled.load(Ordering::Relaxed)).then(|| coach.play_out(opening, trial));
            solo.spread = (0..TRIALS)
                .into_par_iter()
                .map(play)
                .collect::<Option<_>>()?;
            solo.spread.sort_unstable();
        }
        Some(Self::new(Verdict::Solo(solo), mistakes))
    }

    fn new(verdict: Verdict, mut mistakes: Vec<Mistake>) -> Self {
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Self { verdict, mistakes }
    }

    /// Judges each choice by what its player could know: not by the others' white choices.
    fn of_contest(record: &Record<Qwixx>) -> Self {
        let (players, opening) = (record.game().players(), record.opening().board());
        let network = Network::for_contest(opening.layout());
        let has_people = players.iter().any(|player| player.computer.is_none());
        let is_judged = |made: &Choice| !has_people || players[made.player].computer.is_none();
        let (mut chances, mut mistakes) = (vec![network.chances(opening)], Vec::new());
        for moment in Moment::all(record, 0) {
            if let Some(made) = moment.choice.filter(is_judged) {
                let board = moment.before.before_white_choices();
                let rate = computer::chances_after(network, &board, made.player);
                let best = computer::best(&board, made.player, &rate);
                let cost = rate(best) - rate(made);
                if cost >= LEAST_CHANCE {
                    mistakes.push(moment.mistake(made, cost, |board| {
                        computer::play_to_win(network, board, made.player)
                    }));
                }
            }
            if matches!(moment.after.phase(), Phase::Roll | Phase::Over) {
                chances.push(network.chances(&moment.after));
            }
        }
        Self::new(Verdict::Contest(chances), mistakes)
    }
}

impl SoloReview {
    /// Reviews what follows the first `skipped` moves. The mistakes are in the order of play.
    pub(super) fn new(
        coach: SoloCoach,
        record: &Record<Qwixx>,
        skipped: usize,
    ) -> (Self, Vec<Mistake>) {
        let least = if coach.is_exact() {
            LEAST_EXACT_POINTS
        } else {
            LEAST_ESTIMATED_POINTS
        };
        let (mut luck, mut lost, mut mistakes) = (0.0, 0.0, Vec::new());
        for moment in Moment::all(record, skipped) {
            let cost = coach.expected(&moment.before) - coach.expected(&moment.after);
            let Some(made) = moment.choice else {
                luck -= cost;
                continue;
            };
            lost += cost;
            if cost >= least {
                mistakes.push(moment.mistake(made, cost, |board| coach.best(board)));
            }
        }
        let review = Self {
            is_exact: coach.is_exact(),
            start: coach.expected(record.game_after(skipped).board()),
            luck,
            lost,
            end: coach.expected(record.game().board()),
            spread: Vec::new(),
        };
        (review, mistakes)
    }

    /// The share of the coach's games that scored less than this one.
    pub fn share_beaten(&self) -> f64 {
        let beaten = self
            .spread
            .partition_point(|score| f64::from(*score) < self.end);
        beaten as f64 / self.spread.len().max(1) as f64
    }
}
