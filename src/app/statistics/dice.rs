//! The section on the fairness of the dice, for all games together.

use super::charts::titled_chart;
use super::fairness;
use super::figures::Lifetime;
use crate::engine::Tally;
use crate::i18n::{numbers, translate};
use crate::ui::paint::chart;

pub fn charts(lifetimes: &[Lifetime]) -> Vec<gtk::Widget> {
    let mut tally = Tally::default();
    lifetimes
        .iter()
        .for_each(|lifetime| tally.merge(&lifetime.tally));
    let totals = Some(tally.totals()).filter(|totals| totals.iter().any(|count| *count > 0));
    let mut charts = Vec::from_iter(totals.map(totals_chart));
    for faces in tally.dice() {
        charts.push(dice_chart(faces));
    }
    charts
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
