//! The small dialogs of Forty-Two.

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::forty_two::rules::Move;
use crate::i18n::numbers;
use crate::ui::Ui;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::LogView;

pub const DEFAULT_POINTS: u64 = 1000;

/// Asks for one more player. The dialog stays open while `seat` gives a reason to refuse them.
pub fn ask_for_player(
    parent: &impl IsA<gtk::Widget>,
    suggestion: &str,
    seat: impl Fn(Move) -> Result<bool, String> + 'static,
) {
    let (form, ui) = (
        Form::new(&tr!("Add Player"), &tr!("_Add")),
        Ui::load("forty-two/player"),
    );
    let [name, points] = ["name", "points"].map(|id| ui.get::<adw::EntryRow>(id));
    name.set_text(suggestion);
    points.set_text(&numbers::whole(DEFAULT_POINTS));
    form.append(&ui.get::<gtk::Widget>("group"));
    form.dialog().set_focus(Some(&name));
    form.present(parent, move || {
        let joining = Move::AddPlayer {
            name: Form::name(&name)?,
            points: Form::whole(&points, 1..=MAX_STAKE)?,
        };
        seat(joining)
            .map(drop)
            .map_err(|reason| Problem::in_row(&name, reason))
    });
}

pub fn show_rounds(parent: &impl IsA<gtk::Widget>, rounds: &gio::ListModel) {
    let ui = Ui::load("forty-two/rounds");
    ui.get::<LogView>("rounds")
        .show_lines(rounds, &tr!("Rounds"), &tr!("No rounds yet"));
    ui.get::<adw::Dialog>("dialog").present(Some(parent));
}
