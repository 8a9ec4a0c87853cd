//! The squares that a land's hazard will strike. Each has a striped border, and a sign of its kind.

use cairo::Context;

use super::threats::{along, draw_head};
use super::{WARNING, WATER, cell, fill_edged, offset};
use crate::games::quest::rules::{Area, Hazard};
use crate::ui::paint::{Brush, Color, Rect, art};

const TIMBER: Color = Color::hex(0x6b4423);

/// A ground color, a line drawing in a design of 100 by 100, and its color.
fn look(hazard: Hazard) -> (Color, &'static str, Color) {
    match hazard {
        Hazard::Tree { .. } => (
            TIMBER,
            "M50 14L74 46H62L80 72H20L38 46H26ZM50 72V88",
            WARNING,
        ),
        Hazard::Flood { .. } => (
            WATER,
            "M20 36Q35 20 50 36Q65 52 80 36M20 64Q35 48 50 64Q65 80 80 64",
            Color::WHITE,
        ),
        Hazard::Eruption { .. } => (
            Color::hex(0x3a1410),
            "M50 50L36 36L38 18M50 50L68 40L82 46M50 50L54 68L68 80M50 50L32 60L18 56",
            Color::hex(0xff8a2a),
        ),
    }
}

fn draw_sign(cr: &Context, within: Rect, hazard: Hazard, width: f64) {
    let (_, sign, ink) = look(hazard);
    cr.in_design(within, 100.0, || {
        if let Hazard::Tree { from, squares } = hazard {
            // It lies the way that the tree will fall.
            let turns = squares
                .into_iter()
                .find_map(|square| from.direction_to(square))
                .map_or(0, |way| way as u8);
            cr.translate(50.0, 50.0);
            cr.rotate(f64::from(turns) * std::f64::consts::FRAC_PI_2);
            cr.translate(-50.0, -50.0);
        }
        art::path(cr, sign);
        cr.stroke_with(ink, width);
    });
}

pub fn draw_below(cr: &Context, hazard: Hazard) {
    for tile in hazard.squares().map(|square| cell(square).inset(0.05)) {
        cr.rounded(tile, 0.08);
        cr.fill_with(look(hazard).0.faded(0.75));
        draw_sign(cr, tile, hazard, 5.0);
    }
}

/// The border lies over any other mark, and a square whose sign is covered gets a small one.
pub fn draw_above(cr: &Context, hazard: Hazard, covered: Area) {
    for square in hazard.squares() {
        let tile = cell(square).inset(0.04);
        cr.rounded(tile, 0.08);
        cr.stroke_with(Color::INK, 0.075);
        cr.scoped(|| {
            cr.set_dash(&[0.07, 0.15], 0.0);
            cr.rounded(tile, 0.08);
            cr.stroke_with(WARNING, 0.06);
        });
        if covered.has(square) {
            let center = cell(square).at(0.86, 0.58);
            cr.circle(center, 0.15);
            fill_edged(cr, look(hazard).0, WARNING, 0.025);
            draw_sign(cr, Rect::around(center, 0.3, 0.3), hazard, 10.0);
        }
    }
    if let Hazard::Tree { from, squares } = hazard
        && let Some(way) = squares
            .into_iter()
            .find_map(|square| from.direction_to(square))
            .map(offset)
    {
        draw_head(cr, along(from, way, 0.55), way, WARNING);
    }
}
