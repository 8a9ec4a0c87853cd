//! The pictures in the rules.

use cairo::Context;

use super::paint::{self, DICE, Format, boxes};
use crate::games::qwixx::model::BoxFace;
use crate::games::qwixx::rules::{Layout, Mark, Row, Step};
use crate::ui::Picture;
use crate::ui::paint::{Brush, Rect};

pub fn all() -> Vec<Picture> {
    vec![
        Picture {
            section: 0,
            caption: tr!("Red 3 and 5 are crossed, so 2 and 4 are lost for good"),
            draw: |cr| draw_row(cr, 34.0, |_| Mark::Open),
        },
        Picture {
            section: 1,
            caption: tr!(
                "The white dice offer the 7. A white die and the red one offer the 9 or the 10."
            ),
            draw: turn,
        },
    ]
}

fn turn(cr: &Context) {
    for (place, (color, face)) in DICE.into_iter().zip([3, 4, 6, 1, 2, 5]).enumerate() {
        paint::draw_outlined_die(
            cr,
            Rect::new(44.0 + 52.0 * place as f64, 0.0, 52.0, 52.0),
            face,
            color,
        );
    }
    draw_row(cr, 60.0, |number| match number {
        7 => Mark::Offered(Step::White),
        9 | 10 => Mark::Offered(Step::Color),
        _ => Mark::Open,
    });
}

/// The red row with 3 and 5 crossed. `later` gives the marks to their right.
fn draw_row(cr: &Context, top: f64, later: fn(u8) -> Mark) {
    cr.rounded(Rect::new(0.0, top, 400.0, 44.0), 8.0);
    cr.fill_with(paint::band_color(Row::Red));
    for (place, square) in Layout::Classic.squares(Row::Red).enumerate() {
        let mark = match square.number() {
            3 | 5 => Mark::Crossed,
            2 | 4 => Mark::Lost,
            number => later(number),
        };
        let face = BoxFace {
            skipped: 0,
            cost: None,
            mark,
            is_fresh: false,
            is_inviting: false,
            advice: None,
        };
        boxes::draw(
            cr,
            Rect::new(7.5 + 35.0 * place as f64, top + 2.0, 35.0, 40.0),
            square,
            face,
            1.0,
            (Layout::Classic, Format::Wide),
        );
    }
}
