//! The choices in the form for a system's rule. Each completes the title of its row.

use super::systems::{kind_or_spot, selection};
use crate::games::craps::coach::system::{Amount, Count, Decision, Growth, Reset, Selection};
use crate::i18n::translate::list;

pub fn odds(amount: Amount) -> String {
    match amount {
        Amount::Odds(times) => tr!("{times}× the bet", times = times),
        _ => tr!("As high as the table allows"),
    }
}

pub fn change(on: Option<Decision>) -> String {
    match on {
        None => tr!("It stays the same"),
        Some(Decision::Win) => tr!("Next amount after each win"),
        Some(Decision::Loss) => tr!("Next amount after each loss"),
    }
}

pub fn watched(bets: Vec<Selection>) -> String {
    match bets.is_empty() {
        true => tr!("This very bet"),
        false => list(bets.into_iter().map(kind_or_spot)),
    }
}

pub fn growth(growth: Growth) -> String {
    match growth {
        Growth::Stay => tr!("Keep the last amount"),
        Growth::Add => tr!("Add a unit each time"),
        Growth::Double => tr!("Double it each time"),
        Growth::Restart => tr!("Start over"),
    }
}

/// What starts a ladder over, and how many steps it goes back on the other outcome.
pub fn retreat(retreat: (Option<Reset>, Option<u8>)) -> String {
    let reset = retreat.0.map(|reset| match reset {
        Reset::Win => tr!("To the first amount, after a win"),
        Reset::Loss => tr!("To the first amount, after a loss"),
        Reset::SevenOut => tr!("To the first amount, after a seven-out"),
    });
    let back = retreat.1.map(|steps| {
        trn!(
            "{n} step, on the opposite outcome",
            "{n} steps, on the opposite outcome",
            steps
        )
    });
    match retreat {
        // Translators: a choice of when something happens.
        (None, None) => tr!("Never"),
        _ => list(reset.into_iter().chain(back)),
    }
}

/// A group is offered with its numbers.
pub fn bet(bet: Selection) -> String {
    match bet {
        Selection::Group(group) if group.numbers().len() > 2 => {
            // Translators: for instance "Inside (5, 6, 8, 9)".
            tr!(
                // Translators: for instance "Inside (5, 6, 8, 9)".
                "{bet} ({numbers})",
                bet = selection(bet),
                numbers = list(group.numbers())
            )
        }
        _ => selection(bet),
    }
}

pub fn when(needs_point: Option<bool>) -> String {
    match needs_point {
        None => tr!("Whenever the table allows it"),
        Some(true) => tr!("Only while there is a point"),
        Some(false) => tr!("Only while there is no point"),
    }
}

pub fn skipped_point(point: Option<u8>) -> String {
    match point {
        None => tr!("Never"),
        Some(point) => tr!("While the point is {point}", point = point),
    }
}

pub fn skipped_count(limit: Option<Count>) -> String {
    match limit {
        None => tr!("Never"),
        Some(Count { count, of }) => trn!(
            "While at least {n} {bet} bet is up",
            "While at least {n} {bet} bets are up",
            count,
            bet = kind_or_spot(of)
        ),
    }
}
