use adw::subclass::prelude::*;

use crate::ui::widgets::LogView;

template! {
    /// The history of rounds, for which a small window has no room beside the table.
    pub struct RoundsDialog(adw::Dialog) from "/io/github/parlor_games/Parlor/ui/forty-two/rounds.ui" {
        rounds: LogView,
    }
}

impl RoundsDialog {
    pub fn new(rounds: &gio::ListModel) -> Self {
        let dialog: Self = glib::Object::new();
        dialog
            .imp()
            .rounds
            .show_lines(rounds, &tr!("Rounds"), &tr!("No rounds yet"));
        dialog
    }
}
