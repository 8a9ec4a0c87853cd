//! The drawing of a score sheet, and the colors and shapes that it shares with the dice.

pub mod boxes;
mod format;
pub mod paper;

use std::f64::consts::TAU;

use cairo::Context;

use crate::games::qwixx::rules::Row;
use crate::ui::paint::die::{self, Look, PipShape};
use crate::ui::paint::{Brush, Color, Rect};
pub use format::Format;

/// The dice in the order of a roll, each with its row.
pub const DICE: [Option<Row>; 6] = [
    None,
    None,
    Some(Row::Red),
    Some(Row::Yellow),
    Some(Row::Green),
    Some(Row::Blue),
];

pub fn band_color(row: Row) -> Color {
    Color::hex(match row {
        Row::Red => 0xd7343c,
        Row::Yellow => 0xf5bd1f,
        Row::Green => 0x23955a,
        Row::Blue => 0x3280e0,
    })
}

/// Dark enough to be read on a pale box.
fn print_color(row: Row) -> Color {
    Color::hex(match row {
        Row::Red => 0xa81922,
        Row::Yellow => 0x7d5400,
        Row::Green => 0x0f6638,
        Row::Blue => 0x15509e,
    })
}

/// What shows up on the row's own color.
fn contrast_color(row: Row) -> Color {
    if row == Row::Yellow {
        Color::hex(0x3d2b00)
    } else {
        Color::WHITE
    }
}

/// Each color has a shape, so that no one needs to tell the colors apart.
fn shape(row: Row) -> PipShape {
    match row {
        Row::Red => {
            |cr, (x, y), radius| polygon(cr, (x, y + radius * 0.3), &[radius * 1.4; 3], 0.0)
        }
        Row::Yellow => |cr, center, radius| polygon(cr, center, &[radius * 1.25; 4], 0.0),
        Row::Green => |cr, center, radius| polygon(cr, center, &[radius * 1.25; 4], TAU / 8.0),
        Row::Blue => star,
    }
}

fn star(cr: &Context, (x, y): (f64, f64), radius: f64) {
    polygon(
        cr,
        (x, y + radius * 0.1),
        &[radius * 1.38, radius * 0.72].repeat(5),
        0.0,
    );
}

/// Corners at these distances from the center, evenly around it from the top.
fn polygon(cr: &Context, (x, y): (f64, f64), radii: &[f64], turn: f64) {
    cr.polyline(radii.iter().enumerate().map(|(corner, radius)| {
        let angle = turn + TAU * corner as f64 / radii.len() as f64;
        (x + radius * angle.sin(), y - radius * angle.cos())
    }));
    cr.close_path();
}

pub fn die_look(row: Option<Row>) -> Look {
    row.map_or(Look::WHITE, |row| Look {
        body: band_color(row),
        pips: contrast_color(row),
        pip_shape: shape(row),
    })
}

/// A flat die that shows on any background.
pub fn draw_outlined_die(cr: &Context, within: Rect, face: u8, color: Option<Row>) {
    let square = within.fit(1.0, 1.0);
    cr.rounded(square, square.width * 0.2);
    cr.fill_with(Color::INK.faded(0.45));
    die::draw_flat(cr, square.inset(1.0), face, die_look(color));
}

/// Two strokes of a pen, drawn as far as `progress`. No two numbers get quite the same cross.
fn draw_cross(cr: &Context, within: Rect, hand: usize, progress: f64) {
    let square = within.fit(1.0, 1.1);
    let wobble = |salt: usize| ((hand * 7 + salt * 3) % 5) as f64 * 0.015 - 0.03;
    for (stroke, (from, to)) in [(0.2, 0.8), (0.8, 0.2)].into_iter().enumerate() {
        let drawn = (progress * 2.0 - stroke as f64).min(1.0);
        if drawn > 0.0 {
            cr.polyline((0..=12).map(|step| {
                let along = drawn * f64::from(step) / 12.0;
                let bow = along * (1.0 - along) * 0.16;
                square.at(
                    from + (to - from) * along + wobble(stroke),
                    0.22 + 0.58 * along - bow + wobble(stroke + 2),
                )
            }));
            cr.stroke_with(Color::INK, square.width * 0.095);
        }
    }
}
