//! A month of buttons. `gtk::Calendar` has no days that a screen reader can reach.

use adw::prelude::*;

use super::date::Date;
use super::model::Days;
use crate::i18n::dates;
use crate::ui::ViewExt;

pub fn fill(grid: &gtk::Grid, month: Date, days: &Days) {
    let had_focus = grid.holds_focus();
    for child in grid.child_widgets() {
        grid.remove(&child);
    }
    let blanks = (month.weekday() - dates::first_weekday()).rem_euclid(7);
    for column in 0..7 {
        let name = gtk::Label::builder()
            .label(month.plus_days(column - blanks).format("%a"))
            .css_classes(["caption", "dimmed"])
            .build();
        grid.attach(&name, column, 0, 1, 1);
    }
    for (cell, date) in (blanks..)
        .zip((0..31).map(|day| month.plus_days(day)))
        .filter(|(_, date)| date.first_of_month() == month)
    {
        let button = day_button(date, days);
        grid.attach(&button, cell % 7, 1 + cell / 7, 1, 1);
        if had_focus && date == days.chosen {
            button.grab_focus();
        }
    }
}

fn day_button(date: Date, days: &Days) -> gtk::Button {
    let is_played = days.played.contains(&date);
    let button = gtk::Button::builder()
        .label(date.day().to_string())
        .halign(gtk::Align::Center)
        .css_classes(["flat", "circular", "day"])
        .build();
    button.set_css_class("played", is_played);
    button.set_css_class("present", date == days.today);
    button.set_css_class("chosen", date == days.chosen);
    button.override_accessible_name(&if is_played {
        tr!("{date}, played", date = date.in_words())
    } else {
        date.in_words()
    });
    if date <= days.today {
        button.set_action_target_value(Some(&date.number().to_variant()));
        button.set_action_name(Some("today.pick"));
    } else {
        button.set_sensitive(false);
    }
    button
}
