use super::{Card, Rank, Suit};
use crate::i18n::numbers::whole;

pub fn rank(card: Card) -> String {
    match card.rank {
        Rank::Jack => trc!("card", "Jack"),
        Rank::Queen => trc!("card", "Queen"),
        Rank::King => trc!("card", "King"),
        Rank::Ace => trc!("card", "Ace"),
        _ => index(card),
    }
}

pub fn name(card: Card) -> String {
    let rank = rank(card);
    match card.suit {
        Suit::Clubs => tr!("{rank} of clubs", rank = rank),
        Suit::Diamonds => tr!("{rank} of diamonds", rank = rank),
        Suit::Hearts => tr!("{rank} of hearts", rank = rank),
        Suit::Spades => tr!("{rank} of spades", rank = rank),
    }
}

/// What is printed in the card's corner.
pub fn index(card: Card) -> String {
    match card.rank {
        Rank::Jack => trc!("letter on a jack", "J"),
        Rank::Queen => trc!("letter on a queen", "Q"),
        Rank::King => trc!("letter on a king", "K"),
        Rank::Ace => trc!("letter on an ace", "A"),
        _ => whole(card.value()),
    }
}
