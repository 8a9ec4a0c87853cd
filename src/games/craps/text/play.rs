//! What the status bar and the roll history say.

use crate::engine::{Game, side_by_side};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{BetResult, Call, Craps, Outcome, Resolution, Spot, Table};
use crate::i18n::numbers::{decimal, signed};
use crate::i18n::translate::list;

/// What to do next.
pub fn prompt(game: &Craps) -> String {
    match (game.point(), game.table()) {
        _ if game.is_over() => tr!("You are out of chips, so the session is over"),
        _ if game.is_priced_out() => tr!("Your bank is below the table’s minimum"),
        _ if game.awaits_again() => tr!("The round is over. Play again?"),
        (Some(point), _) => tr!(
            "The point is {point}. Roll it again before a 7.",
            point = point
        ),
        (None, Table::Classic) if game.wins() + game.losses() == 0 => {
            tr!("Set your bet, then make the come-out: a round’s first roll")
        }
        (None, Table::Classic) => tr!("Set your bet, then roll"),
        (None, Table::Casino) => {
            tr!("Pick a chip, put it on a spot, then roll. Pass is a good start.")
        }
    }
}

/// At the Casino table the player may have bet either way, so it speaks of the dice alone.
pub fn call(table: Table, call: Call, total: u8) -> String {
    let is_casino = table == Table::Casino;
    match call {
        Call::Natural if is_casino => tr!("{total}, a natural: the dice pass.", total = total),
        Call::Craps if is_casino => tr!("{total}, craps: the dice miss.", total = total),
        Call::PointMade if is_casino => tr!("{total}, the point: the dice pass.", total = total),
        Call::SevenOut if is_casino => tr!("Seven out: the dice miss."),
        Call::Natural => tr!("{total}, a natural: you win the round.", total = total),
        Call::Craps => tr!("{total}, craps: the house wins the round.", total = total),
        Call::PointSet if is_casino => tr!("{total} is now the point.", total = total),
        Call::PointSet => tr!(
            "{total} is now the point: the total to roll again before a 7.",
            total = total
        ),
        Call::PointMade => tr!("{total}, the point: you win the round.", total = total),
        Call::SevenOut => tr!("7 came first: the house wins the round."),
        Call::NoDecision => tr!("You rolled {total}.", total = total),
    }
}

/// A roll, and what it did to the player's chips.
pub fn roll(table: Table, roll: &Resolution) -> String {
    let (call, net) = (call(table, roll.call, roll.dice.total()), roll.net());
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

/// What a roll did to one bet.
pub fn result(result: &BetResult) -> String {
    let spot = spot_name(result.spot);
    match result.outcome {
        Outcome::Wins(profit) => tr!("{spot} wins {amount}", spot = spot, amount = profit),
        Outcome::Loses => tr!("{spot} loses {amount}", spot = spot, amount = result.stake),
        Outcome::Moves(to) => tr!(
            "{spot} moves to the {number}",
            spot = spot,
            number = to.number().unwrap_or(0)
        ),
        Outcome::Returned | Outcome::Stands => tr!("{spot} goes back to the bank", spot = spot),
    }
}

/// The roll, with a line for each bet that it decided or moved.
pub fn roll_in_full(table: Table, resolution: &Resolution) -> String {
    let results = resolution
        .results
        .iter()
        .filter(|_| table == Table::Casino)
        .map(result);
    [roll(table, resolution)]
        .into_iter()
        .chain(results)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The roll, for the ear. The result of a lone bet is also the sum, and is said once.
pub fn roll_aloud(table: Table, resolution: &Resolution) -> String {
    match &resolution.results[..] {
        [only] if table == Table::Casino => {
            let call = call(table, resolution.call, resolution.dice.total());
            [call, result(only)].join("\n")
        }
        _ => roll_in_full(table, resolution),
    }
}

pub fn chosen_chip(value: u64) -> String {
    tr!("Chip worth {value}, chosen", value = value)
}

pub fn bank(chips: u64) -> String {
    // Translators: the player's chips.
    tr!("Bank {bank}", bank = chips)
}

/// What the rolls so far gave, beside what the same bets cost on average.
pub fn session(rolls: u64, (gain, cost): (i64, f64)) -> String {
    trn!(
        "{n} roll gave {actual}. On average, your bets give {expected}.",
        "{n} rolls gave {actual}. On average, your bets give {expected}.",
        rolls,
        actual = signed(gain),
        expected = decimal(-cost, 1)
    )
}

/// All that one action took off the table, and all that it put on.
pub fn bets_changed(changes: &[(Spot, i64)]) -> String {
    let moved = |sign: i64| {
        let part = || changes.iter().filter(|(_, amount)| amount.signum() == sign);
        let chips: i64 = part().map(|(_, amount)| amount.abs()).sum();
        let mut spots: Vec<_> = part().map(|(spot, _)| spot_name(*spot)).collect();
        spots.dedup();
        (chips > 0).then(|| (chips, list(spots)))
    };
    let taken = moved(-1).map(|(chips, spots)| {
        trn!(
            "You took {n} chip back from {spot}",
            "You took {n} chips back from {spot}",
            chips,
            spot = spots
        )
    });
    let put = moved(1).map(|(chips, spots)| {
        trn!(
            "You put {n} chip on {spot}",
            "You put {n} chips on {spot}",
            chips,
            spot = spots
        )
    });
    side_by_side(taken.into_iter().chain(put)).unwrap_or_default()
}

/// The bets that one action called off, and those that it called working.
pub fn calls(calls: &[(Spot, bool)]) -> String {
    let said = |off: bool| {
        let called = calls.iter().filter(|(_, is_off)| *is_off == off);
        let spots = Vec::from_iter(called.map(|(spot, _)| spot_name(*spot)));
        let (count, spot) = (spots.len(), list(spots));
        (count > 0).then(|| match (off, count) {
            (true, 1) => tr!("{spot} is off", spot = spot),
            (false, 1) => tr!("{spot} is working", spot = spot),
            (true, _) => tr!("Now off: {spots}", spots = spot),
            (false, _) => tr!("Now working: {spots}", spots = spot),
        })
    };
    side_by_side([true, false].into_iter().filter_map(said)).unwrap_or_default()
}
