//! Betting systems: rules that say, before each roll, what should be on the table.

mod file;
mod follower;
mod ladder;
mod order;
mod reasons;
mod rule;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use file::{MAX_RULES, SystemError};
pub use follower::{Follower, NeverBets};
pub use ladder::Turn;
pub use reasons::{Change, Reason};
pub use rule::{Amount, Climb, Count, Decision, Growth, Reset, Rule, RuleError, Selection};

use crate::engine::Name;
use crate::games::craps::rules::{Bet, Craps, Spot};

/// The keys of the systems that come with Parlor, and their files.
macro_rules! built_in {
    ($($key:literal),*) => {
        [$(($key, include_str!(concat!("../../../../../resources/systems/", $key, ".json")))),*]
    };
}

const BUILT_IN: [(&str, &str); 14] = built_in!(
    "pass-odds",
    "dont-pass-odds",
    "three-point-molly",
    "three-point-dolly",
    "iron-cross",
    "place-6-8",
    "inside",
    "inside-press",
    "inside-regress",
    "hammer-lock",
    "martingale",
    "paroli",
    "d-alembert",
    "fibonacci"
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

/// The unit in which the bets now on the table are whole numbers: `usual` if it is one, or else
/// the largest.
pub fn unit_of_table(game: &Craps, usual: u64) -> u64 {
    let flat: Vec<_> = game.bets().filter(|(spot, _)| !spot.is_odds()).collect();
    let fits = |unit: &u64| {
        flat.iter().all(|(spot, stake)| {
            let units = units_in(*spot, *stake, *unit);
            rule::chips(*spot, u64::from(units) * unit) == *stake
        })
    };
    let plain = |(spot, stake): &(Spot, u64)| (stake * 5).div_ceil(rule::chips(*spot, 5));
    let largest = flat.iter().map(plain).fold(0, greatest_common_divisor);
    [usual, largest].into_iter().find(fits).unwrap_or(1)
}

fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    match second {
        0 => first,
        _ => greatest_common_divisor(second, first % second),
    }
}

fn units_in(spot: Spot, stake: u64, unit: u64) -> u32 {
    nearest(stake * 5, rule::chips(spot, unit * 5))
}

fn nearest(chips: u64, unit: u64) -> u32 {
    ((chips + unit / 2) / unit).max(1) as u32
}

/// Rules that keep up the bets now on the table, to the nearest unit.
pub fn rules_from_table(game: &Craps, unit: u64) -> Vec<Rule> {
    let mut rules: Vec<Rule> = Vec::new();
    for (spot, stake) in game.bets() {
        let rule = match spot.flat() {
            Some(_) if stake == game.most_on(spot) => {
                Rule::new(Selection::Kind(spot.bet()), Amount::FullOdds)
            }
            Some(flat) => Rule::new(
                Selection::Kind(spot.bet()),
                Amount::Odds(nearest(stake, game.stake(flat))),
            ),
            None => Rule::new(
                Selection::of(spot.origin()),
                Amount::Units(vec![units_in(spot, stake, unit)]),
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
