//! Playing cards, on a design of 100 by 150.

use cairo::Context;

use crate::games::forty_two::rules::names;
use crate::games::forty_two::rules::{Card, Rank, Suit, TARGET};
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect, art};

const FACE: Rect = Rect::new(0.0, 0.0, 100.0, 150.0);
const RADIUS: f64 = 8.0;
/// Narrower than this many pixels, a card shows only a large index and suit.
const DETAIL_WIDTH: f64 = 70.0;

// The outlines of the suits, 20 high around the origin.
const DIAMOND: &str = "M 0 -10 Q 3.4 -4.4 8 0 Q 3.4 4.4 0 10 Q -3.4 4.4 -8 0 Q -3.4 -4.4 0 -10 Z";
const HEART: &str = "M 0 9.5 C -3 5 -9.5 1.5 -9.5 -4 C -9.5 -10.5 -1.5 -11 0 -5 C 1.5 -11 9.5 -10.5 9.5 -4 C 9.5 1.5 3 5 0 9.5 Z";
const SPADE: &str =
    "M 0 -10 C 3 -5.5 9 -3 9 2 C 9 7.5 1.8 8 0 3 C -1.8 8 -9 7.5 -9 2 C -9 -3 -3 -5.5 0 -10 Z";
const STEM: &str = "M 0 1 C 0 6 1.5 8.5 4 10 L -4 10 C -1.5 8.5 0 6 0 1 Z";

/// The card is 1.5 times as high as wide. Its shadow reaches a little beyond `within`.
pub fn draw(cr: &Context, within: Rect, card: Card, is_bust: bool) {
    on_design(cr, within, || {
        cr.shadow(FACE.shifted(0.0, 2.0), RADIUS, 3.5, 0.45);
        cr.rounded(FACE, RADIUS);
        cr.fill_shaded(FACE, Color::WHITE, Color::IVORY.darker(0.03));
        if within.width < DETAIL_WIDTH {
            cr.text(
                &names::index(card),
                FACE.part(0.08, 0.09, 0.84, 0.38),
                ink(card.suit),
            );
            draw_suit(cr, card.suit, FACE.at(0.5, 0.7), 58.0);
        } else {
            draw_details(cr, card);
        }
        if is_bust {
            draw_bust_mark(cr, within.width >= DETAIL_WIDTH);
        }
    });
}

/// A card that lies face down.
pub fn draw_back(cr: &Context, within: Rect) {
    const NAVY: Color = Color::hex(0x1d3461);
    on_design(cr, within, || {
        cr.shadow(FACE.shifted(0.0, 2.0), RADIUS, 3.5, 0.45);
        cr.rounded(FACE, RADIUS);
        cr.fill_with(Color::IVORY);
        let panel = FACE.inset(5.0);
        cr.rounded(panel, RADIUS - 3.0);
        cr.clip();
        cr.rounded(panel, RADIUS - 3.0);
        cr.fill_shaded(panel, NAVY.lighter(0.12), NAVY);
        for start in (-150..100).step_by(10).map(f64::from) {
            cr.polyline([(start, 0.0), (start + FACE.height, FACE.height)]);
            cr.polyline([(start + FACE.height, 0.0), (start, FACE.height)]);
        }
        cr.stroke_with(Color::GOLD.faded(0.3), 0.8);
        cr.circle(FACE.center(), 27.0);
        cr.fill_with(NAVY);
        cr.circle(FACE.center(), 27.0);
        cr.stroke_with(Color::GOLD, 2.0);
        cr.text(
            &whole(TARGET),
            Rect::around(FACE.center(), 38.0, 28.0),
            Color::GOLD,
        );
    });
}

/// Where a card will lie.
pub fn draw_place(cr: &Context, within: Rect) {
    on_design(cr, within, || {
        cr.rounded(FACE.inset(1.0), RADIUS);
        cr.fill_with(Color::BLACK.faded(0.12));
        cr.rounded(FACE.inset(1.0), RADIUS);
        cr.stroke_with(Color::IVORY.faded(0.25), 1.5);
    });
}

/// A card as a small tile, or the gap that it has left.
pub fn draw_tile(cr: &Context, within: Rect, card: Card, is_there: bool) {
    cr.rounded(within, within.height * 0.16);
    cr.fill_with(if is_there {
        Color::IVORY
    } else {
        Color::BLACK.faded(0.22)
    });
    if is_there {
        let is_upright = within.height > within.width;
        let (index, suit, size) = match is_upright {
            true => (
                within.part(0.08, 0.1, 0.84, 0.42),
                within.at(0.5, 0.73),
                within.height * 0.38,
            ),
            false => (
                within.part(0.06, 0.16, 0.48, 0.68),
                within.at(0.75, 0.5),
                within.height.min(within.width * 0.62) * 0.58,
            ),
        };
        cr.text(&names::index(card), index, ink(card.suit));
        draw_suit(cr, card.suit, suit, size);
    }
}

