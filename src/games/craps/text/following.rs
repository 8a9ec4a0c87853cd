//! What a system that is followed at the table has just done, and why.

use super::systems::kind_or_spot;
use crate::games::craps::coach::system::{Change, Reason, Turn};
use crate::games::craps::rules::Bet;
use crate::games::craps::rules::names::spot_name;
use crate::i18n::translate::{list, list_with_and};

/// A sentence for each reason, as in "Second hit: down to 44 on Inside."
pub fn changes(changes: &[Change]) -> String {
    let mut reasons: Vec<String> = Vec::new();
    for reason in changes.iter().map(reason) {
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    let sentence = |why: String| {
        let bets = changes.iter().filter(|change| reason(change) == why);
        tr!(
            // Translators: why a betting system changes its bets, and the changes.
            "{reason}: {bets}.",
            bets = list(bets.map(bet)),
            reason = why
        )
    };
    Vec::from_iter(reasons.into_iter().map(sentence)).join(" ")
}

fn reason(change: &Change) -> String {
    let is_place = change
        .bet
        .spots()
        .iter()
        .all(|spot| spot.bet() == Bet::Place);
    match change.reason {
        // Translators: a reason, before a colon and the first bets of a system.
        Reason::Start => tr!("To begin"),
        // Translators: a hit is a win of a Place bet.
        Reason::Ladder(Turn::NthWin(1)) if is_place => tr!("First hit"),
        Reason::Ladder(Turn::NthWin(2)) if is_place => tr!("Second hit"),
        Reason::Ladder(Turn::NthWin(_)) if is_place => tr!("Another hit"),
        Reason::Ladder(Turn::NthWin(1)) => tr!("First win"),
        Reason::Ladder(Turn::NthWin(2)) => tr!("Second win"),
        Reason::Ladder(Turn::NthWin(_)) => tr!("Another win"),
        Reason::Ladder(Turn::Win) => trc!("a bet’s", "After a win"),
        Reason::Ladder(Turn::Loss) => trc!("a bet’s", "After a loss"),
        Reason::Ladder(Turn::SevenOut) => tr!("After a seven-out"),
        Reason::Ladder(Turn::PastLastStep) => tr!("The amounts have run out"),
        Reason::Ladder(Turn::BankTooSmall) | Reason::BankTooSmall => tr!("Too few chips"),
        Reason::NewRound => tr!("New round"),
        Reason::PointSet => tr!("There is a point"),
        Reason::HasNumber => tr!("The bet has its number"),
        // Translators: a reason, before a colon; it counts bets on the table.
        Reason::FewerThan(count) => trn!("Fewer than {n} is up", "Fewer than {n} are up", count),
        // Translators: a reason, before a colon and a bet that is made anew.
        Reason::Renewed => tr!("To keep it up"),
        Reason::AgainstHouseRules => tr!("The house rules are in the way"),
        // Translators: a reason, before a colon and the player's own bets that a betting system takes down.
        Reason::NoRule => tr!("Not part of the system"),
    }
}

fn bet(change: &Change) -> String {
    let bet = match change.spots == change.bet.spots() {
        true => kind_or_spot(change.bet),
        false => list_with_and(change.spots.iter().map(spot_name)),
    };
    let amount = change.to;
    match (change.from, change.to) {
        // Translators: follows a reason and a colon, as in "New round: nothing on Inside".
        (_, 0) => tr!("nothing on {bet}", bet = bet),
        (0, _) => tr!("{stake} on {spot}", stake = amount, spot = bet),
        // Translators: a bet is raised; follows a reason and a colon.
        (from, to) if to > from => tr!("up to {amount} on {bet}", amount = amount, bet = bet),
        // Translators: a bet is lowered, as in "Second hit: down to 44 on Inside".
        (from, to) if to < from => tr!("down to {amount} on {bet}", amount = amount, bet = bet),
        // Translators: a bet stays the same; follows a reason and a colon.
        _ => tr!("{amount} on {bet} again", amount = amount, bet = bet),
    }
}
