//! The pictures of a review, for the window's own background.

use cairo::Context;

use crate::games::qwixx::rules::MAX_PLAYERS;
use crate::i18n::numbers::{percent, whole};
use crate::ui::paint::chart::ACCENT;
use crate::ui::paint::{Brush, Color, Rect};

const LABEL_HEIGHT: f64 = 12.0;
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
    let tallest = (first..=last).map(count).fold(1.0, f64::max);
    let plot = Rect {
        y: within.y + 26.0,
        height: within.height - 26.0 - LABEL_HEIGHT * 1.6,
        ..within
    };
    let width = 1.0 / f64::from(last - first + 1);
    for bar in first..=last {
        let (left, height) = (f64::from(bar - first) * width, count(bar) / tallest);
        cr.rounded(
            plot.part(left + width * 0.06, 1.0 - height, width * 0.88, height),
            3.0,
        );
        cr.fill_with(ink.faded(0.25));
        if bar % 4 == 0 && bar > first {
            let below = (plot.at(left, 0.0).0, plot.bottom() + LABEL_HEIGHT);
            cr.text(
                &whole(bar * BAR_POINTS),
                Rect::around(below, 36.0, LABEL_HEIGHT),
                ink.faded(0.8),
            );
        }
    }
    cr.polyline([plot.at(0.0, 1.0), plot.at(1.0, 1.0)]);
    cr.stroke_with(ink.faded(0.3), 1.0);
    let (x, _) = plot.at(
        (f64::from(score) / f64::from(BAR_POINTS) - f64::from(first)) * width,
        0.0,
    );
    cr.polyline([(x, within.y + 10.0), (x, plot.bottom())]);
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
    let plot = Rect::new(
        within.x + 44.0,
        within.y + 8.0,
        within.width - 56.0,
        within.height - 12.0 - LABEL_HEIGHT * 1.6,
    );
    for level in [0.0, 0.5, 1.0] {
        let (left, right) = (plot.at(0.0, 1.0 - level), plot.at(1.0, 1.0 - level));
        cr.polyline([left, right]);
        cr.stroke_with(ink.faded(0.15), 1.0);
        cr.text(
            &percent(level, 0),
            Rect::around((within.x + 20.0, left.1), 38.0, LABEL_HEIGHT),
            ink.faded(0.8),
        );
    }
    let across = |turn: usize| turn as f64 / (chances.len().max(2) - 1) as f64;
    for turn in (0..chances.len()).step_by(5) {
        let below = (
            plot.at(across(turn), 0.0).0,
            plot.bottom() + LABEL_HEIGHT * 1.1,
        );
        cr.text(
            &whole(turn),
            Rect::around(below, 24.0, LABEL_HEIGHT),
            ink.faded(0.8),
        );
    }
    for seat in (0..players).rev() {
        let points = chances
            .iter()
            .enumerate()
            .map(|(turn, chances)| plot.at(across(turn), 1.0 - chances[seat]));
        draw_line(cr, points, seat);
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
