use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::Context;

use super::{Color, Rect, text};

/// Short words for Cairo's common steps. Its errors stick to the context and only blank the
/// picture, so these do not return them.
pub trait Brush {
    fn rounded(&self, rect: Rect, radius: f64);
    fn circle(&self, center: (f64, f64), radius: f64);
    fn polyline(&self, points: impl IntoIterator<Item = (f64, f64)>);
    /// A star or a toothed ring, with a point at the top.
    fn star(&self, center: (f64, f64), points: u8, radii: [f64; 2]);
    fn fill_with(&self, color: Color);
    /// Fills with a gradient from the top of `span` to its bottom.
    fn fill_shaded(&self, span: Rect, top: Color, bottom: Color);
    fn stroke_with(&self, color: Color, width: f64);
    /// A soft shadow that reaches `blur` beyond a rounded rectangle.
    fn shadow(&self, rect: Rect, radius: f64, blur: f64, opacity: f64);
    /// Bold text, centered and as large as fits, so that no translation is clipped.
    fn text(&self, text: &str, within: Rect, color: Color);
    /// Like `text`, but from the left edge.
    fn text_from_left(&self, text: &str, within: Rect, color: Color);
    /// Undoes the transforms, clips and dashes of `draw` afterward.
    fn scoped(&self, draw: impl FnOnce());
    /// Runs `draw` in a square design with this side, scaled to fit.
    fn in_design(&self, within: Rect, side: f64, draw: impl FnOnce());
}

impl Brush for Context {
    fn star(&self, (x, y): (f64, f64), points: u8, [outer, inner]: [f64; 2]) {
        self.polyline((0..2 * points).map(|corner| {
            let (sin, cos) = (f64::from(corner) * TAU / 2.0 / f64::from(points)).sin_cos();
            let radius = if corner % 2 == 0 { outer } else { inner };
            (x + radius * sin, y - radius * cos)
        }));
        self.close_path();
    }

    fn in_design(&self, within: Rect, side: f64, draw: impl FnOnce()) {
        let square = within.fit(1.0, 1.0);
        if square.width > 0.0 {
            self.scoped(|| {
                self.translate(square.x, square.y);
                self.scale(square.width / side, square.height / side);
                draw();
            });
        }
    }

    fn rounded(&self, rect: Rect, radius: f64) {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0);
        let inner = rect.inset(radius);
        self.new_sub_path();
        for (turn, (across, down)) in [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]
            .into_iter()
            .enumerate()
        {
            let ((x, y), start) = (inner.at(across, down), turn as f64 * FRAC_PI_2);
            self.arc(x, y, radius, start, start + FRAC_PI_2);
        }
        self.close_path();
    }

    fn circle(&self, (x, y): (f64, f64), radius: f64) {
        self.new_sub_path();
        self.arc(x, y, radius, 0.0, TAU);
        self.close_path();
    }

    fn polyline(&self, points: impl IntoIterator<Item = (f64, f64)>) {
        self.new_sub_path();
        points.into_iter().for_each(|(x, y)| self.line_to(x, y));
    }

    fn fill_with(&self, color: Color) {
        set_color(self, color);
        let _ = self.fill();
    }

    fn fill_shaded(&self, span: Rect, top: Color, bottom: Color) {
        let gradient = cairo::LinearGradient::new(0.0, span.y, 0.0, span.bottom());
        for (offset, color) in [(0.0, top), (1.0, bottom)] {
            gradient.add_color_stop_rgba(offset, color.red, color.green, color.blue, color.alpha);
        }
        let _ = self.set_source(&gradient).and_then(|()| self.fill());
    }

    fn stroke_with(&self, color: Color, width: f64) {
        set_color(self, color);
        self.set_line_width(width);
        self.set_line_cap(cairo::LineCap::Round);
        self.set_line_join(cairo::LineJoin::Round);
        let _ = self.stroke();
    }

    fn shadow(&self, rect: Rect, radius: f64, blur: f64, opacity: f64) {
        const LAYERS: u8 = 5;
        for layer in 1..=LAYERS {
            let spread = blur * f64::from(layer) / f64::from(LAYERS);
            self.rounded(rect.inset(-spread), radius + spread);
            self.fill_with(Color::BLACK.faded(opacity / f64::from(LAYERS)));
        }
    }

    fn text(&self, text: &str, within: Rect, color: Color) {
        set_color(self, color);
        text::show(self, text, within, 0.5);
    }

    fn text_from_left(&self, text: &str, within: Rect, color: Color) {
        set_color(self, color);
        text::show(self, text, within, 0.0);
    }

    fn scoped(&self, draw: impl FnOnce()) {
        let _ = self.save();
        draw();
        let _ = self.restore();
    }
}

fn set_color(cr: &Context, color: Color) {
    cr.set_source_rgba(color.red, color.green, color.blue, color.alpha);
}
