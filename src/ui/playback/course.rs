//! The chart of how a past game stood, which lies over the line of its steps.

use cairo::Context;

use crate::ui::paint::chart::Plot;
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
        let area = Rect::new(
            within.x + SCALE_MARGIN,
            within.y + LABEL_HEIGHT,
            within.width - 2.0 * SCALE_MARGIN,
            within.height - LABEL_HEIGHT - 5.0,
        );
        let plot = Plot::new(cr, area, self.stands.iter().copied(), ink);
        let mut points = plot.points(self.stands.iter().copied());
        if is_mirrored {
            points
                .iter_mut()
                .for_each(|(x, _)| *x = area.x + area.right() - *x);
        }
        plot.draw_shaded_line(&points, within.bottom());
        for center in self
            .mistakes
            .iter()
            .filter_map(|step| points.get(step - 1).or(points.last()))
        {
            cr.circle(*center, 4.5);
            cr.fill_with(ink);
            cr.circle(*center, 3.5);
            cr.fill_with(MISTAKE);
        }
    }
}
