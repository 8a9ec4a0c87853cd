//! Continuing a copy of a record that the user opens.

use std::io::{self, BufReader};
use std::rc::Rc;

use adw::prelude::*;

use super::Shell;
use crate::engine::{AnyRecord, Flaw, Loaded, RecordError, Trouble};
use crate::games;
use crate::storage::disk;
use crate::ui::dialogs::alert::{self, Question};
use crate::ui::dialogs::files;

pub fn record_dialog(title: &str) -> gtk::FileDialog {
    files::dialog(title, &tr!("Parlor games"), "parlor")
}

pub fn choose(shell: &Rc<Shell>) {
    let shell = shell.clone();
    glib::spawn_future_local(async move {
        let answer = record_dialog(&tr!("Open Game"))
            .open_future(Some(shell.window()))
            .await;
        if let Some(file) = files::chosen(shell.window(), answer) {
            open(&shell, &file);
        }
    });
}

/// The file is read and checked on a worker thread before anything is replaced.
pub fn open(shell: &Rc<Shell>, file: &gio::File) {
    let (shell, name, file) = (shell.clone(), files::display_name(file), file.clone());
    glib::spawn_future_local(async move {
        let Ok(read) = gio::spawn_blocking(move || read(&file)).await else {
            return;
        };
        let refuse = |trouble: Trouble| {
            alert::tell(
                shell.window(),
                &tr!("Cannot Open “{file}”", file = name),
                &trouble.to_string(),
            );
        };
        match read {
            Ok(Loaded {
                record,
                flaw: None | Some(Flaw::Torn),
            }) => continue_with(&shell, record),
            Ok(Loaded {
                flaw: Some(Flaw::Damaged(trouble)),
                ..
            }) if trouble.error.is_limit() => refuse(trouble),
            Ok(Loaded {
                record,
                flaw: Some(Flaw::Damaged(trouble)),
            }) => offer_sound_part(&shell, &name, record, &trouble),
            Err(trouble) => refuse(trouble),
        }
    });
}

fn read(file: &gio::File) -> Result<Loaded, Trouble> {
    let stream = file.read(gio::Cancellable::NONE).map_err(|error| Trouble {
        line: 1,
        error: RecordError::Unreadable(why_unreadable(file, error)),
    })?;
    games::load(BufReader::new(stream.into_read()))
}

fn why_unreadable(file: &gio::File, error: glib::Error) -> io::Error {
    use gio::IOErrorEnum::{NotMounted, NotSupported};
    // A sandbox has no way to reach the address of a remote file.
    if matches!(error.kind(), Some(NotSupported | NotMounted)) && !file.is_native() {
        return io::Error::other(tr!(
            "The file is on another computer. Copy it to this one, or choose it with Open Game."
        ));
    }
    disk::io_error(error)
}

fn offer_sound_part(shell: &Rc<Shell>, name: &str, record: Box<dyn AnyRecord>, trouble: &Trouble) {
    let body = trn!(
        "{reason}\n\nThe game can go on from the {n} move before that.",
        "{reason}\n\nThe game can go on from the {n} moves before that.",
        record.move_count(),
        reason = trouble.to_string()
    );
    let question = Question::new(
        &tr!("“{file}” Is Damaged", file = name),
        &body,
        &tr!("C_ontinue"),
    );
    ask_to_continue(shell, question, record);
}

fn ask_to_continue(shell: &Rc<Shell>, question: Question, record: Box<dyn AnyRecord>) {
    let opener = shell.clone();
    question.ask(shell.window(), move || continue_with(&opener, record));
}

/// Goes on from an earlier position of a game, and asks first if that replaces one under way.
pub fn play_on(shell: &Rc<Shell>, record: Box<dyn AnyRecord>) {
    let live = shell.controller(record.mode()).copy_of_record();
    if !live.is_some_and(|live| live.is_played() && !live.is_over()) {
        return continue_with(shell, record);
    }
    let question = Question::new(
        &tr!("Continue From Here?"),
        &tr!("The game under way moves to the history."),
        &tr!("C_ontinue"),
    );
    ask_to_continue(shell, question, record);
}

/// Goes on with a copy of the game, in its ordinary mode. It can set no best, as its dice are known.
fn continue_with(shell: &Rc<Shell>, mut record: Box<dyn AnyRecord>) {
    let live = shell.controller(record.mode()).copy_of_record();
    if live.is_some_and(|live| live.continues(&*record) && record.continues(&*live)) {
        shell.window().close_forms();
        return shell.show_game(record.mode());
    }
    record.set_marks(record.marks().as_copy(record.move_count()));
    let (mode, controller) = (record.mode(), shell.controller(record.mode()));
    if controller.copy_of_record().is_some_and(|old| {
        old.is_played() && (old.marks().is_unaided() || !record.continues(&*old))
    }) {
        shell
            .window()
            .toast(&tr!("The previous game moved to the history"));
    }
    // A form that is still open would act on the game that is gone.
    shell.window().close_forms();
    controller.continue_with(record);
    shell.show_game(mode);
}
