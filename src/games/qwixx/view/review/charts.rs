//! The pictures of a review, for the window's own background.

use cairo::Context;

use crate::games::qwixx::rules::MAX_PLAYERS;
use crate::i18n::numbers::{percent, whole};
use crate::ui::paint::chart::{ACCENT, LABEL_HEIGHT, Plot};
use crate::ui::paint::{Brush, Color, Rect};

/// How many points wide a bar of the spread is.
const BAR_POINTS: i32 = 10;
/// Each seat's color and dashes, so that color alone never tells two lines apart.
const LINES: [(u32, &[f64]); MAX_PLAYERS] = [
    (0x3584e4, &[]),
    (0xe66100, &[7.0, 6.0]),
    (0x26a269, &[0.1, 5.0]),
    (0xc061cb, &[9.0, 5.0, 0.1, 5.0]),
    (0x8b8e8f, &[2.5, 5.0]),
];

/// One step of a waterfall chart, on a scale from `lowest` to `highest`.
pub fn draw_step(
    cr: &Context,
    within: Rect,
    (from, to): (f64, f64),
    (lowest, highest): (f64, f64),
    color: Color,
    ink: Color,
) {
    let share = |points: f64| points / (highest - lowest);
    cr.rounded(within, 4.0);
    cr.fill_with(ink.faded(0.07));
    cr.rounded(
        within.part(
            share(from.min(to) - lowest),
            0.0,
            share((to - from).abs()),
            1.0,
        ),
        4.0,
    );
    cr.fill_with(color);
}

/// How often the coach gets each score, with a pin at the player's.
pub fn draw_spread(cr: &Context, within: Rect, spread: &[i32], score: i32, ink: Color) {
    let bar_of = |points: i32| points.div_euclid(BAR_POINTS);
    let bars = || spread.iter().chain([&score]).map(|points| bar_of(*points));
    let (first, last) = (bars().min().unwrap_or(0) - 1, bars().max().unwrap_or(0) + 1);
    let count = |bar| {
        spread
            .iter()
            .filter(|points| bar_of(**points) == bar)
            .count() as f64
    };
    let counts = Vec::from_iter((first..=last).map(count));
    let area = Rect {
        y: within.y + 26.0,
        height: within.height - 26.0 - LABEL_HEIGHT * 1.6,
        ..within
    };
    let plot = Plot::new(cr, area, counts.iter().copied().chain([0.0, 1.0]), ink);
    let across = |points: i32| {
        (f64::from(points) / f64::from(BAR_POINTS) - f64::from(first)) / counts.len() as f64
    };
    plot.draw_bars(&counts, |_| ink.faded(0.25));
    plot.draw_level(0.0);
    for points in (first + 1..=last)
        .filter(|bar| bar % 4 == 0)
        .map(|bar| bar * BAR_POINTS)
    {
        plot.label_below(across(points), &whole(points), 36.0);
    }
    let (x, bottom) = plot.at(across(score), 0.0);
    cr.polyline([(x, within.y + 10.0), (x, bottom)]);
    cr.stroke_with(ACCENT, 2.5);
    let pin = Rect::around(
        (
            x.max(within.x + 20.0).min(within.right() - 20.0),
            within.y + 11.0,
        ),
        40.0,
        22.0,
    );
    cr.rounded(pin, 11.0);
    cr.fill_with(ACCENT.darker(0.15));
    cr.text(&whole(score), pin.inset(4.5), Color::WHITE);
}

/// Each player's chance to win, turn by turn.
pub fn draw_chances(
    cr: &Context,
    within: Rect,
    chances: &[[f64; MAX_PLAYERS]],
    players: usize,
    ink: Color,
) {
    let area = Rect::new(
        within.x + 44.0,
        within.y + 8.0,
        within.width - 56.0,
        within.height - 12.0 - LABEL_HEIGHT * 1.6,
    );
    let plot = Plot::new(cr, area, [0.0, 1.0], ink);
    for level in [0.0, 0.5, 1.0] {
        plot.draw_level(level);
        plot.label_left(level, &percent(level, 0), 38.0);
    }
    for turn in (0..chances.len()).step_by(5) {
        plot.label_below(
            turn as f64 / (chances.len().max(2) - 1) as f64,
            &whole(turn),
            24.0,
        );
    }
    for seat in (0..players).rev() {
        draw_line(
            cr,
            plot.points(chances.iter().map(|chances| chances[seat])),
            seat,
        );
    }
}

pub fn draw_line(cr: &Context, points: impl IntoIterator<Item = (f64, f64)>, seat: usize) {
    let (color, dashes) = LINES[seat % MAX_PLAYERS];
    cr.scoped(|| {
        cr.set_dash(dashes, 0.0);
        cr.polyline(points);
        cr.stroke_with(Color::hex(color), 2.5);
    });
}
