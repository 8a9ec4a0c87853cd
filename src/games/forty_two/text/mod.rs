//! The words of Forty-Two.

pub mod aloud;
mod described;
pub mod how_to_play;
pub mod matches;

use crate::engine::Name;
use crate::games::forty_two::rules::{Bettor, Card, FortyTwo, Holder, Settlement, Verdict};
use crate::i18n::numbers::signed;

pub fn holder(holder: &Holder) -> String {
    match holder {
        Holder::Player(name) => name.to_string(),
        Holder::House => tr!("The House"),
    }
}

pub fn bet(name: &Name, amount: u64) -> String {
    trn!(
        "{name} bets {n} point",
        "{name} bets {n} points",
        amount,
        name = name
    )
}

pub fn hand_result(holder: &Holder, result: u8) -> String {
    match holder {
        // Translators: the total of a player's hand.
        Holder::Player(name) => tr!("{name} has {result}", name = name, result = result),
        Holder::House => tr!("The house has {result}", result = result),
    }
}

/// What a card adds to its hand, or why it adds nothing.
pub fn card_caption(card: Card, is_bust: bool) -> String {
    let value = signed(i64::from(card.value()));
    match is_bust {
        // Translators: below the card that is not counted. {value} is like "+10". Keep it short.
        true => tr!("{value} would pass 42", value = value),
        false => value,
    }
}

/// A result as the summary shows it: "WIN +100".
pub fn badge(settlement: &Settlement) -> String {
    let amount = signed(settlement.gain());
    match settlement.verdict {
        Verdict::Win => tr!("WIN {amount}", amount = amount),
        Verdict::Draw => tr!("DRAW {amount}", amount = amount),
        Verdict::Loss => tr!("LOSS {amount}", amount = amount),
    }
}

pub fn settlement(
    Settlement {
        name,
        verdict,
        bet,
        result,
        house_result,
        ..
    }: &Settlement,
) -> String {
    match verdict {
        Verdict::Win => trn!(
            "{name} wins {n} point, {result} against {house}",
            "{name} wins {n} points, {result} against {house}",
            *bet,
            name = name,
            result = result,
            house = house_result
        ),
        Verdict::Draw => tr!(
            "{name} draws with the house at {result}",
            name = name,
            result = result
        ),
        Verdict::Loss => trn!(
            "{name} loses {n} point, {result} against {house}",
            "{name} loses {n} points, {result} against {house}",
            *bet,
            name = name,
            result = result,
            house = house_result
        ),
    }
}

pub fn removed(name: &Name) -> String {
    tr!("{name} has no points left and is removed", name = name)
}

/// A round in few enough words for a phone's status bar. Each player's result is on the table.
pub fn round_in_short(settlements: &[Settlement]) -> Option<String> {
    let of_people: Vec<_> = settlements.iter().filter(|each| each.is_person).collect();
    if let [only] = of_people[..] {
        return Some(settlement(only));
    }
    let house = settlements.first()?.house_result;
    let is_win = |each: &&Settlement| each.verdict == Verdict::Win;
    Some(match settlements.iter().filter(is_win).count() {
        0 => tr!("No hand beats the house’s {house}", house = house),
        wins => trn!(
            "{n} hand of {hands} beats the house’s {house}",
            "{n} hands of {hands} beat the house’s {house}",
            wins,
            hands = settlements.len(),
            house = house
        ),
    })
}

/// What to do next, while this seat's hand is on show.
pub fn prompt(game: &FortyTwo, shown: &Holder) -> String {
    match game.bettor_from(shown) {
        None if game.players().is_empty() => tr!("Add a player to begin"),
        None if game.is_house_due() => tr!("The house is due"),
        None => matches::result(game),
        Some(player) if game.progress().is_some() => matches::turn(&player.name),
        Some(player) => prompt_for(player),
    }
}

/// What a player of free play has to do.
pub fn prompt_for(player: &Bettor) -> String {
    match player.bet {
        0 => tr!("{name} needs a bet", name = player.name),
        _ => tr!("{name} is ready to deal", name = player.name),
    }
}
