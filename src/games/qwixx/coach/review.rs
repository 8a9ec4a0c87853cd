//! A solo game, split into what the dice did and what the player did.

use super::Solution;
use crate::games::qwixx::rules::{Board, Choice, Event};

/// A choice that lowered the mean final score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The turn, counted from 1.
    pub turn: usize,
    pub board: Board,
    pub made: Choice,
    pub best: Choice,
    pub cost: f64,
}

/// The start, plus the luck, less the mistakes, is the final score.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The mean score of perfect play.
    pub start: f64,
    /// What the rolls added to that mean or took from it.
    pub luck: f64,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    pub score: i32,
}

impl Review {
    pub fn new(solution: &Solution, opening: Board, events: impl Iterator<Item = Event>) -> Self {
        let (mut board, mut turn, mut luck) = (opening, 0, 0.0);
        let mut mistakes = Vec::new();
        for event in events {
            let before = solution.expected(&board);
            match event {
                Event::Rolled { dice, .. } if board.roll(dice.faces()).is_ok() => {
                    turn += 1;
                    luck += solution.expected(&board) - before;
                }
                Event::Chose(made) => {
                    let cost = before - solution.expected(&board.after(made));
                    if cost > 0.0 {
                        let (best, _) = solution.ranked_choices(&board)[0];
                        mistakes.push(Mistake {
                            turn,
                            board,
                            made,
                            best,
                            cost,
                        });
                    }
                    board = board.after(made);
                }
                _ => {}
            }
        }
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Self {
            start: solution.expected(&opening),
            luck,
            mistakes,
            score: board.score(0),
        }
    }

    pub fn lost_to_mistakes(&self) -> f64 {
        self.mistakes
            .iter()
            .fold(0.0, |lost, mistake| lost + mistake.cost)
    }
}
