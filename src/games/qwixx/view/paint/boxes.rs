//! The boxes of a row.

use std::f64::consts::PI;

use cairo::Context;

use super::{Format, band_color, contrast_color, draw_cross, print_color, shape};
use crate::games::qwixx::model::{Advice, BoxFace};
use crate::games::qwixx::rules::{Layout, Mark, Row, Square, Step};
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect};

/// `pen` is how much of a cross is drawn, from 0 to 1.
pub fn draw(
    cr: &Context,
    within: Rect,
    square: Square,
    face: BoxFace,
    pen: f64,
    (layout, format): (Layout, Format),
) {
    let (color, unit) = (square.color(), within.width);
    let tile = Rect::around(within.center(), unit * 0.91, within.height * 0.84);
    let radius = unit * 0.17;
    let (pale, print) = (band_color(color).lighter(0.84), print_color(color));
    let (fill, ink) = match face.mark {
        Mark::Open | Mark::Upcoming => (pale, print),
        Mark::Crossed if face.is_fresh => (Color::hex(0xfff0a8), print.faded(0.5)),
        Mark::Crossed => (pale, print.faded(0.5)),
        Mark::Lost => (pale.faded(0.5), print.faded(0.42)),
        Mark::Offered(Step::White) => (Color::WHITE, Color::INK),
        Mark::Offered(Step::Color) => (print.darker(0.35), Color::WHITE),
    };
    if let Mark::Offered(step) = face.mark {
        let rim = if step == Step::White {
            Color::INK
        } else {
            Color::WHITE
        };
        let raised = Rect::around(within.center(), unit, within.height * 0.95);
        let width = (unit * 0.075).max(2.0);
        // The white dice offer a round box and the colored dice a square one.
        let radius = if step == Step::White {
            unit
        } else {
            radius * 1.3
        };
        cr.rounded(raised, radius);
        cr.fill_with(rim);
        cr.rounded(raised.inset(width), radius - width);
    } else {
        cr.rounded(tile, radius);
    }
    cr.fill_with(fill);
    if face.mark == Mark::Upcoming {
        cr.scoped(|| {
            cr.set_dash(&[0.0, unit * 0.13], 0.0);
            cr.rounded(tile.inset(unit * 0.07), radius * 0.7);
            cr.stroke_with(print, unit * 0.06);
        });
    }
    // Where colors are mixed, the row does not tell a box's color, so each box has the shape.
    let has_shape = layout == Layout::MixedColors;
    let lift = within.height
        * match (face.advice.is_some() || face.cost.is_some(), has_shape) {
            (true, false) => -0.1,
            (true, true) => -0.01,
            (false, true) => 0.1,
            (false, false) => 0.0,
        };
    if has_shape {
        shape(color)(cr, within.at(0.5, 0.225), within.height * 0.065);
        cr.fill_with(ink);
    }
    let height = (unit * 0.58).min(within.height * if has_shape { 0.4 } else { 0.45 });
    cr.text(
        &whole(square.number()),
        Rect::around(tile.center(), unit * 0.76, height).shifted(0.0, lift),
        ink,
    );
    match face.mark {
        Mark::Crossed => draw_cross(cr, tile, square.place() + square.row().index(), pen),
        Mark::Lost => {
            cr.polyline([tile.at(0.16, 0.5), tile.at(0.84, 0.5)]);
            cr.stroke_with(Color::INK.faded(0.62), unit * 0.055);
        }
        _ => {}
    }
    let height = if format == Format::Wide { 0.34 } else { 0.38 };
    let tag = within.part(0.0, 1.0 - height, 1.0, height);
    if let Some(advice) = face.advice {
        let label = match format {
            Format::Wide => advice.label(),
            _ => advice.short_label(),
        };
        let colors = match advice {
            Advice::Best => (Color::GOLD, Color::INK),
            Advice::Costs(_) => (Color::INK, Color::WHITE),
        };
        draw_tag(cr, tag, &label, colors);
    } else if let Some(cost) = face.cost {
        let colors = (Color::hex(0x813d9c), Color::WHITE);
        draw_tag(cr, tag.part(0.17, 0.0, 0.66, 1.0), &whole(cost), colors);
    }
}

fn draw_tag(cr: &Context, tag: Rect, label: &str, (fill, ink): (Color, Color)) {
    for (color, margin) in [(ink, 0.0), (fill, tag.height * 0.07)] {
        cr.rounded(tag.inset(margin), tag.height * 0.35);
        cr.fill_with(color);
    }
    cr.text(label, tag.part(0.07, 0.15, 0.86, 0.7), ink);
}

/// Without locks, a row ends as it starts: with its shape.
pub fn draw_row_end(cr: &Context, within: Rect, row: Row) {
    shape(row)(cr, within.center(), within.width * 0.18);
    cr.fill_with(contrast_color(row));
}

/// The padlock at the end of a row, which is open until the row closes.
pub fn draw_lock(cr: &Context, within: Rect, row: Row, is_closed: bool, is_crossed: bool) {
    let disc = within.fit(1.0, 1.0);
    let size = disc.width;
    let ink = if is_crossed {
        print_color(row).faded(0.5)
    } else {
        contrast_color(row)
    };
    if is_crossed {
        cr.circle(disc.center(), size * 0.42);
        cr.fill_with(Color::hex(0xfff0a8));
    }
    let (x, y) = disc.at(0.5, if is_closed { 0.39 } else { 0.33 });
    cr.move_to(x - size * 0.12, disc.at(0.0, 0.45).1);
    cr.arc(x, y, size * 0.12, PI, 0.0);
    cr.rel_line_to(0.0, if is_closed { size * 0.06 } else { 0.0 });
    cr.stroke_with(ink, size * 0.065);
    cr.rounded(disc.part(0.3, 0.46, 0.4, 0.29), size * 0.06);
    cr.fill_with(ink);
    if is_crossed {
        draw_cross(cr, disc, row.index(), 1.0);
    }
}
