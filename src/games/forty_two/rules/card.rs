use std::fmt;

use serde::{Deserialize, Serialize};

use super::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

const RANKS: [(Rank, &str); 7] = [
    (Rank::Eight, "8"),
    (Rank::Nine, "9"),
    (Rank::Ten, "10"),
    (Rank::Jack, "J"),
    (Rank::Queen, "Q"),
    (Rank::King, "K"),
    (Rank::Ace, "A"),
];
const SUITS: [(Suit, &str); 4] = [
    (Suit::Clubs, "C"),
    (Suit::Diamonds, "D"),
    (Suit::Hearts, "H"),
    (Suit::Spades, "S"),
];

/// Written as in a record: `10C`, `QH`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// The whole deck, suit by suit.
    pub fn all() -> impl Iterator<Item = Self> {
        SUITS
            .into_iter()
            .flat_map(|(suit, _)| RANKS.map(|(rank, _)| Self { rank, suit }))
    }

    pub fn value(self) -> u8 {
        match self.rank {
            Rank::Eight => 8,
            Rank::Nine => 9,
            Rank::Ten | Rank::Jack | Rank::Queen | Rank::King => 10,
            Rank::Ace => 11,
        }
    }

    fn bit(self) -> u32 {
        1 << (self.suit as usize * RANKS.len() + self.rank as usize)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            RANKS[self.rank as usize].1, SUITS[self.suit as usize].1
        )
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        format!("{card:?}")
    }
}

impl TryFrom<String> for Card {
    type Error = Error;

    fn try_from(code: String) -> Result<Self, Error> {
        let with_suit = |(suit, letter): (Suit, &str)| {
            let written = code.strip_suffix(letter)?;
            let (rank, _) = RANKS.into_iter().find(|(_, name)| *name == written)?;
            Some(Self { rank, suit })
        };
        SUITS
            .into_iter()
            .find_map(with_suit)
            .ok_or(Error::NoSuchCard)
    }
}

/// The cards that are left. They have no order, since each is drawn at random when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck(u32);

impl Deck {
    pub const FULL: Self = Self((1 << (RANKS.len() * SUITS.len())) - 1);

    pub fn contains(self, card: Card) -> bool {
        self.0 & card.bit() != 0
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |card| self.contains(*card))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// When the last card goes, a fresh deck takes its place.
    pub fn without(self, card: Card) -> Self {
        match self.0 & !card.bit() {
            0 => Self::FULL,
            rest => Self(rest),
        }
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::FULL
    }
}
