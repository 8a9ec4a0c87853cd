//! The words of the guided game: a lesson a turn, and then the rule of thumb on the dice at hand.

use super::square_name;
use crate::games::qwixx::coach::thumb::{self, BEARABLE, CHEAP, Clause, LOCK_DISCOUNT};
use crate::games::qwixx::rules::{Board, Phase};

/// The turn on which the guide explains what a cross costs.
pub const COSTS_TURN: u32 = 3;

pub fn costs() -> String {
    tr!(
        "Skipping a common number hurts most. So a cross costs the ways to roll what it skips: 1 for a 2 or 12, 2 for a 3 or 11, up to 6 for a 7."
    )
}

pub fn cheap_crosses() -> String {
    tr!(
        "A rule of thumb: in each step, take the cheapest cross if it costs {cheap} or less. Among equals, take the rarest number.",
        cheap = CHEAP
    )
}

pub fn dear_crosses() -> String {
    tr!(
        "If neither step has a cross for {cheap} or less, take the turn’s cheapest if it costs up to {bearable}. Above that, take the penalty, unless it is your fourth.",
        cheap = CHEAP,
        bearable = BEARABLE
    )
}

pub fn locks() -> String {
    tr!(
        "Count a lock as {discount} cheaper, since it scores an extra cross.",
        discount = LOCK_DISCOUNT
    )
}

/// What there is to learn on a turn, counted from 1.
pub fn lesson(turn: u32) -> String {
    match turn {
        0 => tr!(
            "You score by crossing off numbers, from left to right in each row. A box that you skip is lost for good, so choose with care."
        ),
        1 => tr!(
            "A turn has two steps. You may cross the sum of the white dice in any row, and then one white die plus a colored die in that color’s row."
        ),
        2 => tr!(
            "Round boxes fit the white dice, and dotted or dark ones a colored die. Space crosses the framed box, and N moves the frame."
        ),
        COSTS_TURN => [
            costs(),
            tr!("The purple tags show this cost, which is not in points."),
        ]
        .join(" "),
        4 => tr!(
            "You may pass either step. But a turn with no cross at all is a penalty of 5 points, and the fourth penalty ends the game."
        ),
        5 => cheap_crosses(),
        6 => dear_crosses(),
        7 => tr!(
            "One cross in a row scores 1 point, two score 3, three score 6, and so on. A row’s last box needs five crosses before it."
        ),
        8 => [
            tr!(
                "The last box locks its row and takes its die away. The second lock ends the game."
            ),
            locks(),
        ]
        .join(" "),
        _ => tr!(
            "The rule of thumb: take crosses that cost {cheap} or less. If a turn has none, take its cheapest up to {bearable}, or else the penalty.",
            cheap = CHEAP,
            bearable = BEARABLE
        ),
    }
}

/// The same for a screen reader, without what only the eye can use.
pub fn spoken_lesson(turn: u32) -> String {
    match turn {
        2 => tr!(
            "N goes round the boxes that fit, and Space crosses one. W passes on white, and C on color."
        ),
        COSTS_TURN => costs(),
        _ => lesson(turn),
    }
}

/// What the rule of thumb says to do, once the dice are rolled.
pub fn advice(board: &Board, turn: u32) -> Option<String> {
    board.step_of(0).ok()?;
    let (choice, clause) = thumb::advise(board);
    let is_early = turn < COSTS_TURN;
    let Some(cross) = choice.square else {
        return Some(match clause {
            Clause::Pass if is_early => {
                tr!("You have a cross, and another would skip too much. Pass.")
            }
            Clause::Pass => tr!(
                "You have a cross, and no other costs {cheap} or less. Pass.",
                cheap = CHEAP
            ),
            _ if board.reachable_crosses(0).is_empty() => tr!("No box fits, so take the penalty."),
            _ if is_early => tr!("Every cross would skip too much. Pass, and take the penalty."),
            _ => tr!(
                "Every cross costs more than {bearable}. Pass, and take the penalty.",
                bearable = BEARABLE
            ),
        });
    };
    let (square, cost) = (square_name(cross), thumb::cost(board, 0, cross));
    let advice = match clause {
        // Translators: in the guide, {square} is a box, such as "Red 7".
        Clause::Cheap if cross.is_last() => {
            tr!("Cross {square}, which locks its row.", square = square)
        }
        Clause::Cheap if is_early => tr!(
            "Cross {square}, which gives up little or nothing.",
            square = square
        ),
        _ if is_early => tr!(
            "Cross {square}, as a turn needs one cross.",
            square = square
        ),
        Clause::Cheap => tr!(
            "Cross {square}, which costs {cost}.",
            square = square,
            cost = cost
        ),
        Clause::AvoidsLastPenalty => tr!(
            "Cross {square}, as a fourth penalty would end the game.",
            square = square
        ),
        _ => tr!(
            "Cross {square}. It costs {cost}, but avoids a penalty.",
            square = square,
            cost = cost
        ),
    };
    let skips_white = board.phase() == Phase::White && thumb::choose(board) != choice;
    let parts = skips_white
        .then(|| tr!("Pass on the white dice."))
        .into_iter()
        .chain([advice]);
    Some(Vec::from_iter(parts).join(" "))
}
