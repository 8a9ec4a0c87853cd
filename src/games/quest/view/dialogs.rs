//! The review of a fight or a quest.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::engine::{Analysis, Record};
use crate::games::quest::rules::Quest;
use crate::ui::mistakes;

template! {
    /// The dialog of the review.
    pub struct QuestReview(adw::Dialog) from "/io/github/parlor_games/Parlor/ui/quest/review.ui" {
        pages: gtk::Stack,
        rounds: adw::Bin,
    }
}

/// Lists the rounds in which Hint knew a cheaper turn.
pub fn show_review(parent: &impl IsA<gtk::Widget>, record: &Record<Quest>, analysis: Analysis) {
    let dialog = QuestReview::default();
    dialog
        .imp()
        .pages
        .set_visible_child_name(match analysis.mistakes.is_empty() {
            true if record.game().fight().is_lost() => "hopeless",
            true => "flawless",
            false => "rounds",
        });
    dialog
        .imp()
        .rounds
        .set_child(Some(&mistakes::list(record, analysis)));
    dialog.present(Some(parent));
}
