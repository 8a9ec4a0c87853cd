//! The computers' faces. The level gives the shape, and the name gives the color.

use std::f64::consts::PI;

use cairo::Context;

use super::{Brush, Color, Rect};
use crate::engine::{Level, Player};

const SHELLS: [u32; 6] = [0x62a0ea, 0xffa348, 0x5bc8af, 0xc061cb, 0xf283a5, 0xe5c11b];

/// A person has no face.
pub fn draw(cr: &Context, within: Rect, player: &Player) {
    let (Some(level), name) = (player.computer, player.name.as_str()) else {
        return;
    };
    // A record may give a computer any name.
    let place = level.cast().iter().position(|known| *known == name);
    let place = place.unwrap_or_else(|| name.bytes().map(usize::from).sum());
    // The first computers of two levels often sit together.
    let place = place + level as usize;
    let (frame, shell) = (
        within.fit(1.0, 1.0),
        Color::hex(SHELLS[place % SHELLS.len()]),
    );
    let size = frame.width;
    let (roundness, aerials): (_, &[_]) = match level {
        Level::Easy => (0.36, &[(0.5, 0.56)]),
        Level::Normal => (0.2, &[(0.5, 0.5)]),
        Level::Hard => (0.1, &[(0.34, 0.2), (0.66, 0.8)]),
    };
    for (foot, tip) in aerials {
        cr.polyline([frame.at(*foot, 0.26), frame.at(*tip, 0.09)]);
        cr.stroke_with(Color::INK, size * 0.05);
        cr.circle(frame.at(*tip, 0.09), size * 0.07);
        cr.fill_with(shell.darker(0.25));
    }
    cr.rounded(frame.part(0.0, 0.46, 1.0, 0.26), size * 0.07);
    cr.fill_with(shell.darker(0.35));
    let head = frame.part(0.09, 0.22, 0.82, 0.74);
    cr.rounded(head, size * roundness);
    cr.fill_shaded(head, shell.lighter(0.2), shell.darker(0.1));
    cr.rounded(head.inset(size * 0.09), size * roundness * 0.75);
    cr.fill_with(Color::INK);
    let glow = shell.lighter(0.75);
    for side in [-1.0, 1.0] {
        let eye = |out: f64, down| frame.at(0.5 + side * out, down);
        match level {
            Level::Easy => cr.circle(eye(0.14, 0.52), size * (0.072 + side * 0.014)),
            Level::Normal => cr.rounded(
                Rect::around(eye(0.15, 0.51), size * 0.11, size * 0.17),
                size * 0.05,
            ),
            Level::Hard => cr.polyline([
                eye(0.25, 0.43),
                eye(0.06, 0.52),
                eye(0.08, 0.59),
                eye(0.24, 0.57),
            ]),
        }
        cr.fill_with(glow);
    }
    let (x, y) = frame.at(0.5, 0.64);
    match level {
        Level::Easy => cr.arc(x, y + size * 0.02, size * 0.11, 0.1 * PI, 0.9 * PI),
        Level::Normal => cr.arc(x, y - size * 0.12, size * 0.24, 0.33 * PI, 0.67 * PI),
        Level::Hard => cr.polyline([
            frame.at(0.39, 0.75),
            frame.at(0.56, 0.75),
            frame.at(0.63, 0.71),
        ]),
    }
    cr.stroke_with(glow, size * 0.05);
}
