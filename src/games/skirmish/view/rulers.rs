//! The names of the columns and rows, which stay in view while a large grid scrolls.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::field::FieldView;
use super::paint::floor::{self, RIM};
use crate::ui::BoundView;
use crate::ui::paint::{Brush, Color, Rect};
use crate::ui::widgets::Pose;

impl FieldView {
    pub(super) fn lay_rulers(&self) {
        let (imp, size) = (self.imp(), self.model().size());
        let length = f64::from(size);
        imp.board
            .put(&*imp.columns, Rect::new(RIM, 0.0, length, RIM));
        imp.board.put(&*imp.rows, Rect::new(0.0, RIM, RIM, length));
        self.pin_rulers();
    }

    pub(super) fn pin_rulers(&self) {
        let (imp, size) = (self.imp(), self.model().size());
        let [x, y] =
            [imp.scroller.hadjustment(), imp.scroller.vadjustment()].map(|scroll| scroll.value());
        for (ruler, x, y) in [(&imp.columns, 0.0, y), (&imp.rows, x, 0.0)] {
            let covers_squares = x + y > 0.0;
            ruler.set_pose(Pose { x, y, ..Pose::REST });
            ruler.paint_variant(
                u32::from(size) * 2 + u32::from(covers_squares),
                move |cr, area, _| {
                    if covers_squares {
                        cr.rounded(area, 0.0);
                        cr.fill_with(Color::INK.faded(0.9));
                    }
                    floor::draw_ruler(cr, area, size);
                },
            );
        }
    }
}
