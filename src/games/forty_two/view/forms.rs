//! What Forty-Two's forms ask besides the players, and its list of rounds.

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::forty_two::rules::MATCH_LENGTHS;
use crate::i18n::numbers;
use crate::ui::Ui;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::LogView;

pub const DEFAULT_POINTS: u64 = 1000;

/// Adds the row for the points that each player begins with, and gives what reads it.
pub fn ask_for_points(form: &Form) -> impl Fn() -> Result<u64, Problem> + use<> {
    let ui = Ui::load("forty-two/options");
    let points: adw::EntryRow = ui.get("points");
    points.set_text(&numbers::whole(DEFAULT_POINTS));
    form.append(&ui.get::<gtk::Widget>("free_play"));
    move || Form::whole(&points, 1..=MAX_STAKE)
}

/// Likewise for the length of a match.
pub fn ask_for_rounds(form: &Form, usual: u32) -> impl Fn() -> u32 + use<> {
    let ui = Ui::load("forty-two/options");
    let rounds: adw::ComboRow = ui.get("rounds");
    let chosen = MATCH_LENGTHS.iter().position(|length| *length == usual);
    Form::offer(
        &rounds,
        MATCH_LENGTHS.map(numbers::whole),
        chosen.unwrap_or(0),
    );
    form.append(&ui.get::<gtk::Widget>("match"));
    move || (MATCH_LENGTHS.get(rounds.selected() as usize).copied()).unwrap_or(usual)
}

pub fn show_rounds(parent: &impl IsA<gtk::Widget>, rounds: &gio::ListModel) {
    let ui = Ui::load("forty-two/rounds");
    ui.get::<LogView>("rounds")
        .show_lines(rounds, &tr!("Rounds"), &tr!("No rounds yet"));
    ui.get::<adw::Dialog>("dialog").present(Some(parent));
}
