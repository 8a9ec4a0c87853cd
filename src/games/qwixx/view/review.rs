//! The dialog that splits a solo score into luck and skill.

use adw::prelude::*;

use super::paint::{DICE, die_look};
use crate::games::qwixx::coach::{Mistake, Review};
use crate::games::qwixx::text::choice_name;
use crate::i18n::numbers::{decimal, signed_decimal};
use crate::ui::Ui;
use crate::ui::paint::{Brush, Color, Rect, die};
use crate::ui::widgets::Canvas;

const MISTAKES_LISTED: usize = 8;

pub fn show_review(parent: &impl IsA<gtk::Widget>, review: &Review) {
    let ui = Ui::load("qwixx/review");
    let (start, lucky, score) = (
        review.start,
        review.start + review.luck,
        f64::from(review.score),
    );
    let range = (lucky.min(score).min(0.0), start.max(lucky));
    let figures = gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal);
    for (id, figure, span, color) in [
        (
            "start",
            decimal(start, 1),
            (0.0, start),
            Color::hex(0x9a9996),
        ),
        (
            "luck",
            signed_decimal(review.luck, 1),
            (start, lucky),
            Color::hex(0xe5a50a),
        ),
        (
            "mistakes",
            decimal(-review.lost_to_mistakes(), 1),
            (lucky, score),
            Color::hex(0xe01b24),
        ),
        (
            "score",
            crate::i18n::numbers::whole(review.score),
            (0.0, score),
            Color::hex(0x3584e4),
        ),
    ] {
        let row: adw::ActionRow = ui.get(id);
        row.add_suffix(&bar(span, range, color));
        row.add_suffix(&figure_label(&figure, &figures));
    }
    let list: adw::PreferencesGroup = ui.get("costliest");
    review
        .mistakes
        .iter()
        .take(MISTAKES_LISTED)
        .for_each(|mistake| list.add(&mistake_row(mistake, &figures)));
    list.set_description(Some(&match review.mistakes.len() {
        0 => tr!("None: every choice was perfect"),
        count => trn!(
            "{n} choice could have been better",
            "{n} choices could have been better",
            count
        ),
    }));
    ui.get::<adw::Dialog>("dialog").present(Some(parent));
}

/// The figures of a group are equally wide, so that the pictures beside them line up.
fn figure_label(figure: &str, group: &gtk::SizeGroup) -> gtk::Label {
    let label = gtk::Label::builder()
        .label(figure)
        .width_chars(5)
        .xalign(1.0)
        .css_classes(["heading", "numeric"])
        .build();
    group.add_widget(&label);
    label
}

/// One step of a waterfall chart.
fn bar((from, to): (f64, f64), (lowest, highest): (f64, f64), color: Color) -> Canvas {
    let canvas = Canvas::decoration();
    canvas.set_size_request(110, 16);
    canvas.set_valign(gtk::Align::Center);
    canvas.paint(move |cr, area, text| {
        let share = |points: f64| points / (highest - lowest);
        cr.rounded(area, 4.0);
        cr.fill_with(text.faded(0.07));
        cr.rounded(
            area.part(
                share(from.min(to) - lowest),
                0.0,
                share((to - from).abs()),
                1.0,
            ),
            4.0,
        );
        cr.fill_with(color);
    });
    canvas
}

fn mistake_row(mistake: &Mistake, figures: &gtk::SizeGroup) -> adw::ActionRow {
    let [made, best] =
        [mistake.made, mistake.best].map(|choice| choice_name(&mistake.board, choice));
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .title(tr!(
            // Translators: {choice} is a move, such as "Red 7" or "Pass White".
            "Turn {turn}: {choice}",
            turn = mistake.turn,
            choice = made
        ))
        .subtitle(tr!("Better: {choice}", choice = best))
        .build();
    let (dice, faces) = (
        Canvas::decoration(),
        mistake.board.dice().unwrap_or_default().faces(),
    );
    dice.set_size_request(110, 18);
    dice.set_valign(gtk::Align::Center);
    dice.paint(move |cr, area, _| {
        for (place, (row, face)) in (0..).zip(DICE.into_iter().zip(faces)) {
            let within: Rect = area
                .part(f64::from(place) / 6.0, 0.0, 1.0 / 6.0, 1.0)
                .fit(1.0, 1.0);
            if let Some(face) = face {
                cr.rounded(within.inset(0.5), 4.0);
                cr.fill_with(Color::INK.faded(0.4));
                die::draw_flat(cr, within.inset(1.2), face, die_look(row));
            }
        }
    });
    row.add_suffix(&dice);
    row.add_suffix(&figure_label(&decimal(-mistake.cost, 1), figures));
    row
}
