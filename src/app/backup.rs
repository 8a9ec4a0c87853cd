//! Back Up and Restore.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Shell, modes};
use crate::engine::{AnyRecord, Name};
use crate::games;
use crate::i18n::translate::list;
use crate::storage::backup::{self, BackupError, Entry, Merged, Progress};
use crate::storage::disk;
use crate::storage::people::{self, People};
use crate::ui::dialogs::{alert, files};
use crate::ui::{ViewExt, Window};

const TIME_BETWEEN_UPDATES: Duration = Duration::from_millis(50);

pub fn choose_backup_file(shell: &Rc<Shell>) {
    let (shell, dialog) = (shell.clone(), file_dialog(&tr!("Back Up")));
    let date = glib::DateTime::now_local().and_then(|now| now.format("%F"));
    dialog.set_initial_name(Some(&format!("parlor-{}.tar.gz", date.unwrap_or_default())));
    shell.window().close_forms();
    glib::spawn_future_local(async move {
        let answer = dialog.save_future(Some(shell.window())).await;
        if let Some(file) = files::chosen(shell.window(), answer) {
            back_up(&shell, file).await;
        }
    });
}

pub fn choose_file_to_restore(shell: &Rc<Shell>) {
    // Translators: a verb; brings back games from a backup.
    let (shell, dialog) = (shell.clone(), file_dialog(&tr!("Restore")));
    shell.window().close_forms();
    glib::spawn_future_local(async move {
        let answer = dialog.open_future(Some(shell.window())).await;
        if let Some(file) = files::chosen(shell.window(), answer) {
            restore(&shell, file).await;
        }
    });
}

fn file_dialog(title: &str) -> gtk::FileDialog {
    files::dialog_for_type(title, &tr!("Backups"), "gz", "application/gzip")
}

pub(super) async fn back_up(shell: &Shell, file: gio::File) {
    shell.catch_up();
    let (window, name) = (shell.window(), files::display_name(&file));
    let (folder, unsaved) = (shell.context.data_folder.clone(), unsaved_games(shell));
    let written = with_progress(window, tr!("Backing Up"), move |progress| {
        let mut entries = backup::collect(&folder, progress)?;
        entries.retain(|entry| unsaved.iter().all(|newer| newer.path != entry.path));
        entries.extend(unsaved);
        Ok(disk::replace_chosen(
            &file,
            &backup::pack(&entries, progress)?,
        )?)
    });
    match written.await {
        Ok(()) => window.toast(&tr!("Backed up as “{file}”", file = name)),
        Err(BackupError::Canceled) => {}
        Err(error) => alert::tell(
            window,
            &tr!("Cannot Back Up to “{file}”", file = name),
            &error.to_string(),
        ),
    }
}

/// While saving fails, the files are behind the games.
fn unsaved_games(shell: &Shell) -> Vec<Entry> {
    let mut entries = Vec::new();
    let entry = |path: String, bytes| Entry {
        path: path.into(),
        bytes,
        modified: SystemTime::now(),
    };
    for mode in modes::all()
        .iter()
        .filter(|_| shell.context.saving.unsaved())
    {
        let (key, controller) = (mode.mode.key, shell.controller(mode.mode.key));
        let present = controller.copy_of_record();
        entries.extend(
            present.map(|record| entry(format!("current/{key}.parlor"), record.to_bytes())),
        );
        for (number, bytes) in controller.unsaved_records().into_iter().enumerate() {
            entries.push(entry(
                format!("current/{key}.unsaved-{number}.parlor"),
                bytes,
            ));
        }
    }
    entries
}

pub(super) async fn restore(shell: &Rc<Shell>, file: gio::File) {
    // No game may move on while it is compared with the backup's.
    shell.window().pages().pop_to_tag("home");
    let (window, name) = (shell.window(), files::display_name(&file));
    let controllers = Vec::from_iter(
        modes::all()
            .iter()
            .map(|found| shell.controller(found.mode.key)),
    );
    let tables: Vec<Box<dyn AnyRecord>> = controllers
        .iter()
        .filter_map(|controller| controller.copy_of_record())
        .collect();
    let mut lists = vec![people::FILE_NAME];
    lists.extend(
        controllers
            .iter()
            .filter_map(|controller| controller.own_file()),
    );
    let folder = shell.context.data_folder.clone();
    // Translators: the title of a progress dialog.
    let merged = with_progress(window, tr!("Restoring"), move |progress| {
        let stream = file.read(gio::Cancellable::NONE).map_err(disk::io_error)?;
        let entries = backup::unpack(stream.into_read(), progress)?;
        Ok(backup::merge(
            (&folder, games::catalog),
            entries,
            (&tables, &lists),
            progress,
        ))
    });
    match merged.await {
        Ok(merged) => finish_restoring(shell, merged),
        Err(BackupError::Canceled) => {}
        Err(error) => {
            let body = [error.to_string(), tr!("Nothing was changed.")].join("\n\n");
            alert::tell(window, &tr!("Cannot Restore “{file}”", file = name), &body);
        }
    }
}

