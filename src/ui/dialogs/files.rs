//! File dialogs. A sandbox grants exactly the chosen file, so its name is never changed afterward.

use adw::prelude::*;

use super::alert;

/// A dialog that shows only files with this ending.
pub fn dialog(title: &str, kind: &str, suffix: &str) -> gtk::FileDialog {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(kind));
    filter.add_suffix(suffix);
    let filters = gio::ListStore::from_iter([filter]);
    gtk::FileDialog::builder()
        .title(title)
        .filters(&filters)
        .modal(true)
        .build()
}

/// The file that a dialog ended with. A failure is reported; a change of mind is not.
pub fn chosen(
    parent: &impl IsA<gtk::Widget>,
    answer: Result<gio::File, glib::Error>,
) -> Option<gio::File> {
    let is_failure = |error: &glib::Error| {
        !error.matches(gtk::DialogError::Dismissed) && !error.matches(gtk::DialogError::Cancelled)
    };
    if let Some(error) = answer.as_ref().err().filter(|error| is_failure(error)) {
        alert::tell(parent, &tr!("No File Could Be Chosen"), error.message());
    }
    answer.ok()
}

pub fn display_name(file: &gio::File) -> String {
    file.basename()
        .map_or_else(|| file.uri().into(), |name| name.display().to_string())
}
