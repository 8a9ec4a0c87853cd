//! The part of a mode's card that shows what mistakes cost, and the costliest habit.

use adw::prelude::*;

use super::charts::add_trend;
use super::figures::Lifetime;
use super::model::StatisticsModel;
use crate::app::modes;
use crate::engine::{HABIT_GAMES, Toll, Unit};
use crate::i18n::numbers::decimal;
use crate::ui::ViewExt;
use crate::ui::widgets::Prose;

/// It fills in by itself, once the coach has gone over the games.
pub fn section(model: &StatisticsModel, lifetime: &Lifetime) -> gtk::Widget {
    let (section, lifetime) = (adw::Bin::new(), lifetime.clone());
    let is_filled = std::cell::Cell::new(false);
    let fill = glib::clone!(
        #[weak]
        model,
        move |section: &adw::Bin| {
            let tolls = model.tolls(&lifetime.tolled);
            if !is_filled.replace(tolls.is_some()) {
                section.set_child(Some(&content(&lifetime, tolls)));
            }
        }
    );
    fill(&section);
    model.connect_tolls_added(&section, fill);
    section.upcast()
}

fn content(lifetime: &Lifetime, tolls: Option<Vec<Toll>>) -> gtk::Box {
    let (content, prose) = (
        gtk::Box::new(gtk::Orientation::Vertical, 6),
        Prose::default(),
    );
    content.append(prose.widget());
    prose
        .widget()
        .set_accessible_name(&tr!("What Mistakes Cost"));
    prose.add_heading(&tr!("What Mistakes Cost"), "heading");
    let Some(tolls) = tolls else {
        prose.add_note(&tr!("Going over your games…"));
        return content;
    };
    let costs = Vec::from_iter(tolls.iter().map(|toll| toll.lost));
    prose.add_text(&tr!(
        // Translators: {points} is as in "12.5 points".
        "{points} in the latest game. This leaves out luck, and lower is better.",
        points = Unit::Points.mean(costs[costs.len() - 1])
    ));
    if costs.len() > 1 {
        let player = lifetime.tolled_player.as_ref().map(|name| name.as_str());
        add_trend(&prose, player, &costs, Unit::Points, |cost| {
            decimal(cost, 1)
        });
    }
    let latest = &tolls[tolls.len().saturating_sub(HABIT_GAMES)..];
    let habit = Toll::costliest_habit(latest).and_then(|(key, cost)| {
        Some(((modes::get(lifetime.mode).mode.records?.habit)(key)?, cost))
    });
    let Some((habit, cost)) = habit else {
        prose.add_note(&tr!(
            "No habit stands out yet. One is named once it shows in three games."
        ));
        return content;
    };
    prose.add_heading(
        &tr!("Costliest habit: {habit}", habit = habit.name),
        "heading",
    );
    let price = trn!(
        "It cost {points} a game over the last {n} game.",
        "It cost {points} a game over the last {n} games.",
        latest.len(),
        points = Unit::Points.mean(cost)
    );
    prose.add_text(&[price, habit.advice].join(" "));
    let try_again = gtk::Button::builder()
        .label(tr!("Try These Positions Again"))
        .can_shrink(true);
    let try_again = try_again.halign(gtk::Align::Start).build();
    try_again.set_action_target(Some(lifetime.mode));
    try_again.set_action_name(Some("history.practice"));
    content.append(&try_again);
    content
}
