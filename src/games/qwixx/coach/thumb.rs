//! The rule of thumb that the guide teaches. It needs nothing but the player's own sheet and the dice.

use crate::games::qwixx::rules::{Board, Choice, MAX_PENALTIES, Phase, Square, Step};

/// A cross that costs this much or less is always taken.
pub const CHEAP: i32 = 2;
/// One that costs up to this is better than a penalty.
pub const BEARABLE: i32 = 7;
pub const LOCK_DISCOUNT: i32 = 2;

/// The part of the rule that decides a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Cheap,
    CheapestOfTurn,
    AvoidsLastPenalty,
    /// The turn has its cross, and no other is cheap.
    Pass,
    Penalty,
}

/// The ways to roll the boxes that a cross skips, less the discount for a lock.
pub fn cost(board: &Board, player: usize, square: Square) -> i32 {
    let ways: u8 = board.skipped(player, square).map(Square::ways).sum();
    i32::from(ways) - LOCK_DISCOUNT * i32::from(square.is_last() && board.rules().has_locks())
}

/// The cheapest cross of the present step, and of equal ones that with the rarest number.
fn cheapest(board: &Board, player: usize) -> Option<(Choice, i32)> {
    let crosses = board.choices(player).filter_map(|choice| {
        let square = choice.square?;
        Some((choice, cost(board, player, square), square.ways()))
    });
    let best = crosses.min_by_key(|(_, cost, ways)| (*cost, *ways));
    best.map(|(choice, cost, _)| (choice, cost))
}

/// What the player who rolled should do next. A choice for the color step, while white is still
/// open, begins with a pass on white.
pub fn advise(board: &Board) -> (Choice, Clause) {
    let (player, at_color) = (board.active(), board.after_white_passes());
    let white = cheapest(board, player).filter(|_| board.phase() == Phase::White);
    let color = cheapest(&at_color, player);
    let options = || white.into_iter().chain(color);
    let is_last_penalty = board.sheets()[player].penalties() + 1 == MAX_PENALTIES;
    let pass = Choice::pass(player, Step::Color);
    if let Some((choice, _)) = options().find(|(_, cost)| *cost <= CHEAP) {
        return (choice, Clause::Cheap);
    }
    match options().min_by_key(|(choice, cost)| (*cost, choice.square.map(Square::ways))) {
        _ if !at_color.is_penalty_looming() => (pass, Clause::Pass),
        Some((choice, ..=BEARABLE)) => (choice, Clause::CheapestOfTurn),
        Some((choice, _)) if is_last_penalty => (choice, Clause::AvoidsLastPenalty),
        _ => (pass, Clause::Penalty),
    }
}

/// The same, as a choice of the present step.
pub fn choose(board: &Board) -> Choice {
    match (board.phase(), advise(board).0) {
        (Phase::White, choice) if choice.step == Step::Color => {
            Choice::pass(choice.player, Step::White)
        }
        (_, choice) => choice,
    }
}
