//! What the table shows, for a screen reader.

use super::matches;
use crate::engine::to_f64;
use crate::games::forty_two::coach::{Hint, chances};
use crate::games::forty_two::rules::{
    Bettor, Card, Deck, FortyTwo, Hand, Holder, Settlement, Verdict, names,
};
use crate::i18n::numbers::percent;
use crate::i18n::translate::list;

pub fn points(player: &Bettor) -> String {
    trn!(
        "{name} has {n} point",
        "{name} has {n} points",
        player.points,
        name = player.name
    )
}

/// For the only person among computers, who has just been named.
pub fn points_briefly(player: &Bettor) -> String {
    // Translators: what a player has after a round.
    tr!("Points: {points}", points = player.points)
}

/// It names the hand, since "Ada has 38" could be taken for her points.
pub fn hand_result(holder: &Holder, result: u8) -> String {
    match holder {
        Holder::Player(name) => tr!("{name}’s hand is {result}", name = name, result = result),
        Holder::House => super::hand_result(holder, result),
    }
}

/// A computer's turn.
pub fn bet_and_hand(player: &Bettor, result: u8) -> String {
    // Translators: a computer's turn in few words. {result} is the total of its cards.
    tr!(
        "{name} bets {amount}, hand {result}",
        name = player.name,
        amount = player.bet,
        result = result
    )
}

/// A computer's settlement.
pub fn gain(
    Settlement {
        name, verdict, bet, ..
    }: &Settlement,
) -> String {
    match verdict {
        Verdict::Win => tr!("{name} wins {amount}", name = name, amount = bet),
        // Translators: the player ties with the house.
        Verdict::Draw => tr!("{name} draws", name = name),
        Verdict::Loss => tr!("{name} loses {amount}", name = name, amount = bet),
    }
}

/// A card on the table, with what it counts or why it does not.
pub fn card(card: Card, is_bust: bool) -> String {
    let (name, value) = (names::name(card), card.value());
    match is_bust {
        true => tr!(
            "{card}, not counted, as {value} more would pass 42",
            card = name,
            value = value
        ),
        false => tr!("{card}, counts {value}", card = name, value = value),
    }
}

/// A hand's cards, each by the name that `name` gives it.
pub fn cards(hand: &Hand, name: fn(Card) -> String) -> String {
    let card = |(index, card): (usize, &Card)| match hand.is_bust_card(index) {
        // Translators: the card that took a hand past 42, as in "Cards: Ace, 10, King, 9, bust 8".
        true => tr!("bust {card}", card = name(*card)),
        false => name(*card),
    };
    tr!(
        "Cards: {cards}",
        cards = list(hand.cards().iter().enumerate().map(card))
    )
}

/// The chances of a hand that waits for the house.
pub fn odds(result: u8, deck: Deck) -> String {
    let [win, draw, lose] = chances(result, deck).map(|chance| percent(to_f64(chance), 1));
    tr!(
        "Chance to win {win}, to draw {draw}, to lose {lose}",
        win = win,
        draw = draw,
        lose = lose
    )
}

/// What the cards count, and which are left. Suits do not count, so they are left out.
pub fn deck(deck: Deck) -> String {
    let mut left: Vec<_> = deck.cards().collect();
    left.sort_by_key(|card| card.rank as u8);
    let ranks = left.chunk_by(|a, b| a.rank == b.rank).map(|same| {
        // Translators: how many cards of a rank are in the deck, as in "Ace 3 times".
        trn!(
            // Translators: how many cards of a rank are left in the deck.
            "{rank} {n} time",
            "{rank} {n} times",
            same.len(),
            rank = names::rank(same[0])
        )
    });
    [
        tr!("Aces count 11, and jacks, queens and kings 10"),
        trn!("{n} card in the deck", "{n} cards in the deck", deck.len()),
        if deck == Deck::FULL {
            String::new()
        } else {
            list(ranks)
        },
    ]
    .join("\n")
}

/// The advice, and what the other stakes would do.
pub fn hint(hint: &Hint) -> String {
    let others = hint.choices.iter().filter(|choice| **choice != hint.best);
    let others: Vec<_> = others
        // Translators: the chance to win the match with a stake, as in "31% with 100".
        .map(|choice| {
            tr!(
                // Translators: the chance to win a match with this stake.
                "{chance} with {stake}",
                chance = percent(choice.chance, 0),
                stake = choice.stake
            )
        })
        .collect();
    let mut lines = vec![matches::advice(hint.best)];
    lines.extend(
        (!others.is_empty()).then(|| tr!("Other stakes: {chances}", chances = list(others))),
    );
    lines.join("\n")
}

/// The round, and everyone's points, bet and hand. In a match the leader comes first.
pub fn standing(game: &FortyTwo) -> String {
    let mut players: Vec<_> = game.players().iter().collect();
    let mut lines = Vec::new();
    if let Some(progress) = game.progress() {
        players.sort_by_key(|player| game.place_of(player));
        lines.push(match progress.is_over {
            true => matches::result(game),
            false => matches::round(progress),
        });
    } else if players.is_empty() {
        lines.push(tr!("Nobody is at the table"));
    }
    for player in players {
        let facts = [
            Some(points(player)),
            (player.bet > 0).then(|| tr!("Bet {amount}", amount = player.bet)),
            player
                .result
                .map(|result| tr!("Hand of {result}", result = result)),
        ];
        lines.push(list(facts.into_iter().flatten()));
        let result = player.result.filter(|_| player.is_person());
        lines.extend(result.map(|result| odds(result, game.deck())));
    }
    lines.extend(game.next_player().map(|player| matches::turn(&player.name)));
    lines.join("\n")
}
