//! A system's rule, said back in sentences.

use super::systems::{kind_or_spot, selection};
use crate::games::craps::coach::system::{Amount, Climb, Decision, Growth, Reset, Rule};
use crate::i18n::translate::list;

/// A ladder with more changes of amount than this is given as a list.
const MOST_STAGES: usize = 3;

/// What turns a rule's units into chips.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    pub unit: u64,
    /// The table's minimum.
    pub minimum: u64,
}

/// What the rule keeps on the table at first.
pub fn heading(rule: &Rule, stakes: Stakes) -> String {
    let bet = selection(rule.bet);
    match &rule.amount {
        Amount::Units(steps) => {
            let amount = amount(rule, steps.first().copied().unwrap_or(0), stakes);
            match rule.climb {
                None => tr!("Keep {amount} on {bet}.", amount = amount, bet = bet),
                Some(_) => tr!("Start with {amount} on {bet}.", amount = amount, bet = bet),
            }
        }
        Amount::Odds(times) => tr!("Keep {bet} at {times}× the bet.", bet = bet, times = times),
        Amount::FullOdds => tr!("Keep {bet} as high as the table allows.", bet = bet),
    }
}

fn amount(rule: &Rule, units: u32, stakes: Stakes) -> String {
    let chips = trn!("{n} chip", "{n} chips", rule.chips(units, stakes.unit));
    if rule.spots().size() > 1 {
        // Translators: units on each of several numbers; {chips} is their sum, as in "66 chips".
        return trn!(
            "{n} unit each ({chips} in all)",
            "{n} units each ({chips} in all)",
            units,
            chips = chips
        );
    }
    // Translators: {chips} is the same amount in chips, as in "66 chips".
    trn!(
        // Translators: {chips} is the same amount in chips, as in "66 chips".
        "{n} unit ({chips})",
        "{n} units ({chips})",
        units,
        chips = chips
    )
}

/// How the amount changes, and when the rule applies.
pub fn details(rule: &Rule, stakes: Stakes) -> String {
    let mut sentences = Vec::new();
    if let (Amount::Units(steps), Some(climb)) = (&rule.amount, &rule.climb) {
        sentences.extend(climbing(rule, steps, climb, stakes));
        sentences.extend(going_back(climb));
    }
    sentences.extend(rule.point.map(|is_on| match is_on {
        true => tr!("Only while there is a point."),
        false => tr!("Only while there is no point."),
    }));
    sentences.extend(
        rule.unless_point
            .map(|point| tr!("Not while the point is {point}.", point = point)),
    );
    sentences.extend(rule.fewer_than.map(|limit| {
        trn!(
            "Not while at least {n} {bet} bet is up.",
            "Not while at least {n} {bet} bets are up.",
            limit.count,
            bet = kind_or_spot(limit.of)
        )
    }));
    if rule.goes_below(stakes.minimum, stakes.unit) {
        sentences.push(tr!(
            "An amount below the table’s minimum of {least} is left out.",
            least = stakes.minimum
        ));
    }
    sentences.join(" ")
}

fn climbing(rule: &Rule, steps: &[u32], climb: &Climb, stakes: Stakes) -> Vec<String> {
    let bet = match &climb.of[..] {
        // Translators: completes "after each win on …", where each number counts for itself.
        [] if rule.spots().size() > 1 => tr!("its own number"),
        [] => selection(rule.bet),
        bets => list(bets.iter().copied().map(selection)),
    };
    let stages = (1..steps.len()).filter(|step| steps[*step] != steps[step - 1]);
    let mut sentences = Vec::new();
    if climb.back.is_none() && stages.clone().count() <= MOST_STAGES {
        sentences.extend(
            stages.map(|step| stage(climb.on, step, &bet, amount(rule, steps[step], stakes))),
        );
    } else if steps.len() > 1 {
        let chips = steps.iter().map(|units| rule.chips(*units, stakes.unit));
        let (units, chips) = (list(steps), list(chips));
        sentences.push(match climb.on {
            Decision::Win => tr!(
                "After each win on {bet}, go to the next of {units} units ({chips} chips).",
                bet = bet,
                units = units,
                chips = chips
            ),
            Decision::Loss => tr!(
                "After each loss on {bet}, go to the next of {units} units ({chips} chips).",
                bet = bet,
                units = units,
                chips = chips
            ),
        });
    }
    sentences.extend(match (climb.then, climb.on, steps.len()) {
        (Growth::Stay, ..) | (Growth::Restart, _, 1) => None,
        (Growth::Add, Decision::Win, 1) => {
            Some(tr!("Add a unit after each win on {bet}.", bet = bet))
        }
        (Growth::Add, Decision::Loss, 1) => {
            Some(tr!("Add a unit after each loss on {bet}.", bet = bet))
        }
        (Growth::Double, Decision::Win, 1) => {
            Some(tr!("Double it after each win on {bet}.", bet = bet))
        }
        (Growth::Double, Decision::Loss, 1) => {
            Some(tr!("Double it after each loss on {bet}.", bet = bet))
        }
        (Growth::Add, ..) => Some(tr!("When the amounts run out, add a unit each time.")),
        (Growth::Double, ..) => Some(tr!("When the amounts run out, double the bet each time.")),
        (Growth::Restart, ..) => Some(tr!("When the amounts run out, start over.")),
    });
    sentences
}

fn stage(on: Decision, count: usize, bet: &str, amount: String) -> String {
    match on {
        Decision::Win => trn!(
            "After {n} win on {bet}: {amount}.",
            "After {n} wins on {bet}: {amount}.",
            count,
            bet = bet,
            amount = amount
        ),
        Decision::Loss => trn!(
            "After {n} loss on {bet}: {amount}.",
            "After {n} losses on {bet}: {amount}.",
            count,
            bet = bet,
            amount = amount
        ),
    }
}

fn going_back(climb: &Climb) -> impl Iterator<Item = String> {
    let back = climb.back.map(|steps| match climb.on {
        Decision::Win => trn!(
            "Go {n} step back after each loss.",
            "Go {n} steps back after each loss.",
            steps
        ),
        Decision::Loss => trn!(
            "Go {n} step back after each win.",
            "Go {n} steps back after each win.",
            steps
        ),
    });
    let reset = climb.reset.map(|reset| match reset {
        Reset::Win => tr!("Start over after a win."),
        Reset::Loss => tr!("Start over after a loss."),
        Reset::SevenOut => tr!("Start over after a seven-out."),
    });
    back.into_iter().chain(reset)
}
