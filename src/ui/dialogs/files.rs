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

/// Also shows plain text, since a file that was saved without its ending has to be found again.
pub fn dialog_with_text(title: &str, kind: &str, suffix: &str) -> gtk::FileDialog {
    let (text, all) = (gtk::FileFilter::new(), gtk::FileFilter::new());
    text.set_name(Some(kind));
    text.add_suffix(suffix);
    text.add_mime_type("text/plain");
    all.set_name(Some(&tr!("All files")));
    all.add_pattern("*");
    gtk::FileDialog::builder()
        .title(title)
        .filters(&gio::ListStore::from_iter([text, all]))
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
