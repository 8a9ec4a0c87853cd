//! The words of the guided game: a lesson a turn, and then the rule of thumb on the dice at hand.

use super::square_name;
use crate::games::qwixx::coach::thumb::{self, BEARABLE, CHEAP, Clause, LOCK_DISCOUNT};
use crate::games::qwixx::rules::{Board, Phase};

/// The turn on which the guide explains what a cross costs.
pub const COSTS_TURN: u32 = 6;

pub fn costs() -> String {
    tr!(
        "A cross costs the boxes that it skips. Count each by the ways to roll it with two dice: 1 for a 2 or 12, 2 for a 3 or 11, and so on up to 6 for a 7."
    )
}

pub fn cheap_crosses() -> String {
    tr!(
        "The rule of thumb: in each step, take the cheapest cross if it costs {cheap} or less. Among equals, take the rarest number. Count a lock as {discount} cheaper.",
        cheap = CHEAP,
        discount = LOCK_DISCOUNT
    )
}

pub fn dear_crosses() -> String {
    tr!(
        "If neither step has such a cross, take the cheapest one of the two steps if it costs up to {bearable}. Above that, take the penalty, unless it is your fourth.",
        bearable = BEARABLE
    )
}

/// What there is to learn on a turn, counted from 1.
pub fn lesson(turn: u32) -> Option<String> {
    Some(match turn {
        0 => tr!(
            "Cross off as many numbers as you can. The more crosses a row has, the more each one scores. Roll the dice to begin."
        ),
        1 => tr!(
            "A turn has two steps. First you may cross the sum of the white dice, in any row. Then you may add one white die to a colored die, and cross that sum in that color."
        ),
        2 => tr!(
            "Each row fills from left to right. You may skip boxes, but can never go back to them, so it is often wise to pass a step."
        ),
        3 => tr!(
            "A turn with no cross in either step costs a penalty of 5 points, and the fourth penalty ends the game."
        ),
        4 => tr!(
            "One cross in a row scores 1, two score 3, three score 6, and so on. A row’s last box needs five crosses before it."
        ),
        5 => tr!(
            "The last box locks its row, which counts as one more cross and takes its die away. The second lock ends the game."
        ),
        COSTS_TURN => costs(),
        7 => cheap_crosses(),
        8 => dear_crosses(),
        _ => return None,
    })
}

/// What the rule of thumb says to do, once the dice are rolled.
pub fn advice(board: &Board, turn: u32) -> Option<String> {
    board.step_of(0).ok()?;
    let (choice, clause) = thumb::advise(board);
    let is_early = turn < COSTS_TURN;
    let Some(cross) = choice.square else {
        return Some(match clause {
            Clause::Pass if is_early => tr!("Any other cross would skip too much, so pass."),
            Clause::Pass => tr!(
                "No other cross costs {cheap} or less, so pass.",
                cheap = CHEAP
            ),
            _ if board.reachable_crosses(0).is_empty() => {
                tr!("No box fits, so this turn costs a penalty.")
            }
            _ if is_early => {
                tr!("Every cross would skip too much, so pass on both steps and take the penalty.")
            }
            _ => tr!(
                "Every cross costs more than {bearable}, so pass on both steps and take the penalty.",
                bearable = BEARABLE
            ),
        });
    };
    let (square, cost) = (square_name(cross), thumb::cost(board, 0, cross));
    let is_ahead = board.phase() == Phase::White && thumb::choose(board) != choice;
    Some(match clause {
        // Translators: in the guide, {square} is a box, such as "Red 7".
        _ if is_early && is_ahead => tr!(
            "Cross {square} with a colored die, which passes on white.",
            square = square
        ),
        _ if is_early => tr!("Cross {square}.", square = square),
        Clause::Cheap if cross.is_last() => tr!(
            "{square} locks its row and costs {cost}, so cross it.",
            square = square,
            cost = cost
        ),
        Clause::Cheap => tr!(
            "{square} costs {cost}, so cross it.",
            square = square,
            cost = cost
        ),
        Clause::AvoidsLastPenalty => tr!(
            "{square} costs {cost}, but cross it, as a fourth penalty would end the game.",
            square = square,
            cost = cost
        ),
        _ => tr!(
            "Nothing is cheap, but {square} costs only {cost}, which beats a penalty. Cross it.",
            square = square,
            cost = cost
        ),
    })
}
