//! A deck reduced to what matters for the score.

use crate::engine::Chance;
use crate::games::forty_two::rules::{Deck, TARGET};

const LOWEST_VALUE: u8 = 8;

/// How many cards of each value, from 8 to 11, are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shoe([u8; 4]);

impl Shoe {
    pub const FULL: Self = Self([4, 4, 16, 4]);

    pub fn of(deck: Deck) -> Self {
        let mut counts = [0; 4];
        for card in deck.cards() {
            counts[usize::from(card.value() - LOWEST_VALUE)] += 1;
        }
        Self(counts)
    }

    fn len(self) -> u8 {
        self.0[0] + self.0[1] + self.0[2] + self.0[3]
    }

    /// Each value that is left, with its count.
    pub fn values(self) -> impl Iterator<Item = (u8, u8)> {
        (LOWEST_VALUE..).zip(self.0).filter(|(_, count)| *count > 0)
    }

    /// When the last card goes, a fresh deck takes its place.
    pub fn without(mut self, value: u8) -> Self {
        self.0[usize::from(value - LOWEST_VALUE)] -= 1;
        if self.len() == 0 { Self::FULL } else { self }
    }

    /// In how many orders the next so many cards can come.
    pub fn orders(self, draws: usize) -> u64 {
        let sizes = (1..=self.len()).rev().chain((1..=Self::FULL.len()).rev());
        sizes.take(draws).map(u64::from).product()
    }

    /// Deals a whole hand at random, and gives its result.
    pub fn deal(&mut self, chance: &mut Chance) -> u8 {
        let mut sum = 0;
        while sum < TARGET {
            let card = chance.below(self.len().into()) as u8;
            let [eights, nines, tens, _] = self.0;
            let value = LOWEST_VALUE
                + u8::from(card >= eights)
                + u8::from(card >= eights + nines)
                + u8::from(card >= eights + nines + tens);
            *self = self.without(value);
            if sum + value > TARGET {
                break;
            }
            sum += value;
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shoe_is_the_full_deck() {
        assert_eq!(Shoe::of(Deck::FULL), Shoe::FULL);
    }
}
