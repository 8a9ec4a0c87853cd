//! Betting systems in words.

use crate::games::craps::coach::system::Selection;
use crate::games::craps::rules::names::{bet_name, group_name, spot_name};

/// The name of a built-in system, and a line on what it does.
pub fn built_in(key: &str) -> Option<(String, String)> {
    Some(match key {
        "pass-odds" => (tr!("Pass With Odds"), tr!("The Pass line, with full odds")),
        "dont-pass-odds" => (
            tr!("Don’t Pass With Odds"),
            tr!("Against the dice, with full odds"),
        ),
        "three-point-molly" => (
            tr!("Three-Point Molly"),
            tr!("Pass and two Come bets, with full odds"),
        ),
        "three-point-dolly" => (
            tr!("Three-Point Dolly"),
            tr!("Three Don’t bets, with full odds"),
        ),
        "iron-cross" => (tr!("Iron Cross"), tr!("Pass, the Field and the 5, 6 and 8")),
        "place-6-8" => (
            tr!("Place the 6 and 8"),
            tr!("Pass, and the two likeliest numbers"),
        ),
        "inside" => (tr!("Inside"), tr!("The 5, 6, 8 and 9")),
        "inside-press" => (
            tr!("Inside, Pressed"),
            tr!("The same, adding a unit with each win"),
        ),
        "inside-regress" => (
            // Translators: to regress a craps bet is to lower it after a win.
            tr!("Inside, Regressed"),
            tr!("Five units on each, then two after two wins"),
        ),
        "hammer-lock" => (
            tr!("Hammer Lock"),
            tr!("Both lines, and Place bets until two win"),
        ),
        "martingale" => (tr!("Martingale"), tr!("Pass, doubled after each loss")),
        "paroli" => (
            tr!("Paroli"),
            tr!("Pass, doubled on a win, three wins long"),
        ),
        "d-alembert" => (
            tr!("D’Alembert"),
            tr!("Pass, up a unit on a loss, down on a win"),
        ),
        "fibonacci" => (
            tr!("Fibonacci"),
            tr!("Pass, through 1, 1, 2, 3, 5… on losses"),
        ),
        _ => return None,
    })
}

/// Why a system cannot be followed, or no longer.
pub fn out_of_reach(least_bet: u64) -> String {
    trn!(
        "The bank does not cover the system’s smallest bet, {n} chip",
        "The bank does not cover the system’s smallest bet, {n} chips",
        least_bet
    )
}

pub fn selection(selection: Selection) -> String {
    let has_numbers = selection.spots().iter().all(|spot| spot.number().is_some());
    match selection {
        Selection::Kind(bet) if has_numbers && !bet.is_odds() => {
            // Translators: within a sentence, as in "after 2 wins on every Place bet".
            tr!("every {bet} bet", bet = bet_name(bet))
        }
        _ => kind_or_spot(selection),
    }
}

/// The bare name, for a sentence that goes on with "bet" or "bets".
pub fn kind_or_spot(selection: Selection) -> String {
    match selection {
        Selection::One(spot) => spot_name(spot),
        Selection::Kind(bet) => bet_name(bet),
        Selection::Group(group) => group_name(group),
    }
}
