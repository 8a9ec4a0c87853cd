//! The words of Forty-Two.

mod described;
pub mod matches;

use crate::engine::Name;
use crate::games::forty_two::rules::{FortyTwo, Holder, Player, Settlement, Verdict};
use crate::i18n::numbers::signed;
pub use described::match_rules;

/// The name that is suggested for a person.
pub fn player_name(number: usize) -> String {
    tr!("Player {number}", number = number)
}

pub fn holder(holder: &Holder) -> String {
    match holder {
        Holder::Player(name) => name.to_string(),
        Holder::House => tr!("The House"),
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

/// What to do next.
pub fn prompt(game: &FortyTwo) -> String {
    match game.bettors().next() {
        None if game.players().is_empty() => tr!("Add a player to begin"),
        None if game.is_house_due() => tr!("The house is due"),
        None => matches::result(game),
        Some(player) => prompt_for(player),
    }
}

pub fn prompt_for(player: &Player) -> String {
    match player.bet {
        0 => tr!("{name} needs a bet", name = player.name),
        _ => tr!("{name} is ready to deal", name = player.name),
    }
}
