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
    dialog_for_type(title, kind, suffix, "text/plain")
}

/// Shows the files that have this ending, or contents of this MIME type.
pub fn dialog_for_type(title: &str, kind: &str, suffix: &str, mime_type: &str) -> gtk::FileDialog {
    let (chosen, all) = (gtk::FileFilter::new(), gtk::FileFilter::new());
    chosen.set_name(Some(kind));
    chosen.add_suffix(suffix);
    chosen.add_mime_type(mime_type);
    all.set_name(Some(&tr!("All files")));
    all.add_pattern("*");
    gtk::FileDialog::builder()
        .title(title)
        .filters(&gio::ListStore::from_iter([chosen, all]))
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
