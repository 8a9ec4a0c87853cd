//! The review of a fight or a quest.

use adw::prelude::*;

use crate::engine::{Analysis, Record};
use crate::games::quest::rules::Quest;
use crate::ui::{Ui, mistakes};

/// Lists the rounds in which Hint knew a cheaper turn.
pub fn show_review(parent: &impl IsA<gtk::Widget>, record: &Record<Quest>, analysis: Analysis) {
    let ui = Ui::load("quest/review");
    ui.get::<gtk::Stack>("pages")
        .set_visible_child_name(match analysis.mistakes.is_empty() {
            true if record.game().fight().is_lost() => "hopeless",
            true => "flawless",
            false => "rounds",
        });
    ui.get::<adw::Bin>("rounds")
        .set_child(Some(&mistakes::list(record, analysis)));
    ui.get::<adw::Dialog>("dialog").present(Some(parent));
}
