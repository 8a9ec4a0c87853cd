//! Hint, and the guide to a first session.

use crate::games::craps::coach::{dealer, edge};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Craps, Spot};
use crate::i18n::numbers::percent;

/// What to say, and the spot that it points to.
pub type Advice = (String, Option<Spot>);

pub fn hint(game: &Craps) -> Advice {
    let Some((spot, amount)) = dealer::hint(game) else {
        return (
            tr!("Just roll. Any further bet would only add to what the house keeps."),
            None,
        );
    };
    let (name, edge) = (
        spot_name(spot),
        percent(
            edge(spot, game.stake(spot) + amount, game.house(), game.point()),
            2,
        ),
    );
    let text = match spot.flat() {
        Some(_) => tr!(
            "Put {amount} on {spot}. It is paid at true odds, so the house keeps {edge}.",
            amount = amount,
            spot = name,
            edge = edge
        ),
        None => tr!(
            "Put {amount} on {spot}. It costs only {edge}, and lets you take odds, which cost nothing.",
            amount = amount,
            spot = name,
            edge = edge
        ),
    };
    (text, Some(spot))
}

/// The guide's last words.
pub fn closing() -> Advice {
    let text = tr!(
        "That is the whole game. Pass with odds is one of the cheapest ways to play, and Don’t Pass costs a little less still. Every other spot tells what it costs."
    );
    (text, None)
}

/// The next step follows from the table, so the guide fits whatever the player has done.
pub fn guide(game: &Craps) -> Advice {
    let odds = Spot::PASS.odds().filter(|odds| game.stake(*odds) == 0);
    match (game.point(), game.stake(Spot::PASS), odds) {
        (None, 0, _) => (
            tr!(
                "Step 1 of 4. Each round begins with a bet on Pass, the basic bet of craps. Bet on it now."
            ),
            Some(Spot::PASS),
        ),
        (None, ..) => (
            tr!(
                "Step 2 of 4. Roll. 7 or 11 wins, and 2, 3 or 12 loses. Any other total becomes the point."
            ),
            None,
        ),
        (Some(_), 0, _) => (
            tr!("The Pass line is closed while there is a point. Roll until the round is over."),
            None,
        ),
        (Some(point), _, Some(_)) if game.bank() == 0 => (
            tr!(
                "No chips are left for odds. Keep rolling: Pass wins if {point} comes before a 7.",
                point = point
            ),
            None,
        ),
        (Some(point), _, Some(odds)) => (
            tr!(
                "Step 3 of 4. The point is {point}. Now add Pass Odds, a second bet on the point that the house pays fairly.",
                point = point
            ),
            Some(odds),
        ),
        (Some(point), ..) => (
            tr!(
                "Step 4 of 4. Keep rolling. Both bets win if {point} comes before a 7.",
                point = point
            ),
            None,
        ),
    }
}
