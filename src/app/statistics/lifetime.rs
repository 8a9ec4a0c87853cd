//! One game's part of the Statistics page.

use adw::prelude::*;

use super::fairness;
use super::figures::{Lifetime, Trend};
use crate::app::modes;
use crate::engine::Score;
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
    let details: gtk::Box = ui.get("details");
    for trend in &lifetime.trends {
        details.append(&trend_chart(trend));
    }
    let dice: adw::WrapBox = ui.get("dice");
    if lifetime.tally.totals().iter().any(|count| *count > 0) {
        dice.append(&totals_chart(lifetime.tally.totals()));
    }
    for faces in lifetime.tally.dice() {
        dice.append(&dice_chart(faces));
    }
    if dice.first_child().is_some() {
        details.append(&dice);
    }
    ui.get("group")
}

/// A chart with a heading above it and a remark below.
fn titled_chart(heading: &str, remark: &str, description: &str) -> (gtk::Widget, Canvas) {
    let ui = Ui::load("chart");
    ui.get::<gtk::Label>("heading").set_label(heading);
    ui.get::<gtk::Label>("verdict").set_label(remark);
    let canvas: Canvas = ui.get("chart");
    canvas.set_accessible_name(description);
    (ui.get("group"), canvas)
}

fn trend_chart(trend: &Trend) -> gtk::Widget {
    let heading = match &trend.best {
        Some(Score {
            player: Some(name),
            value,
            ..
        }) => tr!(
            "{measure}: the best is {value}, by {name}",
            measure = trend.measure,
            value = value,
            name = translate::isolated(name)
        ),
        Some(Score { value, .. }) => tr!(
            "{measure}: the best is {value}",
            measure = trend.measure,
            value = value
        ),
        None => tr!(
            "{measure}: no best yet, as each game had hints",
            measure = trend.measure
        ),
    };
    let mean =
        trend.values.iter().map(|value| *value as f64).sum::<f64>() / trend.values.len() as f64;
    let remark = trn!(
        "The only result so far is {mean}.",
        "The last {n} results. Their average, {mean}, is dashed.",
        trend.values.len(),
        mean = numbers::decimal(mean, usize::from(trend.values.len() > 1))
    );
    let (group, canvas) = titled_chart(
        &heading,
        &remark,
        &tr!(
            "The results, oldest first: {values}",
            values = translate::list(&trend.values)
        ),
    );
    let points: Vec<_> = trend
        .values
        .iter()
        .map(|value| (*value as f64, mean))
        .collect();
    canvas.set_visible(points.len() > 1);
    canvas.paint(move |cr, area, ink| chart::draw_lines(cr, area, &points, ink));
    group
}

fn totals_chart(totals: [u64; 11]) -> gtk::Widget {
    let rolls: u64 = totals.iter().sum();
    let heading = trn!("{n} roll of two dice", "{n} rolls of two dice", rolls);
    let description = tr!(
        "How often each total from 2 to 12 came up: {counts}",
        counts = translate::list(totals)
    );
    let (group, canvas) = titled_chart(
        &heading,
        &tr!("The dashed line is what fair dice give on average."),
        &description,
    );
    let bars: Vec<_> = (2_u8..)
        .zip(totals)
        .map(|(total, count)| (numbers::whole(total), count as f64))
        .collect();
    let expected: Vec<_> = (2..=12_u8)
        .map(|total| rolls as f64 * f64::from(6 - total.abs_diff(7)) / 36.0)
        .collect();
    canvas.paint(move |cr, area, ink| chart::draw_bars_against(cr, area, &bars, &expected, ink));
    group
}

fn dice_chart(faces: &[u64]) -> gtk::Widget {
    let rolls: u64 = faces.iter().sum();
    let heading = trn!(
        "{n} roll of a die with {sides} sides",
        "{n} rolls of a die with {sides} sides",
        rolls,
        sides = faces.len()
    );
    let description = tr!(
        "How often each face came up: {counts}",
        counts = translate::list(faces)
    );
    let (group, canvas) = titled_chart(&heading, &fairness::verdict(faces), &description);
    let bars: Vec<_> = (1_u8..)
        .zip(faces)
        .map(|(face, count)| (numbers::whole(face), *count as f64))
        .collect();
    let expected = rolls as f64 / faces.len() as f64;
    canvas.paint(move |cr, area, ink| chart::draw_bars(cr, area, &bars, expected, ink));
    group
}