fn on_design(cr: &Context, within: Rect, draw: impl FnOnce()) {
    let place = within.fit(FACE.width, FACE.height);
    cr.scoped(|| {
        cr.translate(place.x, place.y);
        cr.scale(place.width / FACE.width, place.height / FACE.height);
        draw();
    });
}

fn draw_details(cr: &Context, card: Card) {
    // Half of the pips; turning the card over gives the rest.
    let (pips, middle): (&[(f64, f64)], bool) = match card.rank {
        Rank::Eight => (
            &[(35.0, 33.0), (65.0, 33.0), (50.0, 54.0), (35.0, 75.0)],
            false,
        ),
        Rank::Nine => (
            &[(35.0, 31.0), (65.0, 31.0), (35.0, 60.0), (65.0, 60.0)],
            true,
        ),
        Rank::Ten => (
            &[
                (35.0, 31.0),
                (65.0, 31.0),
                (50.0, 45.5),
                (35.0, 60.0),
                (65.0, 60.0),
            ],
            false,
        ),
        _ => (&[], false),
    };
    for is_turned in [false, true] {
        cr.scoped(|| {
            if is_turned {
                cr.transform(cairo::Matrix::new(
                    -1.0,
                    0.0,
                    0.0,
                    -1.0,
                    FACE.width,
                    FACE.height,
                ));
            }
            cr.text(
                &names::index(card),
                Rect::around((12.5, 14.0), 19.0, 18.0),
                ink(card.suit),
            );
            draw_suit(cr, card.suit, (12.5, 30.0), 12.0);
            pips.iter()
                .for_each(|pip| draw_suit(cr, card.suit, *pip, 19.0));
        });
    }
    match card.rank {
        Rank::Jack => draw_court(cr, "cards/jack", card.suit),
        Rank::Queen => draw_court(cr, "cards/queen", card.suit),
        Rank::King => draw_court(cr, "cards/king", card.suit),
        Rank::Ace => draw_suit(cr, card.suit, FACE.center(), 54.0),
        _ if middle => draw_suit(cr, card.suit, FACE.center(), 19.0),
        _ => {}
    }
}

fn draw_court(cr: &Context, figure: &str, suit: Suit) {
    let panel = Rect::around(FACE.center(), 54.0, 108.0);
    cr.scoped(|| {
        cr.rounded(panel, 4.0);
        cr.clip();
        cr.rounded(panel, 4.0);
        cr.fill_with(Color::hex(if ink(suit) == Color::RED {
            0xfbe3e0
        } else {
            0xe1e9f5
        }));
        art::draw(
            cr,
            figure,
            Rect::new(panel.x - 8.0, panel.bottom() - 98.0, 70.0, 98.0),
        );
    });
    cr.rounded(panel, 4.0);
    cr.stroke_with(ink(suit).faded(0.6), 1.0);
}

/// The mark is quiet, since nearly every hand has a bust card, the winning ones too. A card that is
/// too small for words is struck through.
fn draw_bust_mark(cr: &Context, has_room_for_words: bool) {
    cr.rounded(FACE, RADIUS);
    cr.fill_with(Color::IVORY.faded(0.5));
    if !has_room_for_words {
        cr.polyline([FACE.at(0.1, 0.9), FACE.at(0.9, 0.1)]);
        cr.stroke_with(Color::INK.faded(0.7), 6.0);
        return;
    }
    let label = Rect::around((50.0, 75.0), 92.0, 24.0);
    cr.rounded(label, 12.0);
    cr.fill_with(Color::WHITE);
    cr.rounded(label, 12.0);
    cr.stroke_with(Color::INK.faded(0.45), 1.2);
    // Translators: printed on the card that would take a hand past 42. It shrinks to fit.
    cr.text(&tr!("Not counted"), label.inset(5.0), Color::INK);
}

fn draw_suit(cr: &Context, suit: Suit, (x, y): (f64, f64), size: f64) {
    cr.scoped(|| {
        cr.translate(x, y);
        cr.scale(size / 20.0, size / 20.0);
        match suit {
            Suit::Diamonds => art::path(cr, DIAMOND),
            Suit::Hearts => art::path(cr, HEART),
            Suit::Spades => art::path(cr, SPADE),
            Suit::Clubs => {
                for leaf in [(0.0, -5.3), (-5.0, 2.2), (5.0, 2.2)] {
                    cr.circle(leaf, 4.6);
                }
                cr.circle((0.0, 0.0), 2.6);
            }
        }
        if matches!(suit, Suit::Spades | Suit::Clubs) {
            art::path(cr, STEM);
        }
        cr.fill_with(ink(suit));
    });
}

fn ink(suit: Suit) -> Color {
    if matches!(suit, Suit::Hearts | Suit::Diamonds) {
        Color::RED
    } else {
        Color::INK
    }
}
