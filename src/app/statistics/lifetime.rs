//! One mode's card on the Statistics page.

use adw::prelude::*;

use super::company_table;
use super::figures::{Lifetime, Measure, Trend};
use crate::app::modes;
use crate::engine::{Statistic, Unit};
use crate::i18n::numbers::NOTHING;
use crate::i18n::translate::{self, isolated};
use crate::ui::paint::{art, chart};
use crate::ui::widgets::{Canvas, Felt, Figure, Prose};
use crate::ui::{Ui, ViewExt};

/// With more, a chart for each would bury the rest. Choosing a player shows that one's.
const MOST_TRENDS: usize = 2;

pub fn card(lifetime: &Lifetime) -> gtk::Widget {
    let (ui, prose) = (Ui::load("lifetime"), Prose::default());
    let found = modes::get(lifetime.mode);
    let (key, title) = (found.game.key, found.heading.full_title());
    ui.get::<gtk::Label>("title").set_label(&title);
    ui.get::<Felt>("felt").set_game(key);
    ui.get::<Canvas>("picture")
        .paint(move |cr, area, _| art::draw_tile(cr, key, area));
    prose.widget().set_accessible_name(&title);
    for measure in &lifetime.measures {
        add_measure(&prose, measure);
    }
    if !lifetime.measures.is_empty() {
        prose.add_heading(&tr!("All Told"), "heading");
    }
    add_figures(&prose, &lifetime.figures).add_css_class("sums");
    let notes = [
        (lifetime.leaves_out_shared_games).then(|| {
            tr!("Apart from the number of games, these leave out games with other people.")
        }),
        (lifetime.has_aided_games)
            .then(|| tr!("Games with hints, and continued games, set no best.")),
    ];
    notes.iter().flatten().for_each(|note| prose.add_note(note));
    ui.get::<adw::Bin>("details")
        .set_child(Some(prose.widget()));
    ui.get("group")
}

fn add_figures(prose: &Prose, figures: &[Statistic]) -> gtk::ListBoxRow {
    let line = adw::WrapBox::builder()
        .child_spacing(18)
        .line_spacing(10)
        .justify(adw::JustifyMode::Fill)
        .justify_last_line(true)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    for Statistic { label, value } in figures {
        let figure = glib::Object::builder::<Figure>().property("caption", label);
        line.append(&figure.property("value", value).build());
    }
    let spoken = figures
        .iter()
        .map(|figure| format!("{}: {}.", figure.label, figure.value));
    prose.add_widget(&line, &Vec::from_iter(spoken).join(" "))
}

fn add_measure(prose: &Prose, measure: &Measure) {
    prose.add_heading(&measure.name, "heading");
    let members = &measure.company.members;
    let is_in_table = |trend: &Trend| {
        let mut members = members.iter();
        members.any(|member| {
            Some(&member.name) == trend.player.as_ref() && member.games >= trend.values.len()
        })
    };
    let is_crowded = measure.trends.len() > MOST_TRENDS;
    for trend in &measure.trends {
        if measure.trends.len() > 1 && is_in_table(trend) {
            continue;
        }
        if let Some(name) = trend.player.as_ref().filter(|_| measure.trends.len() > 1) {
            prose.add_heading(name, "caption-heading");
        }
        add_figures(prose, &results(trend, measure.unit));
        if trend.values.len() > 1 && !is_crowded {
            add_chart(prose, trend, measure.unit);
        }
    }
    if !members.is_empty() {
        company_table::add_to(prose, &measure.company, measure.unit);
    }
}

fn mean(trend: &Trend) -> f64 {
    trend.values.iter().map(|value| *value as f64).sum::<f64>() / trend.values.len() as f64
}

fn results(trend: &Trend, unit: Unit) -> Vec<Statistic> {
    let amount = |value: Option<i64>| value.map_or(NOTHING.to_owned(), |value| unit.amount(value));
    let mut results = vec![
        Statistic::new(
            trc!("result", "Latest"),
            amount(trend.values.last().copied()),
        ),
        Statistic::new(trc!("column", "Best"), amount(trend.best)),
    ];
    if trend.values.len() > 1 {
        results.push(Statistic::new(
            trc!("column", "Mean"),
            unit.mean(mean(trend)),
        ));
    }
    results
}

fn add_chart(prose: &Prose, trend: &Trend, unit: Unit) {
    let remark = match &trend.player {
        Some(name) => trn!(
            "The last {n} game of {name}, in {unit}. The mean is dashed.",
            "The last {n} games of {name}, in {unit}. The mean is dashed.",
            trend.values.len(),
            name = isolated(name),
            unit = unit.name()
        ),
        None => trn!(
            "The last {n} game, in {unit}. The mean is dashed.",
            "The last {n} games, in {unit}. The mean is dashed.",
            trend.values.len(),
            unit = unit.name()
        ),
    };
    let values = tr!(
        "The results, oldest first: {values}",
        values = translate::list(&trend.values)
    );
    let (group, canvas) = titled_chart("", &remark, &values);
    let mean = mean(trend);
    let points = Vec::from_iter(trend.values.iter().map(|value| (*value as f64, mean)));
    canvas.paint(move |cr, area, ink| chart::draw_lines(cr, area, &points, ink));
    // Its row takes the focus for it.
    canvas.set_focusable(false);
    prose.add_widget(&group, &[remark, values].join(" "));
}

/// A chart with a heading above it and a remark below.
pub(super) fn titled_chart(
    heading: &str,
    remark: &str,
    description: &str,
) -> (gtk::Widget, Canvas) {
    let ui = Ui::load("chart");
    let title: gtk::Label = ui.get("heading");
    title.set_label(heading);
    title.set_visible(!heading.is_empty());
    ui.get::<gtk::Label>("verdict").set_label(remark);
    let canvas: Canvas = ui.get("chart");
    canvas.set_accessible_name(description);
    (ui.get("group"), canvas)
}
