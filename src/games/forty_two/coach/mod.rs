//! A dealt hand's exact chances against a house hand drawn from the cards now left.

use serde_json::{Value, json};

use crate::engine::{Coached, Fraction, to_f64};
use crate::games::forty_two::rules::{Card, Deck, FortyTwo, TARGET};

impl Coached for FortyTwo {
    fn add_odds(&self, report: &mut Value) {
        for (seat, player) in self.players().iter().enumerate() {
            if let Some(result) = player.result {
                let [win, draw, loss] = chances(result, self.deck()).map(to_f64);
                report["players"][seat]["odds"] = json!({"win": win, "draw": draw, "loss": loss});
            }
        }
    }
}

/// The chances to win, to draw and to lose.
pub fn chances(result: u8, deck: Deck) -> [Fraction; 3] {
    chances_from(0, result, deck)
}

fn chances_from(house: u8, result: u8, deck: Deck) -> [Fraction; 3] {
    let certain = || {
        [result > house, result == house, result < house]
            .map(|holds| Fraction::from_integer(holds.into()))
    };
    if house == TARGET {
        return certain();
    }
    let mut sums = [Fraction::ZERO; 3];
    // Cards of one value are alike here, so one of them stands for all.
    for value in 8..=11 {
        let alike: Vec<Card> = deck.cards().filter(|card| card.value() == value).collect();
        let next = match alike.first() {
            None => continue,
            Some(_) if house + value > TARGET => certain(),
            Some(card) => chances_from(house + value, result, deck.without(*card)),
        };
        sums = std::array::from_fn(|index| sums[index] + next[index] * alike.len() as i128);
    }
    sums.map(|sum| sum / deck.len() as i128)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::forty_two::rules::Hand;
    use crate::testing::seeded;

    /// Deals every possible house hand, card by card.
    fn chance_of(test: &dyn Fn(u8) -> bool, hand: &Hand, deck: Deck) -> f64 {
        if hand.is_complete() {
            return test(hand.result()).into();
        }
        let after = |card| {
            let mut next = hand.clone();
            next.take(card);
            chance_of(test, &next, deck.without(card))
        };
        deck.cards().map(after).sum::<f64>() / deck.len() as f64
    }

    #[test]
    fn four_kings_left_make_forty_for_certain() {
        let kings =
            Card::all().filter(|card| card.rank != crate::games::forty_two::rules::Rank::King);
        let (deck, one, zero) = (
            kings.fold(Deck::FULL, Deck::without),
            Fraction::from_integer(1),
            Fraction::ZERO,
        );
        assert_eq!(
            [41, 40, 39].map(|result| chances(result, deck)),
            [[one, zero, zero], [zero, one, zero], [zero, zero, one]]
        );
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn the_odds_match_dealing_every_hand_even_past_the_end_of_the_deck(
            left in prop::sample::subsequence(Card::all().collect::<Vec<_>>(), 2..8),
            result in 32..=42_u8,
        ) {
            let deck = Card::all().filter(|card| !left.contains(card)).fold(Deck::FULL, Deck::without);
            let [win, draw, loss] = chances(result, deck);
            prop_assert_eq!(win + draw + loss, Fraction::from_integer(1));
            prop_assert!((to_f64(win) - chance_of(&|house| house < result, &Hand::default(), deck)).abs() < 1e-12);
            prop_assert!((to_f64(draw) - chance_of(&|house| house == result, &Hand::default(), deck)).abs() < 1e-12);
        }
    }
}
