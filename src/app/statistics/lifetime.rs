//! One game's part of the Statistics page.

use adw::prelude::*;

use super::fairness;
use super::model::Lifetime;
use crate::app::modes;
use crate::i18n::{numbers, translate};
use crate::ui::paint::{art, chart};
use crate::ui::widgets::{Canvas, Felt, Figure};
use crate::ui::{Ui, ViewExt};

pub fn group(lifetime: &Lifetime) -> gtk::Widget {
    let ui = Ui::load("lifetime");
    let found = modes::get(lifetime.mode);
    let key = found.game.key;
    ui.get::<gtk::Label>("title")
        .set_label(&found.heading.full_title());
    ui.get::<Felt>("felt").set_game(key);
    ui.get::<Canvas>("picture")
        .paint(move |cr, area, _| art::draw_tile(cr, key, area));
    for figure in &lifetime.figures {
        let widget = glib::Object::builder::<Figure>().property("caption", &figure.label);
        ui.get::<adw::WrapBox>("figures")
            .append(&widget.property("value", &figure.value).build());
    }
    for faces in &lifetime.dice {
        ui.get::<gtk::Box>("details").append(&dice_chart(faces));
    }
    ui.get("group")
}

fn dice_chart(faces: &[u64]) -> gtk::Widget {
    let ui = Ui::load("dice-chart");
    let rolls: u64 = faces.iter().sum();
    ui.get::<gtk::Label>("heading").set_label(&trn!(
        "{n} roll of a die with {sides} sides",
        "{n} rolls of a die with {sides} sides",
        rolls,
        sides = faces.len()
    ));
    ui.get::<gtk::Label>("verdict")
        .set_label(&fairness::verdict(faces));
    let canvas: Canvas = ui.get("chart");
    canvas.set_accessible_name(&tr!(
        "How often each face came up: {counts}",
        counts = translate::list(faces)
    ));
    let bar = |(face, count): (u8, &u64)| (numbers::whole(face), *count as f64);
    let bars: Vec<_> = (1..).zip(faces).map(bar).collect();
    let expected = rolls as f64 / faces.len() as f64;
    canvas.paint(move |cr, area, ink| chart::draw_bars(cr, area, &bars, expected, ink));
    ui.get("group")
}
