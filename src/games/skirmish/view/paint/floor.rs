//! The flagstones of the grid in their rim, and the rulers that name their columns and rows.

use cairo::Context;

use super::scatter;
use crate::engine::Chance;
use crate::games::skirmish::rules::{Area, Square};
use crate::games::skirmish::text::square_name;
use crate::ui::paint::{Brush, Color, Rect, art};

/// The width of the rim, in squares.
pub const RIM: f64 = 0.42;

const STONE: Color = Color::hex(0x5d5a70);
const MORTAR: Color = Color::hex(0x2a2638);
const MOSS: Color = Color::hex(0x6f9460);

pub fn draw(cr: &Context, within: Rect, size: u8) {
    let side = f64::from(size);
    let scale = within.width / (side + 2.0 * RIM);
    cr.scale(scale, within.height / (side + 2.0 * RIM));
    cr.translate(RIM, RIM);
    let rim = Rect::new(0.0, 0.0, side, side).inset(-RIM);
    cr.rounded(rim, 0.3);
    cr.fill_shaded(rim, MORTAR.darker(0.1), MORTAR.darker(0.35));
    cr.rounded(rim.inset(0.02), 0.28);
    cr.stroke_with(Color::GOLD.faded(0.35), 0.03);
    let mut chance = Chance::for_draw(0, size.into());
    for square in Area::grid(size).squares() {
        draw_stone(cr, square, side, &mut chance);
    }
}

/// The columns' letters if it lies across, or else the rows' numbers. It is as long as the grid.
pub fn draw_ruler(cr: &Context, within: Rect, size: u8) {
    let (is_across, share) = (within.width > within.height, 1.0 / f64::from(size));
    let thickness = within.width.min(within.height);
    for line in 0..size {
        let (name, middle) = (
            square_name(Square(line, line)),
            (f64::from(line) + 0.5) * share,
        );
        let (column, row) = name.split_at(1);
        let (text, center) = match is_across {
            true => (column, within.at(middle, 0.5)),
            false => (row, within.at(0.55, middle)),
        };
        let height = 9.0_f64.clamp(thickness * 0.57, thickness * 0.86);
        cr.text(
            text,
            Rect::around(center, thickness * 0.8, height),
            Color::IVORY.faded(0.8),
        );
    }
}

fn draw_stone(cr: &Context, Square(x, y): Square, side: f64, chance: &mut Chance) {
    let stone = Rect::new(x.into(), y.into(), 1.0, 1.0).inset(0.03);
    let (across, down) = stone.center();
    // As if by torchlight from the middle of the room.
    let gloom = (across / side - 0.5).hypot(down / side - 0.5).powi(2) * 0.55;
    let checker = f64::from((x + y) % 2) * 0.06;
    let color = STONE
        .mixed(Color::hex(0x7a6a62), scatter(chance) * 0.35)
        .darker(gloom + checker);
    cr.rounded(stone, 0.09);
    cr.fill_with(color.darker(0.22));
    cr.rounded(stone.part(0.0, 0.0, 1.0, 0.95), 0.09);
    cr.fill_shaded(stone, color.lighter(0.05), color);
    cr.scoped(|| {
        cr.translate(across, down);
        cr.rotate(chance.below(4) as f64 * std::f64::consts::FRAC_PI_2);
        cr.scale(0.01, 0.01);
        match chance.below(14) {
            0 | 1 => {
                art::path(cr, "M-45 -12l14 5l7 12l13 3M-24 5l-4 12");
                cr.stroke_with(MORTAR.faded(0.4), 2.2);
            }
            2 => {
                for (x, y, radius) in [
                    (-33.0, -32.0, 11.0),
                    (-18.0, -36.0, 7.0),
                    (-37.0, -17.0, 6.0),
                    (-20.0, -21.0, 2.5),
                ] {
                    cr.circle((x, y), radius);
                }
                cr.fill_with(MOSS.faded(0.4));
            }
            3 => {
                for (x, y, radius) in [(24.0, 27.0, 3.5), (32.0, 19.0, 2.0), (15.0, 33.0, 1.8)] {
                    cr.circle((x, y), radius);
                }
                cr.fill_with(MORTAR.faded(0.3));
            }
            _ => {}
        }
    });
}
