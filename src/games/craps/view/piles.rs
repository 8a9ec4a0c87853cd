//! What lies on the cloth: chips with their markers, and the puck.

use adw::prelude::*;
use cairo::Context;

use super::chip;
use super::print::SALMON;
use crate::games::craps::model::SpotModel;
use crate::ui::ViewExt;
use crate::ui::paint::{Brush, Color, Rect, art};
use crate::ui::widgets::Canvas;

/// A canvas that keeps showing the spot's chips.
pub fn pile_of(spot: &SpotModel) -> Canvas {
    let canvas = Canvas::decoration();
    canvas.set_can_target(false);
    canvas.watch(spot, &["stake", "off", "locked"], |canvas, spot| {
        let (stake, is_off, is_locked) = (spot.stake(), spot.off(), spot.locked());
        let is_odds = spot.spot().is_odds();
        canvas.set_visible(stake > 0);
        canvas.paint(move |cr, area, _| {
            let area = area.fit(1.0, 1.0);
            if is_odds {
                cr.circle(area.center(), area.width * 0.465);
                cr.stroke_with(Color::GOLD, area.width * 0.06);
            }
            chip::draw_pile(cr, area, stake);
            if is_off {
                draw_off_marker(cr, area.part(0.14, 0.68, 0.72, 0.31));
            }
            if is_locked {
                draw_padlock(cr, area.part(0.6, 0.6, 0.4, 0.4));
            }
        });
    });
    canvas
}

pub fn draw_puck(cr: &Context, area: Rect, is_on: bool) {
    let (center, radius) = (area.center(), area.width * 0.42);
    let (body, ink) = if is_on {
        (Color::IVORY, Color::INK)
    } else {
        (Color::INK, Color::IVORY)
    };
    let disc = Rect::around(center, radius * 2.0, radius * 2.0);
    cr.shadow(disc.shifted(0.0, radius * 0.06), radius, radius * 0.12, 0.6);
    cr.circle(center, radius);
    cr.fill_shaded(disc, body.lighter(0.15), body.darker(0.12));
    cr.circle(center, radius * 0.85);
    cr.stroke_with(ink.faded(0.5), radius * 0.05);
    cr.text(
        &if is_on { on() } else { off() },
        Rect::around(center, radius * 1.35, radius * 0.8),
        ink,
    );
}

fn on() -> String {
    // Translators: on the craps puck while there is a point; three letters at most.
    trc!("puck", "ON")
}

fn off() -> String {
    // Translators: on the craps puck while there is no point, and on bets that are not working.
    trc!("puck", "OFF")
}

fn draw_off_marker(cr: &Context, place: Rect) {
    cr.rounded(place, place.height / 2.0);
    cr.fill_with(Color::INK);
    cr.rounded(place, place.height / 2.0);
    cr.stroke_with(Color::IVORY, place.height * 0.08);
    cr.text(&off(), place.inset(place.height * 0.12), Color::IVORY);
}

fn draw_padlock(cr: &Context, place: Rect) {
    cr.scoped(|| {
        cr.translate(place.x, place.y);
        cr.scale(place.width / 20.0, place.height / 20.0);
        cr.circle((10.0, 10.0), 10.0);
        cr.fill_with(Color::INK);
        art::path(cr, "M 7.2 10 V 7.5 A 2.8 2.8 0 0 1 12.8 7.5 V 10");
        cr.stroke_with(Color::GOLD, 1.6);
        cr.rounded(Rect::new(5.2, 9.0, 9.6, 6.8), 1.4);
        cr.fill_with(Color::GOLD);
    });
}

/// A canvas that keeps showing what the last roll won or lost on the spot.
pub fn result_tag(spot: &SpotModel) -> Canvas {
    let canvas = Canvas::decoration();
    canvas.set_can_target(false);
    canvas.watch(spot, &["result"], |canvas, spot| {
        let (text, color) = (
            spot.result(),
            if spot.gained() { Color::GOLD } else { SALMON },
        );
        canvas.set_visible(!text.is_empty());
        canvas.paint_afresh(move |cr, area, _| {
            cr.rounded(area, area.height / 2.0);
            cr.fill_with(color);
            cr.text(&text, area.part(0.12, 0.14, 0.76, 0.72), Color::INK);
        });
    });
    canvas
}
