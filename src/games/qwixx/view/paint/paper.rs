//! The printed sheet, and the figures that are written on it.

use cairo::Context;

use super::{Format, band_color, contrast_color, draw_cross, print_color, shape, star};
use crate::engine::Player;
use crate::games::qwixx::rules::{BOXES, Layout, PENALTY_POINTS, Row, Rules, row_points};
use crate::i18n::numbers::whole;
use crate::ui::paint::die::{self, Look};
use crate::ui::paint::{Brush, Color, Rect, face, text};

const PENCIL: Color = Color::hex(0x5e5c64);
const SHADE: Color = Color::hex(0xece6d8);

/// What is printed beneath the boxes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub format: Format,
    pub layout: Layout,
    pub rules: Rules,
    pub closed: [bool; 4],
    /// A gold edge marks the sheet of a player who is to move, or who won.
    pub is_lit: bool,
}

pub fn draw(cr: &Context, within: Rect, print: Print) {
    let format = print.format;
    let (whole, paper) = (format.whole(), format.paper());
    let (margin, radius) = (paper.x, paper.x * 1.8);
    cr.scale(within.width / whole.width, within.height / whole.height);
    cr.shadow(
        paper.inset(margin * 0.2).shifted(0.0, margin * 0.25),
        radius,
        margin * 0.9,
        0.55,
    );
    if print.is_lit {
        cr.rounded(paper.inset(margin * -0.6), radius * 1.3);
        cr.fill_with(Color::GOLD);
    }
    cr.rounded(paper, radius);
    cr.fill_shaded(paper, Color::IVORY.lighter(0.4), Color::IVORY.darker(0.02));
    for row in Row::ALL {
        let (band, emblem) = (format.band(row), format.emblem(row));
        let fill = |color: Row| {
            let fading = if print.closed[row.index()] { 0.62 } else { 0.0 };
            let color = band_color(color).mixed(Color::hex(0x9a9996), fading);
            cr.fill_shaded(band, color.lighter(0.08), color.darker(0.05));
        };
        cr.rounded(band, radius * 0.8);
        fill(row);
        let squares: Vec<_> = print.layout.squares(row).collect();
        for run in squares
            .chunk_by(|a, b| a.color() == b.color())
            .filter(|run| run[0].color() != row)
        {
            let first = format.square(run[0]);
            cr.rectangle(first.x, band.y, first.width * run.len() as f64, band.height);
            fill(run[0].color());
        }
        shape(row)(cr, emblem.at(0.53, 0.5), (emblem.width * 0.27).min(9.0));
        cr.fill_with(contrast_color(row));
    }
    if let Some(scale) = format.scale() {
        draw_scale(cr, scale, BOXES + usize::from(print.rules.has_locks()));
    }
}

fn draw_scale(cr: &Context, within: Rect, most_crosses: usize) {
    cr.rounded(within, 10.0);
    cr.fill_with(SHADE);
    let (labels, table) = (
        within.part(0.02, 0.0, 0.15, 1.0),
        within.part(0.18, 0.0, 0.81, 1.0),
    );
    let lines = |column: Rect, upper: &str, lower: &str| {
        cr.text(upper, column.part(0.0, 0.14, 1.0, 0.26), PENCIL);
        cr.text(lower, column.part(0.0, 0.58, 1.0, 0.28), Color::INK);
    };
    lines(
        labels,
        &trc!("score sheet", "Crosses"),
        &trc!("score sheet", "Points"),
    );
    let width = 1.0 / most_crosses as f64;
    for crosses in 1..=most_crosses {
        let column = table.part((crosses - 1) as f64 * width, 0.0, width, 1.0);
        lines(column, &whole(crosses), &whole(row_points(crosses)));
    }
    cr.polyline([within.at(0.025, 0.49), within.at(0.975, 0.49)]);
    cr.stroke_with(PENCIL.faded(0.3), 1.0);
}

/// What stands at the top of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub title: String,
    /// What stands in for a title that does not fit.
    pub name: String,
    pub is_rolling: bool,
    pub is_winner: bool,
    /// A computer is shown with its face.
    pub computer: Option<Player>,
    /// A short note at the right, or nothing.
    pub tag: String,
}

