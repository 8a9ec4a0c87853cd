use super::{Card, Deck, Error};
use crate::engine::Chance;

pub const TARGET: u8 = 42;

/// The cards of one hand so far, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    cards: Vec<Card>,
    result: u8,
    is_bust: bool,
}

impl Hand {
    pub const MOST_CARDS: usize = 6;

    /// Deals a whole hand: the given cards, which are checked, or else random ones.
    pub(super) fn deal(
        mut deck: Deck,
        given: Option<&[Card]>,
        chance: &mut Chance,
    ) -> Result<Self, Error> {
        let mut hand = Self::default();
        while !hand.is_complete() {
            let card = match given {
                Some(cards) => cards.get(hand.cards.len()).copied(),
                None => deck.cards().nth(chance.below(deck.len())),
            };
            let card = card.ok_or(Error::HandTooShort)?;
            if !deck.contains(card) {
                return Err(Error::CardGone(card));
            }
            deck = deck.without(card);
            hand.take(card);
        }
        match given {
            Some(cards) if cards.len() > hand.cards.len() => Err(Error::HandTooLong),
            _ => Ok(hand),
        }
    }

    pub fn take(&mut self, card: Card) {
        self.cards.push(card);
        match self.result + card.value() {
            sum @ ..=TARGET => self.result = sum,
            _ => self.is_bust = true,
        }
    }

    /// With the bust card, if there is one.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn is_bust_card(&self, index: usize) -> bool {
        self.is_bust && index + 1 == self.cards.len()
    }

    /// The sum of the cards that count.
    pub fn result(&self) -> u8 {
        self.result
    }

    pub fn is_complete(&self) -> bool {
        self.is_bust || self.result == TARGET
    }
}
