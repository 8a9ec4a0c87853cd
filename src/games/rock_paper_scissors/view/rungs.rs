//! The rows of the ladder.

use adw::prelude::*;

use super::hands;
use crate::games::rock_paper_scissors::model::Rung;
use crate::games::rock_paper_scissors::rules::Gesture;
use crate::ui::paint::art;
use crate::ui::widgets::Canvas;
use crate::ui::{Ui, ViewExt};

/// Activating it challenges the rival.
pub fn row(rung: &Rung) -> adw::ActionRow {
    let ui = Ui::load("rock-paper-scissors/rung");
    let row: adw::ActionRow = ui.get("row");
    row.set_action_target_value(Some(&(rung.rival() as u32).to_variant()));
    row.set_action_name(Some("game.challenge"));
    let picture = hands::art_of(Some(rung.rival()), Gesture::Scissors);
    ui.get::<Canvas>("hand")
        .paint(move |cr, area, _| art::draw(cr, &picture, area));
    for (property, id, shown_as) in [
        ("name", "row", "title"),
        ("record", "row", "subtitle"),
        ("is-locked", "lock", "visible"),
        ("is-beaten", "trophy", "visible"),
    ] {
        rung.bind_property(property, &ui.get::<gtk::Widget>(id), shown_as)
            .sync_create()
            .build();
    }
    row.watch(rung, &["is-locked", "is-present"], |row, rung| {
        row.set_css_class("locked", rung.is_locked());
        row.set_css_class("present", rung.is_present());
    });
    row
}
