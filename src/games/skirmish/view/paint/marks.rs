//! What is drawn over the grid: the way of a walk, and the result of a roll.

use cairo::Context;

use crate::games::skirmish::rules::{Path, Square};
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect};

/// The smallest rectangle of squares that holds the path.
pub fn bounds(path: &Path) -> Rect {
    let span = |axis: fn(&Square) -> u8| {
        let (least, most) = path
            .squares()
            .iter()
            .map(axis)
            .fold((u8::MAX, 0), |(least, most), at| {
                (at.min(least), at.max(most))
            });
        (f64::from(least), f64::from(most - least + 1))
    };
    let ((x, width), (y, height)) = (span(|square| square.0), span(|square| square.1));
    Rect::new(x, y, width, height)
}

/// Fills `within` with the path's bounds. One that the player chose is bolder, and gives its steps.
pub fn draw_trail(cr: &Context, within: Rect, path: &Path, is_chosen: bool) {
    let bounds = bounds(path);
    cr.scale(within.width / bounds.width, within.height / bounds.height);
    cr.translate(0.5 - bounds.x, 0.5 - bounds.y);
    let middle = |square: &Square| (f64::from(square.0), f64::from(square.1));
    let end = middle(&path.end());
    cr.polyline(path.squares().iter().map(middle));
    if is_chosen {
        cr.stroke_with(Color::GOLD, 0.12);
        cr.circle(end, 0.3);
        cr.fill_with(Color::GOLD);
        cr.text(
            &whole(path.steps()),
            Rect::around(end, 0.4, 0.4),
            Color::INK,
        );
    } else {
        cr.set_dash(&[0.0, 0.2], 0.0);
        cr.stroke_with(Color::GOLD.faded(0.85), 0.09);
        cr.set_dash(&[], 0.0);
        cr.circle(end, 0.2);
        cr.stroke_with(Color::GOLD, 0.06);
    }
}

/// A twenty-sided die with its face, and what came of it.
pub fn draw_verdict(cr: &Context, within: Rect, d20: u8, text: &str, worked: bool) {
    let height = within.height;
    let width = (height * (1.3 + 0.27 * text.chars().count() as f64)).min(within.width);
    let whole_mark = Rect::around(within.center(), width, height);
    let plate = whole_mark.inset(height * 0.14);
    cr.shadow(plate, height / 2.0, height * 0.12, 0.5);
    cr.rounded(plate, height / 2.0);
    cr.fill_with(if worked { Color::RED } else { Color::INK });
    let words = Rect::new(
        whole_mark.x + height * 0.98,
        plate.y + height * 0.13,
        width - height * 1.28,
        height * 0.46,
    );
    cr.text(text, words, Color::WHITE);

    let center = (whole_mark.x + height / 2.0, within.center().1);
    let corner = |number: u8, radius: f64| {
        let (sin, cos) = (f64::from(number) * 60.0).to_radians().sin_cos();
        (
            center.0 + sin * radius * height,
            center.1 - cos * radius * height,
        )
    };
    let body = if d20 == 20 { Color::GOLD } else { Color::IVORY };
    for facet in 0..6 {
        cr.polyline([center, corner(facet, 0.49), corner(facet + 1, 0.49)]);
        cr.fill_with(body.darker([0.12, 0.24, 0.34, 0.28, 0.16, 0.06][usize::from(facet)]));
    }
    cr.polyline([0, 2, 4].map(|number| corner(number, 0.47)));
    cr.fill_with(body);
    cr.text(
        &whole(d20),
        Rect::around(center, height * 0.48, height * 0.4),
        Color::INK,
    );
}
