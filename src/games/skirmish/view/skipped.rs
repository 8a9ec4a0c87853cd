use adw::prelude::*;
use adw::subclass::prelude::*;

template! {
    /// Lists the rows of a CSV file that could not be loaded.
    pub struct SkippedRowsDialog(adw::AlertDialog) from "/io/github/parlor_games/Parlor/ui/skirmish/skipped.ui" {
        rows: gtk::TextView,
    }
}

impl SkippedRowsDialog {
    /// Takes one reason for each row.
    pub fn new(body: &str, reasons: &[String]) -> Self {
        let dialog: Self = glib::Object::new();
        let heading = trn!(
            "{n} Row Was Skipped",
            "{n} Rows Were Skipped",
            reasons.len()
        );
        dialog.set_heading(Some(&heading));
        dialog.set_body(body);
        dialog.imp().rows.buffer().set_text(&reasons.join("\n"));
        dialog
    }
}
