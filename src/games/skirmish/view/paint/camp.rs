//! A clearing at night, with a tent and a fire. The sky is left to the felt behind it.

use cairo::Context;

use super::scatter;
use crate::engine::Chance;
use crate::ui::paint::{Brush, Color, Rect, art};

/// The style sheet continues the ground in this color.
const GROUND: Color = Color::hex(0x191527);
const FLAME: Color = Color::hex(0xff9a3c);

pub fn draw(cr: &Context, within: Rect) {
    let mut chance = Chance::for_draw(0, 0);
    for _ in 0..(within.width * within.height / 5000.0).min(400.0) as usize {
        let (across, down) = (scatter(&mut chance), scatter(&mut chance) * 0.75);
        cr.circle(within.at(across, down), 0.5 + scatter(&mut chance));
        cr.fill_with(Color::IVORY.faded((0.8 - down) * (0.3 + 0.7 * scatter(&mut chance))));
    }
    // From here on the fire stands at the origin, and is about 100 high.
    let scale = (within.height / 430.0).min(within.width / 560.0);
    let half_width = within.width / 2.0 / scale;
    cr.translate(within.width / 2.0, within.bottom() - 22.0 * scale);
    cr.scale(scale, scale);
    draw_hills(cr, half_width);
    draw_pines(
        cr,
        half_width,
        -38.0,
        0.62,
        Color::hex(0x2a2447),
        &mut chance,
    );
    draw_pines(
        cr,
        half_width,
        -24.0,
        1.0,
        Color::hex(0x1f1a35),
        &mut chance,
    );
    draw_glow(cr, (0.0, -40.0), (230.0, 170.0), 0.34);
    cr.rectangle(-half_width, -30.0, 2.0 * half_width, 60.0);
    cr.fill_shaded(
        Rect::new(0.0, -30.0, 1.0, 45.0),
        Color::hex(0x241e3a),
        GROUND,
    );
    draw_glow(cr, (0.0, -3.0), (230.0, 24.0), 0.45);
    draw_things(cr);
}

fn draw_hills(cr: &Context, half_width: f64) {
    let ridge = (-40..=40).map(|step| {
        let x = f64::from(step) / 40.0 * half_width;
        (
            x,
            -105.0 - 26.0 * (x / 130.0 + 1.0).sin() - 11.0 * (x / 47.0).sin(),
        )
    });
    cr.polyline(ridge.chain([(half_width, 0.0), (-half_width, 0.0)]));
    cr.fill_with(Color::hex(0x302a52).faded(0.8));
}

/// They grow taller toward the sides, which leaves a clearing around the fire.
fn draw_pines(
    cr: &Context,
    half_width: f64,
    foot: f64,
    size: f64,
    color: Color,
    chance: &mut Chance,
) {
    let mut x = -half_width;
    while x < half_width + 40.0 {
        let height = size * (70.0 + 45.0 * scatter(chance) + (x.abs() * 0.26).min(150.0));
        if x.abs() > 250.0 * size * size {
            for (top, bottom, spread) in [(1.0, 0.62, 0.13), (0.8, 0.36, 0.2), (0.55, -0.08, 0.3)] {
                let base = foot - height * bottom;
                cr.polyline([
                    (x, foot - height * top),
                    (x + height * spread, base),
                    (x - height * spread, base),
                ]);
            }
            cr.fill_with(color);
        }
        x += size * (28.0 + 36.0 * scatter(chance));
    }
}

fn draw_glow(cr: &Context, (x, y): (f64, f64), (across, down): (f64, f64), opacity: f64) {
    cr.scoped(|| {
        cr.translate(x, y);
        cr.scale(across, down);
        let glow = cairo::RadialGradient::new(0.0, 0.0, 0.0, 0.0, 0.0, 1.0);
        for (offset, share) in [(0.0, 1.0), (0.45, 0.35), (1.0, 0.0)] {
            glow.add_color_stop_rgba(offset, FLAME.red, FLAME.green, FLAME.blue, opacity * share);
        }
        cr.set_source(&glow).and_then(|()| cr.paint()).ok();
    });
}

fn draw_things(cr: &Context) {
    for (color, outline) in [
        // The tent, its lit side and its door.
        (0x7d4a45, "M-232 -12L-196 -88L-138 -94L-170 -6Z"),
        (0xd98e5a, "M-174 -6L-138 -94L-92 -10Z"),
        (0x33202c, "M-151 -7L-137 -66L-116 -9Z"),
        (0xf0b077, "M-137 -66L-116 -9L-104 -16Z"),
        (0xc9242f, "M-138 -112l20 6l-20 6Z"),
        (0x33202c, "M-139.5 -113h2v21h-2Z"),
        // A log to sit on, a sword in the ground and a shield.
        (0x5b3a2e, "M96 -24h74a10 10 0 0 1 0 20h-74Z"),
        (0xd9a066, "M96 -24a7 10 0 0 0 0 20a7 10 0 0 0 0 -20Z"),
        (0xc6cede, "M199 -58h7v46l-3.5 8l-3.5 -8Z"),
        (
            0xe0b04f,
            "M190 -63h25v5h-25ZM200.5 -78h4v15h-4ZM202.5 -86a4.5 4.5 0 0 0 0 9a4.5 4.5 0 0 0 0 -9Z",
        ),
        (
            0xc6cede,
            "M138 -40l18 -5l18 5c0 22 -6 33 -18 41c-12 -8 -18 -19 -18 -41Z",
        ),
        (
            0x3a6ea5,
            "M141.5 -37.5l14.5 -4l14.5 4c-0.5 18 -5 27 -14.5 34c-9.5 -7 -14 -16 -14.5 -34Z",
        ),
        // The fire, from the outside in, and its logs.
        (
            0xe8562f,
            "M0 -6C-34 -6 -40 -36 -24 -58C-23 -48 -19 -45 -15 -44C-20 -68 -8 -86 6 -98C3 -78 22 -68 20 -50C25 -52 27 -57 27 -62C42 -38 32 -6 0 -6Z",
        ),
        (
            0xffa23e,
            "M0 -7C-22 -7 -27 -27 -17 -40C-15 -34 -11 -32 -8 -32C-11 -48 -4 -60 3 -68C4 -52 24 -44 21 -25C19 -14 11 -7 0 -7Z",
        ),
        (
            0xffe79a,
            "M0 -8C-14 -8 -14 -24 1 -40C3 -30 12 -27 11 -18C10 -12 6 -8 0 -8Z",
        ),
        (
            0x4a2d25,
            "M-38 -15a5.5 5.5 0 0 1 3 -10l72 20a5.5 5.5 0 0 1 -3 10Z",
        ),
        (
            0x6e4331,
            "M38 -15a5.5 5.5 0 0 0 -3 -10l-72 20a5.5 5.5 0 0 0 3 10Z",
        ),
    ] {
        art::path(cr, outline);
        cr.fill_with(Color::hex(color));
    }
    for (x, y, radius) in [
        (-20.0, -84.0, 1.8),
        (24.0, -92.0, 1.4),
        (-6.0, -110.0, 1.2),
        (36.0, -76.0, 1.0),
    ] {
        cr.circle((x, y), radius);
    }
    cr.fill_with(Color::GOLD);
}
