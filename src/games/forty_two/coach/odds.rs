//! A hand's exact chances against one that is drawn from the cards now left.

use super::shoe::Shoe;
use crate::engine::Fraction;
use crate::games::forty_two::rules::{Deck, Hand, TARGET, Verdict};

/// The chances to win, to draw and to lose against a house hand that has not begun.
pub fn chances(result: u8, deck: Deck) -> [Fraction; 3] {
    chances_against(result, &Hand::default(), deck)
}

/// The same, against a hand that may have some of its cards already.
pub fn chances_against(result: u8, other: &Hand, deck: Deck) -> [Fraction; 3] {
    let so_far = (other.result(), other.is_complete());
    let ways = count_ways(result, so_far, Shoe::of(deck), Hand::MOST_CARDS);
    let all: u64 = ways.iter().sum();
    ways.map(|count| Fraction::new(count.into(), all.into()))
}

/// Of all orders in which the next `draws` cards can come, how many lead to each verdict.
fn count_ways(result: u8, (sum, is_complete): (u8, bool), shoe: Shoe, draws: usize) -> [u64; 3] {
    let mut ways = [0; 3];
    if is_complete {
        ways[Verdict::of(result, sum) as usize] = shoe.orders(draws);
        return ways;
    }
    for (value, alike) in shoe.values() {
        let next = match sum + value {
            total @ ..=TARGET => (total, total == TARGET),
            _ => (sum, true),
        };
        let later = count_ways(result, next, shoe.without(value), draws - 1);
        ways = std::array::from_fn(|verdict| ways[verdict] + later[verdict] * u64::from(alike));
    }
    ways
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::to_f64;
    use crate::games::forty_two::rules::Card;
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

    #[test]
    fn a_hand_under_way_is_judged_from_where_it_stands() {
        let (mut hand, mut deck) = (Hand::default(), Deck::FULL);
        for card in Card::all().filter(|card| card.value() == 10).take(3) {
            hand.take(card);
            deck = deck.without(card);
        }
        let expected = [8, 13, 4].map(|cards| Fraction::new(cards, 25));
        assert_eq!(chances_against(40, &hand, deck), expected);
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
