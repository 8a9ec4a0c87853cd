use cairo::Context;

use super::{Brush, Color, Rect};

/// Adds the outline of one pip, given its center and radius.
pub type PipShape = fn(&Context, (f64, f64), f64);

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub body: Color,
    pub pips: Color,
    pub pip_shape: PipShape,
}

impl Look {
    pub const WHITE: Self = Self::new(Color::IVORY, Color::INK);
    pub const RED: Self = Self::new(Color::hex(0xd62835), Color::WHITE);

    pub const fn new(body: Color, pips: Color) -> Self {
        Self {
            body,
            pips,
            pip_shape: Brush::circle,
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::WHITE
    }
}

/// A die with depth and shadow. Face 0 is the empty place of one.
pub fn draw(cr: &Context, within: Rect, face: u8, look: Look) {
    let size = within.width.min(within.height) * 0.76;
    let (x, y) = within.center();
    let (square, radius) = (Rect::around((0.0, 0.0), size, size), size * 0.2);
    let lowered = |drop: f64, draw: &dyn Fn()| {
        cr.scoped(|| {
            cr.translate(x, y + size * (drop - 0.05));
            draw();
        });
    };
    if face == 0 {
        return lowered(0.04, &|| {
            cr.rounded(square, radius);
            cr.fill_with(Color::BLACK.faded(0.14));
            cr.rounded(square, radius);
            cr.stroke_with(look.body.lighter(0.6).faded(0.35), size * 0.02);
        });
    }
    lowered(0.12, &|| {
        cr.shadow(square.inset(size * 0.02), radius, size * 0.1, 0.4)
    });
    lowered(0.08, &|| {
        cr.rounded(square, radius);
        cr.fill_with(look.body.darker(0.3));
    });
    lowered(0.0, &|| {
        cr.rounded(square, radius);
        cr.fill_shaded(square, look.body.lighter(0.14), look.body.darker(0.06));
        cr.rounded(square.inset(size * 0.015), radius * 0.93);
        cr.stroke_with(Color::WHITE.faded(0.25), size * 0.02);
        draw_pips(
            cr,
            square.shifted(0.0, size * 0.014),
            face,
            look,
            Color::BLACK.faded(0.22),
        );
        draw_pips(cr, square, face, look, look.pips);
    });
}

/// A flat face, as printed on a table.
pub fn draw_flat(cr: &Context, within: Rect, face: u8, look: Look) {
    let square = within.fit(1.0, 1.0);
    cr.rounded(square, square.width * 0.18);
    cr.fill_with(look.body);
    draw_pips(cr, square, face, look, look.pips);
}

fn draw_pips(cr: &Context, square: Rect, face: u8, look: Look, color: Color) {
    const NEAR: f64 = 0.26;
    const FAR: f64 = 0.74;
    let pairs = [
        [(FAR, NEAR), (NEAR, FAR)],
        [(NEAR, NEAR), (FAR, FAR)],
        [(NEAR, 0.5), (FAR, 0.5)],
    ];
    let middle = (face % 2 == 1).then_some((0.5, 0.5));
    let radius = square.width * if face == 1 { 0.13 } else { 0.092 };
    for (across, down) in pairs
        .into_iter()
        .take(usize::from(face / 2))
        .flatten()
        .chain(middle)
    {
        (look.pip_shape)(cr, square.at(across, down), radius);
    }
    cr.fill_with(color);
}
