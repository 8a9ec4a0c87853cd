//! What is said while a game is played.

use super::result::winners;
use super::{row_name, square_name};
use crate::engine::Player;
use crate::games::qwixx::rules::{
    Board, Choice, Dice, Event, Mark, PENALTY_POINTS, Row, Square, Step,
};

pub fn event_sentence(players: &[Player], event: &Event) -> String {
    match event {
        Event::Rolled { player, dice } => {
            tr!(
                "{name} rolls a white {sum}",
                name = players[*player].name,
                sum = dice.white_sum()
            )
        }
        Event::Chose(choice) => {
            let name = &players[choice.player].name;
            match (choice.square.map(square_name), choice.step) {
                // Translators: {square} is a box on the score sheet, such as "Red 7".
                (Some(square), _) => tr!("{name} crosses {square}", name = name, square = square),
                (None, Step::White) => tr!("{name} passes on white", name = name),
                (None, Step::Color) => tr!("{name} passes on color", name = name),
            }
        }
        Event::Penalized { player } => tr!("{name} takes a penalty", name = players[*player].name),
        Event::Closed(row) => tr!("{color} is closed", color = row_name(*row)),
        Event::Ended { finishes, .. } => {
            let seats: Vec<_> = (0..finishes.len())
                .filter(|seat| finishes[*seat].won)
                .collect();
            winners(players, &seats, finishes[seats[0]].score)
        }
    }
}

/// What a person is asked to do, who is next to roll or to choose.
pub fn prompt(players: &[Player], board: &Board, player: usize, own_dice: bool) -> String {
    let can_cross = board.choices(player).any(|choice| choice.square.is_some());
    let sum = board.dice().map_or(0, Dice::white_sum);
    let has_shortcut = board
        .reachable_crosses(player)
        .iter()
        .any(|cross| cross.step == Step::Color);
    let task = match (board.step_of(player), can_cross, board.is_penalty_looming()) {
        (Ok(Step::White), true, _) if has_shortcut => tr!(
            "Cross the white {sum} first, or pass it and use a colored die",
            sum = sum
        ),
        (Err(_), ..) if own_dice => tr!("Enter the dice"),
        (Err(_), ..) => tr!("Roll the dice"),
        (Ok(Step::White), true, _) => tr!("Cross the white {sum} in one row, or pass", sum = sum),
        (Ok(Step::White), false, _) => tr!("No row can take the white {sum}, so pass", sum = sum),
        (Ok(Step::Color), true, false) => tr!("Cross a white die plus a colored die, or pass"),
        (Ok(Step::Color), true, true) => {
            tr!("Cross a white die plus a colored die, or take a penalty")
        }
        (Ok(Step::Color), false, false) => tr!("No color fits, so pass"),
        (Ok(Step::Color), false, true) => tr!("No color fits, so this turn costs a penalty"),
    };
    if board.is_solo() {
        return task;
    }
    // Translators: a player, and what they are asked to do.
    tr!("{name}: {task}", name = players[player].name, task = task)
}

pub fn prompt_after_penalty(penalized: &Player, prompt: &str) -> String {
    tr!(
        // Translators: {task} is what comes next, such as "Roll the dice".
        "{name} takes a penalty. {task}",
        name = penalized.name,
        task = prompt
    )
}

/// A box, how it stands and how many boxes a cross there would skip, for a screen reader.
pub fn square_state(square: Square, mark: Mark, skipped: usize) -> String {
    let square = match square.color() == square.row() {
        true => square_name(square),
        // Translators: a box such as "Blue 5", and the color of its row's lock, such as "Red".
        false => tr!(
            "{square} (row: {color})",
            square = square_name(square),
            color = row_name(square.row())
        ),
    };
    match mark {
        Mark::Open => square,
        // Translators: here and below, {square} is a box on the score sheet, such as "Red 7".
        Mark::Crossed => tr!("{square}, crossed", square = square),
        Mark::Lost => tr!("{square}, can no longer be crossed", square = square),
        Mark::Offered(Step::White) => tr!(
            // Translators: a box that the white dice offer. {boxes} is how many the cross would skip.
            "{square}, white sum, skips {boxes}",
            square = square,
            boxes = skipped
        ),
        Mark::Offered(Step::Color) | Mark::Upcoming => tr!(
            // Translators: a box that a colored die offers. {boxes} is how many the cross would skip.
            "{square}, colored die, skips {boxes}",
            square = square,
            boxes = skipped
        ),
    }
}

/// The color of a die, which is white if it belongs to no row.
pub fn die_color(row: Option<Row>) -> String {
    match row {
        None => tr!("White die"),
        Some(Row::Red) => tr!("Red die"),
        Some(Row::Yellow) => tr!("Yellow die"),
        Some(Row::Green) => tr!("Green die"),
        Some(Row::Blue) => tr!("Blue die"),
    }
}

pub fn die_state(row: Option<Row>, face: Option<u8>) -> String {
    match face {
        // Translators: {die} is a die such as "Red die", and {face} is the number that it shows.
        Some(face) => tr!("{die}: {face}", die = die_color(row), face = face),
        None => tr!("{die}: not on the table", die = die_color(row)),
    }
}

/// A penalty is named in words, or its −5 would be taken for what a hint says the choice gives up.
pub fn choice_name(board: &Board, choice: Choice) -> String {
    match (choice.square, choice.step) {
        (Some(square), _) => square_name(square),
        (None, Step::White) => tr!("Pass White"),
        (None, Step::Color) if board.is_penalty_looming() => tr!("Pass with a Penalty"),
        (None, Step::Color) => tr!("Pass Color"),
    }
}

pub fn pass_color_label(is_penalized: bool) -> String {
    match is_penalized {
        // Translators: passing costs a penalty, and {points} is "−5".
        true => tr!("Pass Color ({points})", points = -PENALTY_POINTS),
        false => tr!("Pass Color"),
    }
}
