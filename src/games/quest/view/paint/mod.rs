//! Quest's Cairo drawing. On the board one unit is one square, with the origin at its corner.

pub mod floor;
pub mod glyphs;
mod hazards;
pub mod marks;
pub mod pictures;
pub mod scenery;
pub mod sprites;
pub mod still;
mod threats;
pub mod token;

use cairo::Context;

use crate::engine::Chance;
use crate::games::quest::rules::{Direction, SIDE, Square};
use crate::ui::paint::{Brush, Color, Rect, art};

/// The width of the board's frame, in squares.
pub const RIM: f64 = 0.26;
/// The side of the board with its frame.
pub const SPAN: f64 = SIDE as f64 + 2.0 * RIM;

const DANGER: Color = Color::hex(0xe5303a);
const FRIEND: Color = Color::hex(0x8fd0ff);
const WARNING: Color = Color::hex(0xffb020);
const WATER: Color = Color::hex(0x3fa9d8);
const OMEN: Color = Color::hex(0xc77dff);

fn cell(square: Square) -> Rect {
    Rect::new(square.x().into(), square.y().into(), 1.0, 1.0)
}

pub fn offset(direction: Direction) -> (f64, f64) {
    let (across, down) = direction.offset();
    (across.into(), down.into())
}

/// Runs `draw` in the units of the board.
fn on_board(cr: &Context, within: Rect, draw: impl FnOnce()) {
    cr.in_design(within, SPAN, || {
        cr.translate(RIM, RIM);
        draw();
    });
}

/// A share from 0 to 1, for scattering decoration the same way every time.
fn scatter(chance: &mut Chance) -> f64 {
    f64::from(chance.word()) / f64::from(u32::MAX)
}

/// Strokes a path with a dark edge, so that it shows on any ground.
fn stroke_edged(cr: &Context, color: Color, width: f64) {
    let path = cr.copy_path();
    cr.stroke_with(Color::INK.faded(0.85 * color.alpha), width * 1.8);
    if let Ok(path) = path {
        cr.append_path(&path);
    }
    cr.stroke_with(color, width);
}

fn fill_edged(cr: &Context, color: Color, edge: Color, width: f64) {
    let path = cr.copy_path();
    cr.stroke_with(edge, 2.0 * width);
    if let Ok(path) = path {
        cr.append_path(&path);
    }
    cr.fill_with(color);
}

fn fill_path(cr: &Context, notation: &str, color: Color) {
    art::path(cr, notation);
    cr.fill_with(color);
}

/// Draws faintly, for what is yet to be or is not quite there.
fn ghost(cr: &Context, within: Rect, opacity: f64, draw: impl FnOnce()) {
    cr.scoped(|| {
        // Without a clip, the group would be as large as the whole picture.
        cr.rounded(within, 0.0);
        cr.clip();
        cr.push_group();
        draw();
        if cr.pop_group_to_source().is_ok() {
            // A failure only leaves the ghost out.
            cr.paint_with_alpha(opacity).ok();
        }
    });
}
