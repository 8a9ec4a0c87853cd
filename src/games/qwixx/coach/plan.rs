//! What a player does with one roll, and the facts that follow from it.

use crate::games::qwixx::rules::{Board, Choice, Phase, Square, Step};

/// A player's choices from some step to the end of their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub first: Choice,
    /// The color step, where it follows the player's own white step.
    pub second: Option<Choice>,
}

/// A cross as it falls within a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cross {
    pub square: Square,
    pub step: Step,
    pub skipped: Vec<Square>,
    /// What it adds to the score.
    pub points: i32,
    /// The crosses that its row had before.
    pub earlier: usize,
    pub locks: bool,
}

/// What a plan comes to if the other players pass on white.
pub struct Effects {
    pub crosses: Vec<Cross>,
    pub is_penalized: bool,
    pub end: Board,
}

impl Cross {
    /// The ways to roll the boxes that it skips.
    pub fn ways(&self) -> u8 {
        self.skipped.iter().map(|square| square.ways()).sum()
    }
}

impl Effects {
    pub fn ends_game(&self) -> bool {
        self.end.phase() == Phase::Over
    }

    pub fn lock(&self) -> Option<&Cross> {
        self.crosses.iter().find(|cross| cross.locks)
    }

    /// Its crosses that the other plan lacks.
    pub fn besides(&self, other: &Self) -> Vec<Cross> {
        let is_own = |cross: &&Cross| other.crosses.iter().all(|its| its.square != cross.square);
        self.crosses.iter().filter(is_own).cloned().collect()
    }
}

impl Plan {
    /// Every plan that the player has now.
    pub fn all(board: &Board, player: usize) -> Vec<Self> {
        let beginning_with = |first: Choice| {
            let seconds = Self::next_step(board, first)
                .map_or(vec![None], |next| next.choices(player).map(Some).collect());
            seconds
                .into_iter()
                .map(move |second| Self { first, second })
        };
        board.choices(player).flat_map(beginning_with).collect()
    }

    /// The board on which the player chooses again after this choice, if they do.
    pub fn next_step(board: &Board, first: Choice) -> Option<Board> {
        let next = board.after(first).after_white_passes();
        (first.step == Step::White && next.step_of(first.player).is_ok()).then_some(next)
    }

    pub fn choices(self) -> impl Iterator<Item = Choice> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.choices().filter_map(|choice| choice.square)
    }

    pub fn effects(self, board: &Board) -> Effects {
        let (player, mut end, mut crosses) = (self.first.player, *board, Vec::new());
        for choice in self.choices() {
            let before = end;
            end = before.after(choice).after_white_passes();
            crosses.extend(choice.square.map(|square| Cross {
                square,
                step: choice.step,
                skipped: before.skipped(player, square).collect(),
                points: end.score(player) - before.score(player),
                earlier: before.sheets()[player].crosses(square.row()),
                locks: square.is_last() && board.rules().has_locks(),
            }));
        }
        let penalties = |board: &Board| board.sheets()[player].penalties();
        Effects {
            crosses,
            is_penalized: penalties(&end) > penalties(board),
            end,
        }
    }
}
