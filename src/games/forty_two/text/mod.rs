//! The words of Forty-Two.

use crate::engine::{Described, Section, Statistic, Tally};
use crate::games::forty_two::rules::{FortyTwo, Holder, Player, Settlement, Verdict};
use crate::i18n::numbers::{signed, whole};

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

/// What to do next.
pub fn prompt(game: &FortyTwo) -> String {
    match game.waiting().next() {
        None if game.players().is_empty() => tr!("Add a player to begin"),
        None => tr!("The house is due"),
        Some(player) => prompt_for(player),
    }
}

pub fn prompt_for(player: &Player) -> String {
    match player.bet {
        0 => tr!("{name} needs a bet", name = player.name),
        _ => tr!("{name} is ready to deal", name = player.name),
    }
}

impl Described for FortyTwo {
    fn standing(&self) -> String {
        match self.players().iter().max_by_key(|player| player.points) {
            None => tr!("Nobody is at the table"),
            Some(only) if self.players().len() == 1 => {
                trn!(
                    "{name} has {n} point",
                    "{name} has {n} points",
                    only.points,
                    name = only.name
                )
            }
            Some(best) => trn!(
                "{name} leads with {n} point",
                "{name} leads with {n} points",
                best.points,
                name = best.name
            ),
        }
    }

    fn rules() -> Vec<Section> {
        vec![
            Section::new(
                tr!("The Aim"),
                tr!(
                    "Bet that your hand comes closer to 42 than the house’s. The deck has 28 cards, from 8 to ace in four suits. Aces score 11, court cards 10, and the others their number."
                ),
            ),
            Section::new(
                tr!("A Hand"),
                tr!(
                    "Cards are dealt by themselves until the hand reaches 42. A card that would take it past 42 is the bust card: it is shown but does not count, and the hand ends there."
                ),
            ),
            Section::new(
                tr!("A Round"),
                tr!(
                    "Each player bets and deals once. Then the house deals. A higher result than the house’s gains the bet, a lower one loses it, and an equal one is a draw. A player with no points left is removed.\n\nYou can change or cancel a bet until you deal. Up to 20 players can join, also during a round."
                ),
            ),
            Section::new(
                tr!("The Deck"),
                tr!(
                    "All hands of a round share one freshly shuffled deck. If it runs out, a new one takes its place. The cards that are left are on show, and betting on them is fair play. Once you have dealt, you see your exact chances."
                ),
            ),
        ]
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        vec![
            Statistic::new(tr!("Rounds"), whole(tally.sum("rounds"))),
            Statistic::new(tr!("Hands won"), whole(tally.sum("wins"))),
            Statistic::new(tr!("Hands drawn"), whole(tally.sum("draws"))),
            Statistic::new(tr!("Hands lost"), whole(tally.sum("losses"))),
            Statistic::new(tr!("Exactly 42"), whole(tally.sum("perfect"))),
            Statistic::new(tr!("Points won or lost"), signed(tally.sum("net"))),
        ]
    }
}
