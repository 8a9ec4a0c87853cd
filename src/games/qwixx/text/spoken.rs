//! What only a screen reader is told. It is brief, as the focused box or button is named too.

use super::play::{die_state, event_sentence};
use super::{Standings, row_name, square_name};
use crate::engine::{Game, Player};
use crate::games::qwixx::rules::{Board, Event, Layout, Phase, Qwixx, Row, Rules, Sheet};
use crate::i18n::translate::list;

/// A pass is not told, and alone the player needs no name.
pub fn event(players: &[Player], event: &Event) -> Option<String> {
    let is_solo = players.len() == 1;
    Some(match event {
        Event::Chose(choice) => match choice.square? {
            // Translators: {square} is a box on the score sheet, such as "Red 7".
            square if is_solo => tr!("Crossed {square}", square = square_name(square)),
            _ => event_sentence(players, event),
        },
        // Translators: the sum of the two white dice.
        Event::Rolled { dice, .. } if is_solo => tr!("White {sum}", sum = dice.white_sum()),
        Event::Penalized { .. } if is_solo => tr!("You take a penalty"),
        _ => event_sentence(players, event),
    })
}

/// What a person can choose from. When it is time to roll, the focused button says all there is.
pub fn choices(players: &[Player], board: &Board, player: usize) -> Option<String> {
    board.step_of(player).ok()?;
    let task = match (
        board.reachable_crosses(player).len(),
        board.is_penalty_looming(),
    ) {
        (0, true) => tr!("No box fits. Press C to take the penalty."),
        (0, false) => tr!("No box fits"),
        (boxes, true) => trn!(
            "{n} box fits, or take a penalty",
            "{n} boxes fit, or take a penalty",
            boxes
        ),
        (boxes, false) => trn!("{n} box fits", "{n} boxes fit", boxes),
    };
    let people = players.iter().filter(|player| player.computer.is_none());
    Some(match people.count() {
        1 => task,
        _ => tr!("{name}: {task}", name = players[player].name, task = task),
    })
}

pub fn score(player: &Player, sheet: &Sheet, rules: Rules) -> String {
    let facts = [
        Some(trn!("{n} point", "{n} points", sheet.score(rules))),
        (sheet.penalties() > 0).then(|| trn!("{n} penalty", "{n} penalties", sheet.penalties())),
    ];
    // Translators: a player, and a list such as "12 points, 1 penalty".
    trc!(
        "score",
        "{name}: {facts}",
        name = player.name,
        facts = list(facts.into_iter().flatten())
    )
}

/// Everyone's score.
pub fn scores(players: &[Player], sheets: &[Sheet], rules: Rules) -> String {
    let lines = players
        .iter()
        .zip(sheets)
        .map(|(player, sheet)| score(player, sheet, rules));
    Vec::from_iter(lines).join("\n")
}

/// How far each row of a sheet has come.
pub(super) fn rows(sheet: &Sheet, layout: Layout, is_closed: impl Fn(Row) -> bool) -> String {
    let lines = Row::ALL.map(|row| {
        let last = layout
            .squares(row)
            .filter(|square| sheet.is_crossed(*square))
            .last();
        match last {
            _ if is_closed(row) => tr!("{color} is closed", color = row_name(row)),
            None => tr!("{color} has no cross", color = row_name(row)),
            Some(last) => trn!(
                // Translators: {color} is a row, and {number} is the number in its last crossed box.
                "{color} has {n} cross, on {number}",
                "{color} has {n} crosses, the last on {number}",
                sheet.crosses(row),
                color = row_name(row),
                number = last.number()
            ),
        }
    });
    lines.join("\n")
}

/// The scores, the rows of whoever is next, and the dice that are still to be used.
pub(super) fn standing(game: &Qwixx) -> String {
    let (board, seat) = (game.board(), game.next_player().unwrap_or(0));
    let mut lines = Vec::from_iter(game.is_over().then(|| Standings::of_game(game).headline()));
    lines.push(scores(game.players(), board.sheets(), board.rules()));
    if !board.is_solo() {
        lines.push(tr!("Sheet of {name}", name = game.players()[seat].name));
    }
    lines.push(rows(&board.sheets()[seat], board.layout(), |row| {
        board.is_closed(row)
    }));
    if let Some(dice) = board
        .dice()
        .filter(|_| matches!(board.phase(), Phase::White | Phase::Color))
    {
        let colors = [None, None].into_iter().chain(Row::ALL.map(Some));
        let rolled = colors.zip(dice.faces()).filter(|(_, face)| face.is_some());
        lines.push(list(rolled.map(|(color, face)| die_state(color, face))));
    }
    lines.join("\n")
}
