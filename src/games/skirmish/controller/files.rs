//! Loading and saving CSV files, off the main thread.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use adw::prelude::*;

use super::{Controller, roster};
use crate::games::heroes::roster::Member;
use crate::games::heroes::roster::csv::{List, Sheet, read_file, save_character};
use crate::games::heroes::text::hero_name;
use crate::games::skirmish::view::SkippedRowsDialog;
use crate::i18n::translate::isolated;
use crate::ui::dialogs::alert::{self, Question};
use crate::ui::dialogs::files;

pub fn choose_to_load(controller: &Rc<Controller>, title: &str) {
    let this = controller.clone();
    load_dialog(title).open(
        Some(&controller.context.window),
        gio::Cancellable::NONE,
        move |answer| {
            if let Some(path) = chosen_path(&this, answer) {
                load(&this, path);
            }
        },
    );
}

pub fn load(controller: &Rc<Controller>, path: PathBuf) {
    let (this, weapons) = (controller.clone(), roster::weapons(controller));
    let file = file_name(&path);
    controller
        .page_state
        .say(tr!("Loading {file}…", file = file));
    let source = path.clone();
    let read = move |_: &_| read_file(&source, &weapons).map_err(|error| error.to_string());
    controller.controls.loader.run(read, move |result| {
        match result.unwrap_or_else(|failure| Err(failure.to_string())) {
            Ok(sheet) => {
                let report = describe(&sheet.list, &file);
                tell_of_changes(&this, &sheet, &report);
                roster::change(&this, |roster| roster.take_in(sheet.list, &path));
                this.page_state.say(report);
            }
            Err(error) => {
                // Not as a refusal, which the next key would turn back into "Loading…".
                this.page_state
                    .say(tr!("Nothing was loaded from {file}", file = file));
                alert::tell(
                    &this.context.window,
                    &tr!("{file} Could Not Be Loaded", file = file),
                    &error,
                );
            }
        }
    });
}

/// Says so if stats were halved or rows were skipped, and lists those rows.
fn tell_of_changes(controller: &Controller, sheet: &Sheet, report: &str) {
    let mut paragraphs = vec![report.to_owned()];
    paragraphs.extend(sheet.notice());
    let (window, body) = (&controller.context.window, paragraphs.join("\n\n"));
    if !sheet.skipped.is_empty() {
        let reasons: Vec<_> = sheet.skipped.iter().map(ToString::to_string).collect();
        SkippedRowsDialog::new(&body, &reasons).present(Some(window));
    } else if sheet.is_halved {
        alert::tell(window, &tr!("The Stats Were Converted"), &body);
    }
}

fn describe(list: &List, file: &str) -> String {
    match list {
        List::Characters(all) => match &all[..] {
            [only] => tr!(
                "{name} was loaded from {file}",
                name = isolated(&hero_name(&only.name)),
                file = file
            ),
            _ => trn!(
                "{n} character was loaded from {file}",
                "{n} characters were loaded from {file}",
                all.len(),
                file = file
            ),
        },
        List::Weapons(all) => trn!(
            "{n} weapon was loaded from {file}",
            "{n} weapons were loaded from {file}",
            all.len(),
            file = file
        ),
        List::Monsters(all) => trn!(
            "{n} monster was loaded from {file}",
            "{n} monsters were loaded from {file}",
            all.len(),
            file = file
        ),
    }
}

/// Writes a character to its file, or asks for one.
pub fn save(controller: &Rc<Controller>, member: usize) {
    let Some(member) = roster::member(controller, member) else {
        return;
    };
    match member.source.clone() {
        Some(source) => write(controller, member, source.path),
        None => save_as(controller, member),
    }
}

fn save_as(controller: &Rc<Controller>, member: Member) {
    let (this, dialog) = (
        controller.clone(),
        files::dialog(&tr!("Save Character"), &tr!("CSV files"), "csv"),
    );
    dialog.set_initial_name(Some(&format!(
        "{}.csv",
        hero_name(&member.character.name).replace('/', "-")
    )));
    dialog.save(
        Some(&controller.context.window),
        gio::Cancellable::NONE,
        move |answer| {
            if let Some(path) = chosen_path(&this, answer) {
                write(&this, member, path);
            }
        },
    );
}

fn write(controller: &Rc<Controller>, member: Member, path: PathBuf) {
    let (this, weapons) = (controller.clone(), roster::weapons(controller));
    let (name, file) = (
        isolated(&hero_name(&member.character.name)),
        file_name(&path),
    );
    controller
        .page_state
        .say(tr!("Saving {file}…", file = file));
    controller.controls.is_saving.set(true);
    controller.refresh();
    let (target, saved) = (path.clone(), member.clone());
    let write =
        move |_: &_| save_character(&target, &saved, &weapons).map_err(|error| error.to_string());
    controller.controls.saver.run(write, move |result| {
        this.controls.is_saving.set(false);
        let Err(error) = result.unwrap_or_else(|failure| Err(failure.to_string())) else {
            roster::change(&this, |roster| roster.note_saved(&member, &path));
            return this.page_state.say(tr!(
                "{name} was saved to {file}",
                name = name,
                file = file
            ));
        };
        this.refresh();
        this.page_state
            .say(tr!("{name} was not saved", name = name));
        let heading = tr!("{file} Was Left as It Is", file = file);
        let window = this.context.window.clone();
        Question::new(&heading, &error, &tr!("Save _As…"))
            .ask(&window, move || save_as(&this, member.clone()));
    });
}

pub fn load_dialog(title: &str) -> gtk::FileDialog {
    files::dialog_with_text(title, &tr!("CSV and text files"), "csv")
}

fn chosen_path(
    controller: &Rc<Controller>,
    answer: Result<gio::File, glib::Error>,
) -> Option<PathBuf> {
    let path = files::chosen(&controller.context.window, answer)?.path();
    if path.is_none() {
        controller
            .page_state
            .refuse(tr!("Choose a file that is on this computer"));
    }
    path
}

fn file_name(path: &Path) -> String {
    isolated(&files::display_name(&gio::File::for_path(path)))
}
