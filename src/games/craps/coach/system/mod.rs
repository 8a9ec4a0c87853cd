//! Betting systems: rules that say, before each roll, what should be on the table.

mod file;
mod follower;
mod rule;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use file::{MAX_RULES, SystemError};
pub use follower::{Follower, NeverBets};
pub use rule::{Amount, Climb, Count, Decision, Growth, Reset, Rule, RuleError, Selection};

use crate::engine::Name;
use crate::games::craps::rules::{Bet, Craps};

/// The keys of the systems that come with Parlor, and their files.
macro_rules! built_in {
    ($($key:literal),*) => {
        [$(($key, include_str!(concat!("../../../../../resources/systems/", $key, ".json")))),*]
    };
}

const BUILT_IN: [(&str, &str); 10] = built_in!(
    "pass-odds",
    "dont-pass-odds",
    "three-point-molly",
    "three-point-dolly",
    "iron-cross",
    "place-6-8",
    "inside",
    "inside-press",
    "hammer-lock",
    "martingale"
);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct System {
    pub name: Name,
    pub rules: Vec<Rule>,
}

impl System {
    pub fn built_in() -> impl Iterator<Item = (&'static str, Self)> {
        BUILT_IN.into_iter().map(|(key, text)| {
            (
                key,
                Self::read(text.as_bytes()).expect("a test reads them all"),
            )
        })
    }
}

/// Rules that keep up the bets now on the table, to the nearest unit.
pub fn rules_from_table(game: &Craps, unit: u64) -> Vec<Rule> {
    let mut rules: Vec<Rule> = Vec::new();
    for (spot, stake) in game.bets() {
        let nearest = |of: u64| ((stake + of / 2) / of).max(1) as u32;
        let rule = match spot.flat() {
            Some(_) if stake == game.most_on(spot) => {
                Rule::new(Selection::Kind(spot.bet()), Amount::FullOdds)
            }
            Some(flat) => Rule::new(
                Selection::Kind(spot.bet()),
                Amount::Odds(nearest(game.stake(flat))),
            ),
            None => Rule::new(
                Selection::of(spot.origin()),
                Amount::Units(vec![nearest(rule::chips(spot, unit))]),
            ),
        };
        let fewer_than = matches!(spot.bet(), Bet::Come | Bet::DontCome).then(|| {
            let of = Selection::Kind(spot.bet());
            Count {
                count: game.in_play().and(of.spots()).size(),
                of,
            }
        });
        if rules.iter().all(|known| known.bet != rule.bet) {
            rules.push(Rule { fewer_than, ..rule });
        }
    }
    rules
}
