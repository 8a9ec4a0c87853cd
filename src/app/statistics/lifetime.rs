//! One game's part of the Statistics page.

use adw::prelude::*;

use super::fairness;
use super::figures::{Lifetime, Measure, Trend};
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
    ui.get::<gtk::Label>("aided")
        .set_visible(lifetime.has_aided_games);
    for measure in &lifetime.measures {
        details.append(&measure_group(measure));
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
    let title: gtk::Label = ui.get("heading");
    title.set_label(heading);
    title.set_visible(!heading.is_empty());
    ui.get::<gtk::Label>("verdict").set_label(remark);
    let canvas: Canvas = ui.get("chart");
    canvas.set_accessible_name(description);
    (ui.get("group"), canvas)
}

/// The best, a chart for each player who has several results, and a line for those who have one.
fn measure_group(measure: &Measure) -> gtk::Widget {
    let heading = match &measure.best {
        Some(Score {
            player: Some(name),
            value,
            ..
        }) => tr!(
            "{measure}: the best is {value}, by {name}",
            measure = measure.name,
            value = value,
            name = translate::isolated(name)
        ),
        Some(Score { value, .. }) => tr!(
            "{measure}: the best is {value}",
            measure = measure.name,
            value = value
        ),
        None => tr!(
            "{measure}: no best yet, as each game had hints",
            measure = measure.name
        ),
    };
    let ui = Ui::load("measure");
    ui.get::<gtk::Label>("heading").set_label(&heading);
    let (mut sentences, mut named) = (Vec::new(), Vec::new());
    for trend in &measure.trends {
        match (&trend.values[..], &trend.player) {
            ([value], Some(name)) => named.push(tr!(
                // Translators: a player and their score, in a list.
                "{name} with {value}",
                name = translate::isolated(name),
                value = value
            )),
            ([value], None) => {
                sentences.push(tr!("The only result so far is {value}.", value = value))
            }
            _ => ui.get::<gtk::Box>("trends").append(&trend_chart(trend)),
        }
    }
    if !named.is_empty() {
        sentences.push(tr!(
            // Translators: {players} is a list such as "Ada with 61, Bo with 48".
            "Only one result so far: {players}.",
            players = translate::list(named)
        ));
    }
    let line: gtk::Label = ui.get("singles");
    line.set_visible(!sentences.is_empty());
    line.set_label(&sentences.join(" "));
    ui.get("group")
}

fn trend_chart(trend: &Trend) -> gtk::Widget {
    let mean =
        trend.values.iter().map(|value| *value as f64).sum::<f64>() / trend.values.len() as f64;
    let remark = trn!(
        "The last {n} game. The average, {mean}, is dashed.",
        "The last {n} games. The average, {mean}, is dashed.",
        trend.values.len(),
        mean = numbers::decimal(mean, 1)
    );
    let heading = trend
        .player
        .as_deref()
        .map(|name| tr!("{name}, game by game", name = translate::isolated(name)));
    let (group, canvas) = titled_chart(
        &heading.unwrap_or_default(),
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