pub fn draw_heading(cr: &Context, within: Rect, heading: &Heading) {
    let mut badge = Rect {
        width: within.height,
        ..within
    };
    if let Some(computer) = &heading.computer {
        face::draw(cr, badge, computer);
        badge.x += badge.width * 1.1;
    }
    let has_badge = heading.is_rolling || heading.is_winner;
    if heading.is_rolling {
        die::draw_flat(
            cr,
            badge.inset(badge.width * 0.14),
            5,
            Look::new(Color::INK, Color::WHITE),
        );
    } else if heading.is_winner {
        cr.circle(badge.center(), badge.width * 0.44);
        cr.fill_with(Color::INK);
        star(cr, badge.center(), badge.width * 0.23);
        cr.fill_with(Color::GOLD);
    }
    let indent = badge.x
        + if has_badge {
            badge.width * 1.15
        } else {
            badge.width * 0.1
        };
    let mut line = Rect::new(
        indent,
        within.height * 0.19,
        within.width - indent,
        within.height * 0.62,
    );
    if !heading.tag.is_empty() {
        let width = within.height * 2.7;
        let tag = Rect {
            x: within.right() - width,
            width,
            ..within
        }
        .inset(within.height * 0.1);
        cr.rounded(tag, tag.height);
        cr.fill_with(SHADE);
        cr.text(&heading.tag, tag.part(0.1, 0.22, 0.8, 0.56), Color::INK);
        line.width -= width;
    }
    let fits = text::shortened(&heading.title, line) == heading.title;
    let title = if fits { &heading.title } else { &heading.name };
    cr.text_from_left(&text::shortened(title, line), line, Color::INK);
}

pub fn draw_pass_button(cr: &Context, within: Rect) {
    let pill = within.inset(within.height * 0.06);
    cr.rounded(pill, pill.height);
    cr.fill_with(Color::INK);
    cr.text(
        &tr!("Pass White"),
        pill.part(0.09, 0.25, 0.82, 0.5),
        Color::WHITE,
    );
}

pub fn draw_row_score(cr: &Context, within: Rect, row: Row, score: i32, format: Format) {
    let line = within.width * 0.045;
    cr.rounded(within.inset(line), within.width * 0.18);
    cr.fill_with(Color::WHITE);
    cr.rounded(within.inset(line), within.width * 0.18);
    cr.stroke_with(band_color(row), line);
    // Away from its row, a score needs the row's shape.
    let figure = if format == Format::Compact {
        shape(row)(cr, within.at(0.5, 0.27), within.height * 0.085);
        cr.fill_with(print_color(row));
        within.part(0.12, 0.44, 0.76, 0.42)
    } else {
        within.part(0.12, 0.27, 0.76, 0.46)
    };
    cr.text(&whole(score), figure, Color::INK);
}

pub fn draw_penalties(cr: &Context, within: Rect, taken: u8) {
    cr.rounded(within, within.height * 0.2);
    cr.fill_with(SHADE);
    let caption = match taken {
        0 => trc!("score sheet", "Penalties"),
        _ => tr!(
            "Penalties: {points}",
            points = -PENALTY_POINTS * i32::from(taken)
        ),
    };
    cr.text(&caption, within.part(0.05, 0.07, 0.9, 0.26), PENCIL);
}

pub fn draw_penalty(cr: &Context, within: Rect, place: u8, is_crossed: bool) {
    let tile = within.inset(within.height * 0.07).fit(1.1, 1.0);
    cr.rounded(tile, tile.height * 0.2);
    cr.fill_with(Color::WHITE);
    cr.rounded(tile, tile.height * 0.2);
    cr.stroke_with(PENCIL.faded(0.6), tile.height * 0.05);
    if is_crossed {
        draw_cross(cr, tile.inset(tile.height * -0.08), place.into(), 1.0);
    } else {
        cr.text(
            &whole(-PENALTY_POINTS),
            tile.part(0.12, 0.27, 0.76, 0.46),
            PENCIL.faded(0.6),
        );
    }
}

pub fn draw_total(cr: &Context, within: Rect, score: i32) {
    cr.rounded(within, within.height * 0.2);
    cr.fill_with(Color::INK);
    cr.text(
        &trc!("score sheet", "Total"),
        within.part(0.08, 0.07, 0.84, 0.26),
        Color::WHITE.faded(0.8),
    );
    cr.text(
        &whole(score),
        within.part(0.08, 0.35, 0.84, 0.58),
        Color::WHITE,
    );
}
