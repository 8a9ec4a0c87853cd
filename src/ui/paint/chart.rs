//! Small charts for the window's own background, in light and dark alike.

use cairo::Context;

use super::{Brush, Color, Rect};

pub const ACCENT: Color = Color::hex(0x3584e4);
pub const LABEL_HEIGHT: f64 = 12.0;

/// The place where a chart's values are drawn, with its vertical scale. Positions across it run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Plot<'a> {
    cr: &'a Context,
    pub area: Rect,
    low: f64,
    high: f64,
    /// The color of the window's text.
    ink: Color,
}

impl<'a> Plot<'a> {
    /// The scale runs from the least of the values to the greatest.
    pub fn new(
        cr: &'a Context,
        area: Rect,
        values: impl IntoIterator<Item = f64>,
        ink: Color,
    ) -> Self {
        let widen = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
        let (low, high) = values.into_iter().fold((f64::MAX, f64::MIN), widen);
        Self {
            cr,
            area,
            low,
            high,
            ink,
        }
    }

    pub fn at(&self, across: f64, value: f64) -> (f64, f64) {
        let range = self.high - self.low;
        self.area.at(
            across,
            if range > 0.0 {
                (self.high - value) / range
            } else {
                0.5
            },
        )
    }

    /// The values at even steps from one end to the other.
    pub fn points(&self, values: impl ExactSizeIterator<Item = f64>) -> Vec<(f64, f64)> {
        let steps = (values.len().max(2) - 1) as f64;
        let point = |(index, value)| self.at(index as f64 / steps, value);
        values.enumerate().map(point).collect()
    }

    /// A line with a shade under it, down to `bottom`.
    pub fn draw_shaded_line(&self, points: &[(f64, f64)], bottom: f64) {
        let Some((first, last)) = points.first().zip(points.last()) else {
            return;
        };
        let (cr, feet) = (self.cr, [(last.0, bottom), (first.0, bottom)]);
        cr.polyline(points.iter().copied().chain(feet));
        cr.fill_shaded(self.area, ACCENT.faded(0.3), ACCENT.faded(0.03));
        cr.polyline(points.iter().copied());
        cr.stroke_with(ACCENT, 2.0);
    }

    pub fn draw_dashed(&self, points: impl IntoIterator<Item = (f64, f64)>) {
        self.cr.scoped(|| {
            self.cr.set_dash(&[4.0, 5.0], 0.0);
            self.cr.polyline(points);
            self.cr.stroke_with(self.ink.faded(0.8), 1.5);
        });
    }

    /// Bars of equal width that fill the plot. `color` gets a bar's place.
    pub fn draw_bars(&self, values: &[f64], color: impl Fn(usize) -> Color) {
        let share = 1.0 / values.len() as f64;
        let width = self.area.width * share * 0.8;
        for (place, value) in values.iter().enumerate() {
            let (left, top) = self.at((place as f64 + 0.1) * share, *value);
            self.cr
                .rounded(Rect::new(left, top, width, self.area.bottom() - top), 3.0);
            self.cr.fill_with(color(place));
        }
    }

    /// A faint line across the plot.
    pub fn draw_level(&self, value: f64) {
        self.cr
            .polyline([0.0, 1.0].map(|across| self.at(across, value)));
        self.cr.stroke_with(self.ink.faded(0.2), 1.0);
    }

    /// A label of the vertical axis, in a margin of this width.
    pub fn label_left(&self, value: f64, text: &str, width: f64) {
        let (left, y) = self.at(0.0, value);
        self.label((left - 4.0 - width / 2.0, y), text, width);
    }

    /// A label of the horizontal axis. It needs one and a half times `LABEL_HEIGHT` under the plot.
    pub fn label_below(&self, across: f64, text: &str, width: f64) {
        let (x, bottom) = self.area.at(across, 1.0);
        self.label((x, bottom + LABEL_HEIGHT), text, width);
    }

    fn label(&self, center: (f64, f64), text: &str, width: f64) {
        self.cr.text(
            text,
            Rect::around(center, width, LABEL_HEIGHT),
            self.ink.faded(0.8),
        );
    }
}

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
    let area = Rect {
        height: within.height - 1.5 * LABEL_HEIGHT,
        ..within
    };
    let heights = Vec::from_iter(bars.iter().map(|(_, height)| *height));
    let tallest = heights
        .iter()
        .chain(expected)
        .copied()
        .fold(f64::MIN_POSITIVE, f64::max);
    let (plot, share) = (
        Plot::new(cr, area, [0.0, tallest * 1.05], ink),
        1.0 / bars.len() as f64,
    );
    plot.draw_bars(&heights, |_| ACCENT);
    for (place, (label, _)) in bars.iter().enumerate() {
        plot.label_below(
            (place as f64 + 0.5) * share,
            label,
            area.width * share * 0.9,
        );
    }
    plot.draw_dashed(expected.iter().enumerate().flat_map(|(place, height)| {
        [place, place + 1].map(|edge| plot.at(edge as f64 * share, *height))
    }));
}

/// A solid line for what happened beside a dashed one for what was expected, on one scale.
pub fn draw_lines(cr: &Context, within: Rect, points: &[(f64, f64)], ink: Color) {
    let values = points
        .iter()
        .flat_map(|(actual, expected)| [*actual, *expected]);
    let plot = Plot::new(cr, within.inset(4.0), values, ink);
    let actual = plot.points(points.iter().map(|(actual, _)| *actual));
    plot.draw_dashed(plot.points(points.iter().map(|(_, expected)| *expected)));
    plot.draw_shaded_line(&actual, within.bottom());
    if let Some(latest) = actual.last() {
        cr.circle(*latest, 3.5);
        cr.fill_with(ACCENT);
    }
}
