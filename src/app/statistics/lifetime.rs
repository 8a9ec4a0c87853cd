//! One mode's card on the Statistics page.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::charts::add_trend;
use super::figures::{Lifetime, Measure, Trend};
use super::model::StatisticsModel;
use super::{improvement, regulars_grid};
use crate::app::modes;
use crate::engine::{Statistic, Unit};
use crate::i18n::numbers::{NOTHING, decimal};
use crate::i18n::translate::{captioned, with_full_stop};
use crate::ui::ViewExt;
use crate::ui::paint::art;
use crate::ui::widgets::{Canvas, Felt, Figure, Prose};

/// With more, a chart for each would bury the rest. Choosing a player shows that one's.
const MOST_TRENDS: usize = 2;

template! {
    /// The mode's name and picture, above its figures.
    pub struct LifetimeCard(gtk::Box) from "/io/github/parlor_games/Parlor/ui/lifetime.ui" {
        felt: Felt,
        title: gtk::Label,
        picture: Canvas,
        details: gtk::Box,
    }
}

pub fn card(model: &StatisticsModel, lifetime: &Lifetime) -> gtk::Widget {
    let (card, prose) = (LifetimeCard::default(), Prose::default());
    let imp = card.imp();
    let found = modes::get(lifetime.mode);
    let (key, title) = (found.game.key, found.heading.full_title());
    imp.title.set_label(&title);
    imp.felt.set_game(key);
    imp.picture
        .paint(move |cr, area, _| art::draw_tile(cr, key, area));
    prose.widget().set_accessible_name(&title);
    for measure in &lifetime.measures {
        add_measure(&prose, measure);
    }
    let details = &imp.details;
    details.append(prose.widget());
    let prose = match lifetime.tolled.is_empty() {
        true => prose,
        false => {
            let rest = Prose::default();
            rest.widget().set_accessible_name(&tr!("All Told"));
            details.append(&improvement::section(model, lifetime));
            details.append(rest.widget());
            rest
        }
    };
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
    card.upcast()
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
        .map(|figure| with_full_stop(&captioned(&figure.label, &figure.value)));
    prose.add_widget(&line, &Vec::from_iter(spoken).join(" "))
}

fn add_measure(prose: &Prose, measure: &Measure) {
    prose.add_heading(&measure.name, "heading");
    let members = &measure.regulars.members;
    let is_in_grid = |trend: &Trend| {
        let mut members = members.iter();
        members.any(|member| {
            Some(&member.name) == trend.player.as_ref() && member.games >= trend.values.len()
        })
    };
    let is_crowded = measure.trends.len() > MOST_TRENDS;
    for trend in &measure.trends {
        if measure.trends.len() > 1 && is_in_grid(trend) {
            continue;
        }
        if let Some(name) = trend.player.as_ref().filter(|_| measure.trends.len() > 1) {
            prose.add_heading(name, "caption-heading");
        }
        add_figures(prose, &results(trend, measure.unit));
        if trend.values.len() > 1 && !is_crowded {
            let values = Vec::from_iter(trend.values.iter().map(|value| *value as f64));
            add_trend(
                prose,
                trend.player.as_deref(),
                &values,
                measure.unit,
                |value| decimal(value, 0),
            );
        }
    }
    if !members.is_empty() {
        regulars_grid::add_to(prose, &measure.regulars, measure.unit);
    }
}

fn mean(trend: &Trend) -> f64 {
    trend.values.iter().map(|value| *value as f64).sum::<f64>() / trend.values.len() as f64
}

fn results(trend: &Trend, unit: Unit) -> Vec<Statistic> {
    let amount = |value: Option<i64>| value.map_or(NOTHING.to_owned(), |value| unit.amount(value));
    let latest = amount(trend.values.last().copied());
    let mut results = vec![Statistic::new(trc!("result", "Latest"), latest)];
    if trend.values.len() > 1 {
        results.extend([
            Statistic::new(trc!("column", "Best"), amount(trend.best)),
            Statistic::new(trc!("column", "Mean"), unit.mean(mean(trend))),
        ]);
    }
    results
}
