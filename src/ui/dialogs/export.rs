use super::{alert, files};
use crate::i18n::io_reason;
use crate::storage::disk;
use crate::ui::Window;

/// Asks where to put the bytes, writes them there, and says how that went.
pub async fn export(window: &Window, dialog: &gtk::FileDialog, bytes: Vec<u8>) {
    let Some(file) = files::chosen(window, dialog.save_future(Some(window)).await) else {
        return;
    };
    let name = files::display_name(&file);
    let written = gio::spawn_blocking(move || disk::replace_chosen(&file, &bytes)).await;
    match written.unwrap_or(Err(std::io::ErrorKind::Other.into())) {
        Ok(()) => window.toast(&tr!("Exported as “{file}”", file = name)),
        Err(error) => alert::tell(
            window,
            &tr!("Cannot Export “{file}”", file = name),
            &io_reason(&error),
        ),
    }
}
