//! The chart of how a past game stood, which lies over the line of its steps.

use cairo::Context;

use crate::ui::paint::chart::ACCENT;
use crate::ui::paint::{Brush, Color, Rect};

/// From the ends of a scale to the middle of its slider when that is at an end.
const SCALE_MARGIN: f64 = 12.0;
/// The room for the figure of the step on show, which lies over the chart.
const LABEL_HEIGHT: f64 = 20.0;
const MISTAKE: Color = Color::hex(0xe01b24);

#[derive(Clone)]
pub struct Course {
    /// One for each step.
    pub stands: Vec<f64>,
    /// The steps that have one, from 1.
    pub mistakes: Vec<usize>,
}

impl Course {
    pub fn draw(&self, cr: &Context, within: Rect, is_mirrored: bool, ink: Color) {
        let stands = self.stands.iter().copied();
        let (low, high) = (
            stands.clone().fold(f64::MAX, f64::min),
            stands.fold(f64::MIN, f64::max),
        );
        let plot = Rect::new(
            within.x + SCALE_MARGIN,
            within.y + LABEL_HEIGHT,
            within.width - 2.0 * SCALE_MARGIN,
            within.height - LABEL_HEIGHT - 5.0,
        );
        let point = |index: usize| {
            let across = index as f64 / (self.stands.len().max(2) - 1) as f64;
            let height = if high > low {
                (self.stands[index] - low) / (high - low)
            } else {
                1.0
            };
            plot.at(
                if is_mirrored { 1.0 - across } else { across },
                1.0 - height,
            )
        };
        let Some(last) = self.stands.len().checked_sub(1) else {
            return;
        };
        let feet = [last, 0].map(|index| (point(index).0, within.bottom()));
        cr.polyline((0..=last).map(point).chain(feet));
        cr.fill_shaded(within, ACCENT.faded(0.3), ACCENT.faded(0.04));
        cr.polyline((0..=last).map(point));
        cr.stroke_with(ACCENT, 2.0);
        for step in &self.mistakes {
            let center = point((step - 1).min(last));
            cr.circle(center, 4.5);
            cr.fill_with(ink);
            cr.circle(center, 3.5);
            cr.fill_with(MISTAKE);
        }
    }
}
