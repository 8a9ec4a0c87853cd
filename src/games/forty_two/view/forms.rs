//! What Forty-Two's forms ask besides the players.

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::forty_two::rules::MATCH_LENGTHS;
use crate::i18n::numbers;
use crate::ui::dialogs::{Form, Problem};

pub const DEFAULT_POINTS: u64 = 1000;

/// Adds the row for the points that each player begins with, and returns a function that reads it.
pub fn ask_for_points(form: &Form) -> impl Fn() -> Result<u64, Problem> + use<> {
    let points = adw::EntryRow::builder()
        .title(tr!("Points for Each"))
        .input_purpose(gtk::InputPurpose::Digits)
        .activates_default(true)
        .build();
    points.set_text(&numbers::whole(DEFAULT_POINTS));
    append_row(form, &points);
    move || Form::whole(&points, 1..=MAX_STAKE)
}

/// Likewise for the length of a match.
pub fn ask_for_rounds(form: &Form, usual: u32) -> impl Fn() -> u32 + use<> {
    let rounds = adw::ComboRow::builder()
        .title(trc!("a count", "Rounds"))
        .build();
    let chosen = MATCH_LENGTHS.iter().position(|length| *length == usual);
    Form::offer(
        &rounds,
        MATCH_LENGTHS.map(numbers::whole),
        chosen.unwrap_or(0),
    );
    append_row(form, &rounds);
    move || (MATCH_LENGTHS.get(rounds.selected() as usize).copied()).unwrap_or(usual)
}

fn append_row(form: &Form, row: &impl IsA<gtk::Widget>) {
    let group = adw::PreferencesGroup::new();
    group.add(row);
    form.append(&group);
}
