//! The pictures at either end of a game: the table before the first card, and the podium.

use cairo::Context;

use super::card;
use crate::games::forty_two::model::Finisher;
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect, art, text};

/// Gold, silver and bronze.
const MEDALS: [Color; 3] = [Color::GOLD, Color::hex(0xd9dde3), Color::hex(0xdc9c63)];

/// A fan of cards between stacks of chips, on a design of 672 by 162.
pub fn draw_welcome(cr: &Context, area: Rect) {
    cr.scale(area.width / 672.0, area.height / 162.0);
    for step in -4..=4 {
        cr.scoped(|| {
            cr.translate(336.0, 470.0);
            cr.rotate(f64::from(step) * 0.066);
            card::draw_back(cr, Rect::around((0.0, -408.0), 72.0, 108.0));
        });
    }
    let stacks = [
        (70.0, 118.0, 7, 0x1c71d8),
        (122.0, 128.0, 4, 0xe5a50a),
        (84.0, 144.0, 2, 0x26a269),
        (602.0, 118.0, 6, 0x26a269),
        (550.0, 128.0, 3, 0x1c71d8),
        (590.0, 144.0, 2, 0xe5a50a),
    ];
    for (x, y, chips, color) in stacks {
        for chip in 0..chips {
            draw_chip(cr, (x, y - 7.0 * f64::from(chip)), Color::hex(color));
        }
    }
    let motto = Rect::around((336.0, 147.0), 210.0, 16.0);
    cr.text(&tr!("Closest to 42 wins"), motto, Color::GOLD);
}

/// Seen from the side and a little from above.
fn draw_chip(cr: &Context, (x, y): (f64, f64), color: Color) {
    cr.scoped(|| {
        cr.translate(x, y);
        cr.scale(1.0, 0.42);
        for depth in [14.0, 7.0] {
            cr.circle((0.0, depth), 24.0);
            cr.fill_with(color.darker(0.2 + depth / 70.0));
        }
        cr.circle((0.0, 0.0), 24.0);
        cr.fill_with(color);
        cr.circle((0.0, 0.0), 13.0);
        cr.stroke_with(Color::IVORY.faded(0.7), 1.5);
        cr.set_dash(&[5.0, 10.7], 0.0);
        cr.circle((0.0, 0.0), 20.0);
        cr.stroke_with(Color::IVORY, 4.0);
    });
}

/// A step for each player, the winners' in the middle. `finishers` has the winners first.
pub fn draw_podium(cr: &Context, area: Rect, finishers: &[Finisher]) {
    const STEP_WIDTH: f64 = 120.0;
    const HEIGHT: f64 = 170.0;
    let mut from_left = Vec::new();
    for (index, finisher) in finishers.iter().enumerate() {
        from_left.insert(if index % 2 == 1 { 0 } else { index }, finisher);
    }
    let width = STEP_WIDTH * from_left.len().max(1) as f64;
    let frame = area.fit(width, HEIGHT);
    cr.translate(frame.x, frame.y);
    cr.scale(frame.width / width, frame.height / HEIGHT);
    for (index, finisher) in from_left.into_iter().enumerate() {
        let medal = MEDALS.get(finisher.place - 1).copied();
        let height = [108.0, 86.0, 68.0]
            .get(finisher.place - 1)
            .copied()
            .unwrap_or(54.0);
        let step = Rect::new(
            index as f64 * STEP_WIDTH + 3.0,
            HEIGHT - height,
            STEP_WIDTH - 6.0,
            height,
        );
        let (middle, color) = (step.center().0, medal.unwrap_or(Color::hex(0xc9b3b6)));
        cr.rounded(step, 8.0);
        cr.fill_shaded(step, color.lighter(0.2), color.darker(0.15));
        let size = (height * 0.4).min(40.0);
        let place = Rect::around((middle, step.y + (height - 20.0) / 2.0), 60.0, size);
        cr.text(&whole(finisher.place), place, Color::INK);
        let points = Rect::around((middle, HEIGHT - 14.0), 100.0, 16.0);
        cr.text(
            &trn!("{n} point", "{n} points", finisher.points),
            points,
            Color::INK.faded(0.85),
        );
        let name = Rect::around((middle, step.y - 15.0), step.width, 18.0);
        cr.text(&text::shortened(&finisher.name, name), name, Color::WHITE);
        if finisher.place == 1 {
            draw_crown(cr, (middle, step.y - 31.0));
        }
    }
}

fn draw_crown(cr: &Context, (x, y): (f64, f64)) {
    cr.scoped(|| {
        cr.translate(x, y);
        art::path(
            cr,
            "M -17 0 L -21 -21 L -9 -12 L 0 -26 L 9 -12 L 21 -21 L 17 0 Z",
        );
        for tip in [(-21.0, -21.0), (0.0, -26.0), (21.0, -21.0)] {
            cr.circle(tip, 3.0);
        }
        cr.fill_with(Color::GOLD);
    });
}
