//! The pictures in the rules.

use cairo::Context;

use super::{chip, piles, print};
use crate::games::craps::rules::Spot;
use crate::i18n::numbers::whole;
use crate::ui::Picture;
use crate::ui::paint::die::{self, Look};
use crate::ui::paint::{Brush, Color, Rect};

pub fn all() -> Vec<Picture> {
    vec![
        Picture {
            section: 0,
            caption: tr!("A come-out of 6 becomes the point, and the puck marks it"),
            draw: point,
        },
        Picture {
            section: 3,
            caption: tr!("10 on the Pass line, with 30 in odds behind it"),
            draw: odds,
        },
    ]
}

fn point(cr: &Context) {
    for (x, face) in [(10.0, 2), (85.0, 4)] {
        die::draw(cr, Rect::new(x, 18.0, 76.0, 76.0), face, Look::RED);
    }
    for (x, number) in [(190.0, 5), (258.0, 6), (326.0, 8)] {
        let place = Rect::new(x, 34.0, 62.0, 62.0);
        cr.rounded(place, 8.0);
        cr.stroke_with(Color::IVORY, 2.0);
        cr.text(&whole(number), place.part(0.1, 0.3, 0.8, 0.6), Color::GOLD);
    }
    piles::draw_puck(cr, Rect::around((289.0, 28.0), 50.0, 50.0), true);
}

fn odds(cr: &Context) {
    let places = [
        Rect::new(4.0, 22.0, 270.0, 66.0),
        Rect::new(274.0, 22.0, 122.0, 66.0),
    ];
    for (spot, place) in [Spot::PASS]
        .into_iter()
        .chain(Spot::PASS.odds())
        .zip(places)
    {
        cr.rounded(place, 0.0);
        cr.stroke_with(Color::IVORY, 2.0);
        print::draw_spot(cr, place, spot, print::Printing::default());
    }
    for (x, amount) in [(242.0, 10), (335.0, 30)] {
        chip::draw_pile(cr, Rect::around((x, 55.0), 62.0, 62.0), amount);
    }
}
