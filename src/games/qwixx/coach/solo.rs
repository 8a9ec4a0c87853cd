//! The best play for one player: exact on the classic sheet, and estimated on the mixed ones.

use std::sync::atomic::AtomicBool;

use super::network::Network;
use super::solver::Solution;
use crate::engine::Chance;
use crate::games::qwixx::rules::{Board, Choice, Phase, Step, throw};

#[derive(Clone, Copy)]
pub enum SoloCoach<'a> {
    Perfect(&'a Solution),
    Estimate(&'a Network),
}

impl SoloCoach<'static> {
    /// It may have to wait for the solver.
    pub fn for_board(board: &Board) -> Self {
        match Network::for_solo(board.layout()) {
            Some(network) => Self::Estimate(network),
            None => Self::Perfect(Solution::shared(board.rules())),
        }
    }

    /// Like `for_board`, but gives up once `canceled` is set.
    pub fn solve(board: &Board, canceled: &AtomicBool) -> Option<Self> {
        if board.layout().is_classic() {
            Solution::solve_shared(board.rules(), canceled)?;
        }
        Some(Self::for_board(board))
    }
}

impl SoloCoach<'_> {
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Perfect(_))
    }

    /// The mean final score if the coach plays on from here.
    pub fn expected(self, board: &Board) -> f64 {
        match (board.phase(), self) {
            (Phase::Over, _) => board.score(0).into(),
            (Phase::Roll, Self::Perfect(solution)) => solution.before_roll(board, 0),
            (Phase::Roll, Self::Estimate(network)) => network.final_score(board),
            (Phase::White | Phase::Color, _) => {
                let means = board
                    .choices(0)
                    .map(|choice| self.expected(&board.after(choice)));
                means.fold(f64::NEG_INFINITY, f64::max)
            }
        }
    }

    /// The best choice in a step, the earliest among equals.
    pub fn best(self, board: &Board) -> Choice {
        self.rank(board, board.choices(0))[0].0
    }

    /// Each pass, and each cross that one click makes, with the mean final score that it leads
    /// to. The best comes first.
    pub fn ranked_choices(self, board: &Board) -> Vec<(Choice, f64)> {
        let crosses = board.reachable_crosses(0).into_iter();
        self.rank(board, crosses.chain(board.choices(0).take(1)))
    }

    fn rank(self, board: &Board, choices: impl Iterator<Item = Choice>) -> Vec<(Choice, f64)> {
        let rate = |choice: Choice| {
            let before = match choice.step {
                Step::White => *board,
                Step::Color => board.after_white_passes(),
            };
            (choice, self.expected(&before.after(choice)))
        };
        let mut ranked: Vec<_> = choices.map(rate).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The coach's final score from a board before a roll, with dice that no game number has.
    pub fn play_out(self, mut board: Board, trial: u32) -> i32 {
        let mut dice = Chance::for_computer(trial, 0);
        while board.roll(throw(&mut dice)).is_ok() {
            while board.step_of(0).is_ok() {
                board = board.after(self.best(&board));
            }
        }
        board.score(0)
    }
}
