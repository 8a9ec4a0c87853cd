//! Loading and saving CSV files, off the main thread.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use adw::prelude::*;

use super::{SkirmishTable, roster};
use crate::store::csv::{List, read_file, save_character};
use crate::store::roster::Member;
use crate::view::dialogs::alert::{self, Question};
use crate::view::dialogs::files;
use crate::words::skirmish::hero_name;

type Table = Rc<SkirmishTable>;

pub fn choose_to_load(table: &Table, title: &str) {
    let this = table.clone();
    csv_dialog(title).open(
        Some(&table.context.window),
        gio::Cancellable::NONE,
        move |answer| {
            if let Some(path) = chosen_path(&this, answer) {
                load(&this, path);
            }
        },
    );
}

pub fn load(table: &Table, path: PathBuf) {
    let (this, weapons) = (table.clone(), table.controls.roster.borrow().weapons());
    let file = file_name(&path);
    table.stage.say(tr!("Loading {file}…", file = file));
    let read = move |_: &_| (read_file(&path, &weapons), path);
    table
        .controls
        .loader
        .run(read, move |(result, path)| match result {
            Ok(list) => {
                let report = describe(&list, &file);
                roster::change(&this, |roster| roster.take_in(list, &path));
                this.stage.say(report);
            }
            Err(error) => {
                this.stage
                    .refuse(tr!("Nothing was loaded from {file}", file = file));
                alert::tell(
                    &this.context.window,
                    &tr!("{file} Could Not Be Loaded", file = file),
                    &error.to_string(),
                );
            }
        });
}

fn describe(list: &List, file: &str) -> String {
    match list {
        List::Characters(all) => match &all[..] {
            [only] => tr!(
                "{name} was loaded from {file}",
                name = hero_name(&only.name),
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
pub fn save(table: &Table, member: usize) {
    let Some(member) = table
        .controls
        .roster
        .borrow()
        .members()
        .get(member)
        .cloned()
    else {
        return;
    };
    match member.source.clone() {
        Some(source) => write(table, member, source.path),
        None => save_as(table, member),
    }
}

fn save_as(table: &Table, member: Member) {
    let (this, dialog) = (table.clone(), csv_dialog(&tr!("Save Character")));
    dialog.set_initial_name(Some(&format!(
        "{}.csv",
        hero_name(&member.character.name).replace('/', "-")
    )));
    dialog.save(
        Some(&table.context.window),
        gio::Cancellable::NONE,
        move |answer| {
            if let Some(path) = chosen_path(&this, answer) {
                write(&this, member, path);
            }
        },
    );
}

fn write(table: &Table, member: Member, path: PathBuf) {
    let (this, weapons) = (table.clone(), table.controls.roster.borrow().weapons());
    let (name, file) = (hero_name(&member.character.name), file_name(&path));
    table.stage.say(tr!("Saving {file}…", file = file));
    table.controls.is_saving.set(true);
    table.refresh();
    let write = move |_: &_| (save_character(&path, &member, &weapons), member, path);
    table
        .controls
        .saver
        .run(write, move |(result, member, path)| {
            this.controls.is_saving.set(false);
            let Err(error) = result else {
                roster::change(&this, |roster| roster.note_saved(&member, &path));
                return this
                    .stage
                    .say(tr!("{name} was saved to {file}", name = name, file = file));
            };
            this.refresh();
            this.stage.refuse(tr!("{name} was not saved", name = name));
            let heading = tr!("{file} Was Left as It Is", file = file);
            let window = this.context.window.clone();
            Question::new(&heading, &error.to_string(), &tr!("Save _As…"))
                .ask(&window, move || save_as(&this, member.clone()));
        });
}

fn csv_dialog(title: &str) -> gtk::FileDialog {
    files::dialog(title, &tr!("CSV files"), "csv")
}

fn chosen_path(table: &Table, answer: Result<gio::File, glib::Error>) -> Option<PathBuf> {
    let path = files::chosen(&table.context.window, answer)?.path();
    if path.is_none() {
        table
            .stage
            .refuse(tr!("Choose a file that is on this computer"));
    }
    path
}

fn file_name(path: &Path) -> String {
    files::display_name(&gio::File::for_path(path))
}
