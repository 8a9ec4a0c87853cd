use crate::games::craps::coach::{dealer, edge};
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Craps, Spot};
use crate::i18n::numbers::percent;

/// What to say, and the spot that it points to.
pub fn advice(game: &Craps) -> (String, Option<Spot>) {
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