/// Takes in what lives in the app's memory as well as on the disk, and says what was added.
fn finish_restoring(shell: &Rc<Shell>, merged: Merged) {
    let counted = |count: usize, text: String| (count > 0).then_some(text);
    let (past, tables) = (merged.past_games, merged.for_tables.len());
    let mut added = vec![
        counted(past, trn!("{n} past game", "{n} past games", past)),
        counted(
            tables,
            trn!("{n} game on its table", "{n} games on their tables", tables),
        ),
        counted(
            merged.systems,
            trn!("{n} betting system", "{n} betting systems", merged.systems),
        ),
    ];
    let mut remark = None;
    for Entry { path, bytes, .. } in merged.lists {
        let mut controllers = modes::all()
            .iter()
            .map(|found| shell.controller(found.mode.key));
        match controllers.find(|controller| controller.own_file() == path.to_str()) {
            Some(controller) => added.push(controller.restore_own_data(&bytes)),
            None => {
                let theirs = people::parse(&bytes).unwrap_or_default();
                let count = shell
                    .context
                    .change_people(|people| people.add_missing(&theirs));
                remark = on_other_owner(theirs.owner(), &shell.context.people().get());
                added.push(counted(count, trn!("{n} player", "{n} players", count)));
            }
        }
    }
    // After the people, or those at these tables would not be counted as new.
    for (record, last_played) in merged.for_tables {
        shell
            .controller(record.mode())
            .restore_game(record, last_played);
    }
    added.push(counted(
        merged.other_files,
        trn!("{n} other file", "{n} other files", merged.other_files),
    ));
    if past + tables > 0 {
        shell
            .context
            .change_people(|people| people.has_read_history = false);
    }
    shell.show_standings();
    let added = Vec::from_iter(added.into_iter().flatten());
    let report = (!added.is_empty()).then(|| tr!("Added: {things}.", things = list(added)));
    let (heading, body) = match (merged.trouble, report) {
        (None, None) => (
            tr!("Nothing Was Missing"),
            tr!("All that is in this backup is here already."),
        ),
        (None, Some(report)) => (
            tr!("Backup Restored"),
            Vec::from_iter([report].into_iter().chain(remark)).join("\n\n"),
        ),
        (Some(trouble), report) => {
            let parts = [
                Some(trouble.to_string()),
                report,
                Some(tr!("Restoring it again adds the rest.")),
            ];
            (
                tr!("Backup Not Fully Restored"),
                Vec::from_iter(parts.into_iter().flatten()).join("\n\n"),
            )
        }
    };
    alert::tell(shell.window(), &heading, &body);
}

/// A record without a name does not say whose it is.
fn on_other_owner(theirs: Option<Name>, people: &People) -> Option<String> {
    let (theirs, ours) = (people.present_name(&theirs?)?, people.owner()?);
    (theirs != ours).then(|| {
        tr!(
            "Games without a name counted for {theirs} in the backup. Here they count for {ours}.",
            theirs = theirs,
            ours = ours
        )
    })
}

template! {
    /// How far a backup or a restore has got.
    pub struct ProgressDialog(adw::AlertDialog) from "/io/github/parlor_games/Parlor/ui/progress.ui" {
        bar: gtk::ProgressBar,
    }
}

/// Runs the work on a thread, under a dialog that shows how far it is and can stop it.
async fn with_progress<T: Send + 'static>(
    window: &Window,
    heading: String,
    work: impl FnOnce(&Progress) -> Result<T, BackupError> + Send + 'static,
) -> Result<T, BackupError> {
    let (dialog, progress) = (ProgressDialog::default(), Arc::new(Progress::default()));
    let bar = dialog.imp().bar.get();
    dialog.set_heading(Some(&heading));
    bar.set_accessible_name(&heading);
    let [stopped, shown] = [progress.clone(), progress.clone()];
    dialog.connect_response(None, move |_, _| stopped.cancel());
    dialog.present(Some(window));
    let updates = glib::timeout_add_local(TIME_BETWEEN_UPDATES, move || {
        bar.set_fraction(shown.share());
        glib::ControlFlow::Continue
    });
    let answer = gio::spawn_blocking(move || work(&progress)).await;
    updates.remove();
    if window.open_dialogs().contains(dialog.upcast_ref()) {
        dialog.force_close();
    }
    answer.unwrap_or(Err(std::io::Error::from(std::io::ErrorKind::Other).into()))
}
