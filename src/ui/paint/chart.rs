//! Small charts for the window's own background, in light and dark alike.

use cairo::Context;

use super::{Brush, Color, Rect};

pub const ACCENT: Color = Color::hex(0x3584e4);
const LABEL_HEIGHT: f64 = 18.0;

/// Labeled bars, with a dashed line at the height that they were expected to have.
pub fn draw_bars(cr: &Context, within: Rect, bars: &[(String, f64)], expected: f64, ink: Color) {
    draw_bars_against(cr, within, bars, &vec![expected; bars.len()], ink);
}

/// Like `draw_bars`, where each bar has an expected height of its own.
pub fn draw_bars_against(
    cr: &Context,
    within: Rect,
    bars: &[(String, f64)],
    expected: &[f64],
    ink: Color,
) {
    let plot = Rect {
        height: within.height - LABEL_HEIGHT,
        ..within
    };
    let tallest = bars
        .iter()
        .map(|bar| bar.1)
        .chain(expected.iter().copied())
        .fold(f64::MIN_POSITIVE, f64::max)
        * 1.05;
    let share = 1.0 / bars.len() as f64;
    for (index, (label, value)) in bars.iter().enumerate() {
        let height = value / tallest;
        let bar = plot.part(
            (index as f64 + 0.14) * share,
            1.0 - height,
            share * 0.72,
            height,
        );
        cr.rounded(bar, 4.0);
        cr.fill_with(ACCENT);
        let below = (bar.center().0, plot.bottom() + LABEL_HEIGHT * 0.6);
        cr.text(
            label,
            Rect::around(below, plot.width * share * 0.9, 12.0),
            ink.faded(0.8),
        );
    }
    let steps = expected.iter().enumerate().flat_map(|(index, height)| {
        [index, index + 1].map(|edge| plot.at(edge as f64 * share, 1.0 - height / tallest))
    });
    draw_dashed(cr, steps, ink);
}

/// A solid line for what happened beside a dashed one for what was expected, on one scale.
pub fn draw_lines(cr: &Context, within: Rect, points: &[(f64, f64)], ink: Color) {
    let values = || {
        points
            .iter()
            .flat_map(|(actual, expected)| [*actual, *expected])
    };
    let (low, high) = (
        values().fold(f64::MAX, f64::min),
        values().fold(f64::MIN, f64::max),
    );
    let plot = within.inset(4.0);
    let place = |index: usize, value: f64| {
        let height = if high > low {
            (value - low) / (high - low)
        } else {
            0.5
        };
        plot.at(
            index as f64 / (points.len().max(2) - 1) as f64,
            1.0 - height,
        )
    };
    let actual = || {
        points
            .iter()
            .enumerate()
            .map(|(index, point)| place(index, point.0))
    };
    let Some(latest) = actual().next_back() else {
        return;
    };
    cr.polyline(actual().chain([(latest.0, within.bottom()), (plot.x, within.bottom())]));
    cr.fill_shaded(within, ACCENT.faded(0.3), ACCENT.faded(0.0));
    draw_dashed(
        cr,
        points
            .iter()
            .enumerate()
            .map(|(index, point)| place(index, point.1)),
        ink,
    );
    cr.polyline(actual());
    cr.stroke_with(ACCENT, 2.0);
    cr.circle(latest, 3.5);
    cr.fill_with(ACCENT);
}

pub fn draw_dashed(cr: &Context, points: impl IntoIterator<Item = (f64, f64)>, ink: Color) {
    cr.scoped(|| {
        cr.set_dash(&[4.0, 5.0], 0.0);
        cr.polyline(points);
        cr.stroke_with(ink.faded(0.8), 1.5);
    });
}
