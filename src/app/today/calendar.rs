//! A month of buttons. `gtk::Calendar` has no days that a screen reader can reach.
//!
//! It is one stop for Tab: only the day under the cursor takes the focus, and keys move the cursor.

use adw::prelude::*;
use gtk::gdk::Key;

use super::date::Date;
use super::model::Days;
use crate::i18n::dates;
use crate::ui::ViewExt;

pub fn fill(grid: &gtk::Grid, cursor: Date, days: &Days) {
    let (month, old) = (cursor.first_of_month(), grid.child_widgets());
    for column in 0..7 {
        let name = gtk::Label::builder()
            .label(month.plus_days(column - blanks(month)).format("%a"))
            .css_classes(["caption", "dimmed"])
            // Each day's name has its weekday.
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        grid.attach(&name, column, 0, 1, 1);
    }
    let dates = (0..31).map(|day| month.plus_days(day));
    for date in dates.filter(|date| date.first_of_month() == month) {
        let (button, (column, row)) = (day_button(date, days), cell_of(date));
        grid.attach(&button, column, row, 1, 1);
        button.set_focusable(date == cursor);
        if date == cursor && grid.holds_focus() {
            button.grab_focus();
        }
    }
    // Last, so that the focus never has to leave the calendar.
    for child in old {
        grid.remove(&child);
    }
}

/// Where a key takes the cursor, if it is one of the calendar's.
pub fn step(cursor: Date, key: Key, direction: gtk::TextDirection) -> Option<Date> {
    let onward = if direction == gtk::TextDirection::Rtl {
        -1
    } else {
        1
    };
    Some(match key {
        Key::Left => cursor.plus_days(-onward),
        Key::Right => cursor.plus_days(onward),
        Key::Up => cursor.plus_days(-7),
        Key::Down => cursor.plus_days(7),
        Key::Page_Up => cursor.plus_months(-1),
        Key::Page_Down => cursor.plus_months(1),
        _ => return None,
    })
}

/// The empty cells before the first of the month.
fn blanks(month: Date) -> i32 {
    (month.weekday() - dates::first_weekday()).rem_euclid(7)
}

fn cell_of(date: Date) -> (i32, i32) {
    let cell = blanks(date.first_of_month()) + date.day() as i32 - 1;
    (cell % 7, 1 + cell / 7)
}

fn day_button(date: Date, days: &Days) -> gtk::Button {
    let is_played = days.played.contains(&date);
    let button = gtk::Button::builder()
        .label(date.day().to_string())
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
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
