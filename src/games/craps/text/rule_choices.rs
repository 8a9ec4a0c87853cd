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
        true => tr!("This bet"),
        false => list(bets.into_iter().map(selection)),
    }
}

pub fn growth(growth: Growth) -> String {
    match growth {
        Growth::Stay => tr!("Keep the last amount"),
        Growth::Add => tr!("Add a unit each time"),
        Growth::Double => tr!("Double it each time"),
    }
}

pub fn reset(reset: Reset) -> String {
    match reset {
        Reset::Win => tr!("After a win"),
        Reset::Loss => tr!("After a loss"),
        Reset::SevenOut => tr!("After a seven-out"),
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
