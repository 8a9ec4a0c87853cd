//! Betting systems in words.

use crate::engine::Section;
use crate::games::craps::coach::system::{Amount, Climb, Decision, Growth, Reset, Rule, Selection};
use crate::games::craps::rules::names::{bet_name, spot_name};
use crate::i18n::translate::list;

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
        "hammer-lock" => (
            tr!("Hammer Lock"),
            tr!("Both lines, and Place bets until two win"),
        ),
        "martingale" => (tr!("Martingale"), tr!("Pass, doubled after each loss")),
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
            tr!("Every {bet} bet", bet = bet_name(bet))
        }
        _ => kind_or_spot(selection),
    }
}

/// The bare name, for a sentence that goes on with "bet" or "bets".
pub fn kind_or_spot(selection: Selection) -> String {
    match selection {
        Selection::One(spot) => spot_name(spot),
        Selection::Kind(bet) => bet_name(bet),
    }
}

/// What the rule keeps on the table.
pub fn rule(rule: &Rule) -> String {
    let bet = selection(rule.bet);
    match &rule.amount {
        Amount::Units(steps) if steps.len() == 1 => trn!(
            "Keep {n} unit on {bet}.",
            "Keep {n} units on {bet}.",
            steps[0],
            bet = bet
        ),
        Amount::Units(steps) => tr!(
            "Keep {amounts} units on {bet}, one amount after the other.",
            amounts = list(steps),
            bet = bet
        ),
        Amount::Odds(times) => tr!("Keep {bet} at {times}× the bet.", bet = bet, times = times),
        Amount::FullOdds => tr!("Keep {bet} as high as the table allows.", bet = bet),
    }
}

/// When the rule applies, and how its amount changes.
pub fn conditions(rule: &Rule) -> String {
    let point = rule.point.map(|is_on| {
        if is_on {
            tr!("Only while there is a point.")
        } else {
            tr!("Only while there is no point.")
        }
    });
    let unless = rule
        .unless_point
        .map(|point| tr!("Not while the point is {point}.", point = point));
    let count = rule.fewer_than.map(|limit| {
        trn!(
            "Not while at least {n} {bet} bet is up.",
            "Not while at least {n} {bet} bets are up.",
            limit.count,
            bet = kind_or_spot(limit.of)
        )
    });
    [point, unless, count]
        .into_iter()
        .flatten()
        .chain(rule.climb.iter().flat_map(|how| climb(how, rule)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn climb(climb: &Climb, rule: &Rule) -> [String; 2] {
    let bet = if climb.of.is_empty() {
        selection(rule.bet)
    } else {
        list(climb.of.iter().copied().map(selection))
    };
    let has_one_amount = matches!(&rule.amount, Amount::Units(steps) if steps.len() == 1);
    let change = match (climb.on, climb.then, has_one_amount) {
        (Decision::Win, Growth::Add, true) => tr!("Add a unit after each win on {bet}.", bet = bet),
        (Decision::Loss, Growth::Add, true) => {
            tr!("Add a unit after each loss on {bet}.", bet = bet)
        }
        (Decision::Win, Growth::Double, true) => {
            tr!("Double it after each win on {bet}.", bet = bet)
        }
        (Decision::Loss, Growth::Double, true) => {
            tr!("Double it after each loss on {bet}.", bet = bet)
        }
        _ => through_the_amounts(climb, &bet),
    };
    let reset = match climb.reset {
        Reset::Win => tr!("Go back to the first amount after a win."),
        Reset::Loss => tr!("Go back to the first amount after a loss."),
        Reset::SevenOut => tr!("Go back to the first amount after a seven-out."),
    };
    [change, reset]
}

fn through_the_amounts(climb: &Climb, bet: &str) -> String {
    let step = match climb.on {
        Decision::Win => tr!("Go to the next amount after each win on {bet}.", bet = bet),
        Decision::Loss => tr!("Go to the next amount after each loss on {bet}.", bet = bet),
    };
    let growth = match climb.then {
        Growth::Stay => return step,
        Growth::Add => tr!("When the amounts run out, add a unit each time."),
        Growth::Double => tr!("When the amounts run out, double the bet each time."),
    };
    [step, growth].join(" ")
}

pub fn how_the_lab_works() -> Vec<Section> {
    vec![
        Section::new(
            tr!("The Strategy Lab"),
            tr!(
                "A betting system says what should be on the table before each roll. The lab plays up to four systems through thousands of sessions, all on the same dice and paid by the same rules as the Casino table.\n\nAmounts are in units, and you choose how many chips a unit is, so one system suits any table. A Place bet on the 6 or 8 gets a fifth more, so that it is paid in full."
            ),
        ),
        Section::new(
            tr!("Reading the Results"),
            tr!(
                "The first chart follows the chips through a session. Half of the sessions lie in its inner band and eight in ten in its outer band, and its line is the middle session: half do better, and half worse. The second chart shows how the sessions ended.\n\nA system can make small wins common and losses rare but large, or the other way round. It cannot change what its bets cost."
            ),
        ),
        Section::new(
            tr!("Your Own Systems"),
            tr!(
                "New System builds one rule by rule, and any system can be changed into one of your own. At the Casino table, Save Bets as a System starts from the bets that are up. Whatever no rule keeps is taken down, apart from line and Come bets."
            ),
        ),
    ]
}
