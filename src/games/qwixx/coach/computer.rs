//! The computer players. Each sees only a board, which holds nothing of the dice to come.

use super::network::Network;
use super::solo::SoloCoach;
use crate::engine::{Chance, Level};
use crate::games::qwixx::rules::{Board, Choice, LAST_PLACE, Phase, Row, Square};

/// How far Easy and Normal may misjudge a choice, in points.
const EASY_ERROR: f64 = 10.0;
const NORMAL_ERROR: f64 = 3.0;
/// The crosses that Easy and Normal hope to get from a whole row.
const HOPED_CROSSES: f64 = 3.5;

/// What a computer does for a player who has a choice to make.
pub fn decide(level: Level, board: &Board, player: usize, chance: &mut Chance) -> Choice {
    let board = &board.before_white_choices();
    let mut by_promise = |error: f64| {
        best(board, player, |choice| {
            let misjudgment = error * f64::from(chance.word()) / f64::from(u32::MAX);
            look_ahead(board, choice, &|end| promise(end, player)) + misjudgment
        })
    };
    match level {
        Level::Easy => by_promise(EASY_ERROR),
        Level::Normal => by_promise(NORMAL_ERROR),
        Level::Hard if board.is_solo() => SoloCoach::for_board(board).best(board),
        Level::Hard => play_to_win(Network::for_contest(board.layout()), board, player),
    }
}

/// The player's highest-rated choice, the earliest among equals.
pub fn best(board: &Board, player: usize, mut rate: impl FnMut(Choice) -> f64) -> Choice {
    let mut choices = board.choices(player).peekable();
    let pass = choices.next().expect("a player with a choice can pass");
    if choices.peek().is_none() {
        return pass;
    }
    let first = (pass, rate(pass));
    let rated = choices.map(|choice| (choice, rate(choice)));
    rated
        .fold(
            first,
            |best, next| if next.1 > best.1 { next } else { best },
        )
        .0
}

/// Judges a choice by the end of the turn, supposing that the others pass on white.
pub fn look_ahead(board: &Board, choice: Choice, judge: &impl Fn(&Board) -> f64) -> f64 {
    let board = board.after(choice).after_white_passes();
    let colors = board
        .choices(choice.player)
        .map(|color| judge(&board.after(color)));
    colors.reduce(f64::max).unwrap_or_else(|| judge(&board))
}

/// A rough final score, as if each row went on to fill a fixed share of what it has left.
fn promise(board: &Board, player: usize) -> f64 {
    let sheet = &board.sheets()[player];
    let row_promise = |row: Row| {
        let ways = |square: Square| f64::from(square.ways());
        let ways = board.layout().squares(row).take(LAST_PLACE).map(ways);
        let ways_left: f64 = ways.clone().skip(sheet.passed(row)).sum();
        let crosses = sheet.crosses(row) as f64 + HOPED_CROSSES * ways_left / ways.sum::<f64>();
        if board.is_closed(row) {
            sheet.row_score(row, board.rules()).into()
        } else {
            crosses * (crosses + 1.0) / 2.0
        }
    };
    let is_lost = board.phase() == Phase::Over && board.leaders().all(|leader| leader != player);
    let despair = if is_lost { 100.0 } else { 0.0 };
    Row::ALL.map(row_promise).iter().sum::<f64>() + f64::from(sheet.penalty_score()) - despair
}

/// The chance to win. Where that is settled, points still break the tie.
fn prospects(network: &Network, board: &Board, player: usize) -> f64 {
    network.chances(board)[player] + f64::from(board.score(player)) * 1e-7
}

/// The choice with the best chance to win, with no thought for the others' white choices.
pub fn greedy_choice(network: &Network, board: &Board, player: usize) -> Choice {
    best(board, player, |choice| {
        look_ahead(board, choice, &|end| prospects(network, end, player))
    })
}

/// Works out what the others are likely to do with this roll, and rates the player's answers to
/// it by their chance to win.
pub fn chances_after(network: &Network, board: &Board, player: usize) -> impl Fn(Choice) -> f64 {
    let rivals = board.deciders().filter(|rival| *rival != player);
    let guesses = rivals.map(|rival| greedy_choice(network, board, rival));
    let guessed = guesses.fold(*board, Board::after);
    move |choice| {
        let mut end = guessed.after(choice);
        if end.phase() == Phase::Color {
            end = end.after(greedy_choice(network, &end, end.active()));
        }
        prospects(network, &end, player)
    }
}

pub fn play_to_win(network: &Network, board: &Board, player: usize) -> Choice {
    best(board, player, chances_after(network, board, player))
}
