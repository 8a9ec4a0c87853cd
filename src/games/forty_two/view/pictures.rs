//! The pictures in the rules.

use cairo::Context;

use super::{card, scenery};
use crate::engine::Level;
use crate::games::forty_two::model::Finisher;
use crate::games::forty_two::rules::{Card, Hand, Rank, Suit};
use crate::i18n::numbers::whole;
use crate::ui::Picture;
use crate::ui::paint::{Brush, Color, Rect};

pub fn hand() -> Picture {
    Picture {
        section: 1,
        caption: tr!("A hand of 40. The 9 would pass 42, so it does not count"),
        draw: draw_hand,
    }
}

pub fn podium() -> Picture {
    Picture {
        section: 2,
        caption: tr!("After the last round, the most points win"),
        draw: draw_podium,
    }
}

fn draw_hand(cr: &Context) {
    let mut hand = Hand::default();
    for (rank, suit) in [
        (Rank::Ace, Suit::Spades),
        (Rank::King, Suit::Hearts),
        (Rank::Nine, Suit::Clubs),
        (Rank::Ten, Suit::Diamonds),
        (Rank::Nine, Suit::Hearts),
    ] {
        hand.take(Card { rank, suit });
    }
    for (index, dealt) in hand.cards().iter().enumerate() {
        let place = Rect::new(8.0 + 64.0 * index as f64, 11.0, 58.0, 87.0);
        let is_bust = hand.is_bust_card(index);
        card::draw(
            cr,
            place.inset(if is_bust { 4.0 } else { 0.0 }),
            *dealt,
            is_bust,
        );
    }
    cr.text(
        &whole(hand.result()),
        Rect::around((362.0, 55.0), 60.0, 40.0),
        Color::GOLD,
    );
}

fn draw_podium(cr: &Context) {
    let finishers: Vec<_> = (1..)
        .zip(Level::Normal.cast().map(String::from))
        .zip([1620, 1380, 450])
        .map(|((place, name), points)| Finisher {
            name,
            points,
            place,
        })
        .collect();
    scenery::draw_podium(cr, Picture::DESIGN, &finishers);
}
