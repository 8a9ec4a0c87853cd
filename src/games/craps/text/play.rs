//! What the status bar and the roll history say.

use crate::engine::Game;
use crate::games::craps::rules::{Call, Craps, Table};

/// What to do next.
pub fn prompt(game: &Craps) -> String {
    match (game.point(), game.table()) {
        _ if game.is_over() => tr!("You are out of chips, so the session is over"),
        _ if game.awaits_again() => tr!("The round is over. Play again?"),
        (Some(point), _) => tr!(
            "The point is {point}. Roll it again before a 7.",
            point = point
        ),
        (None, Table::Classic) => tr!("Set your bet, then roll"),
        (None, Table::Casino) => {
            tr!("Pick a chip, put it on a spot, then roll. Pass is a good start.")
        }
    }
}

pub fn call(call: Call, total: u8) -> String {
    match call {
        Call::Natural => tr!("{total}, a natural: you win the round.", total = total),
        Call::Craps => tr!("{total}, craps: the house wins the round.", total = total),
        Call::PointSet => tr!("{total} is now the point.", total = total),
        Call::PointMade => tr!("{total}, the point: you win the round.", total = total),
        Call::SevenOut => tr!("7 came first: the house wins the round."),
        Call::NoDecision => tr!("You rolled {total}.", total = total),
    }
}

/// A roll, and what it did to the player's chips.
pub fn roll(meaning: Call, total: u8, net: i64) -> String {
    let call = call(meaning, total);
    match net {
        0 => call,
        1.. => trn!(
            // Translators: {roll} is a whole sentence about the dice.
            "{roll} You gain {n} chip.",
            "{roll} You gain {n} chips.",
            net,
            roll = call
        ),
        _ => trn!(
            // Translators: {roll} is a whole sentence about the dice.
            "{roll} You lose {n} chip.",
            "{roll} You lose {n} chips.",
            -net,
            roll = call
        ),
    }
}

pub fn die(face: u8) -> String {
    match face {
        0 => tr!("Die, not rolled"),
        _ => tr!("Die showing {face}", face = face),
    }
}
