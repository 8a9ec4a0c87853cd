//! The betting systems on offer: the built-in ones, and the player's own, which are a file each.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use crate::games::craps::coach::system::{Rule, System, SystemError};
use crate::games::craps::rules::House;
use crate::games::craps::text::systems;
use crate::games::craps::view::forms::SystemForm;
use crate::i18n::io_reason;
use crate::i18n::translate::Filling;
use crate::storage::disk;
use crate::ui::Context;
use crate::ui::dialogs::{Form, Problem};

#[derive(Clone, PartialEq)]
pub struct Listed {
    /// A built-in system's key, or the name of the file.
    pub key: String,
    pub name: String,
    pub summary: String,
    pub system: System,
    pub file: Option<PathBuf>,
}

fn folder(context: &Context) -> PathBuf {
    context.data_folder.root().join("systems")
}

/// A file that cannot be read is reported, and left as it is.
pub fn all(context: &Context) -> Vec<Listed> {
    let built_in = System::built_in().map(|(key, system)| {
        let (name, summary) = systems::built_in(key).unwrap_or_default();
        Listed {
            key: key.to_owned(),
            name,
            summary,
            system,
            file: None,
        }
    });
    let mut paths: Vec<_> = fs::read_dir(folder(context))
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .collect();
    paths.sort();
    let read = |path: PathBuf| {
        let key = path.file_name()?.display().to_string();
        match File::open(&path)
            .map_err(SystemError::Unreadable)
            .and_then(System::read)
        {
            Ok(system) => Some(Listed {
                key,
                name: system.name.text(),
                summary: trn!(
                    "Your own, with {n} rule",
                    "Your own, with {n} rules",
                    system.rules.len()
                ),
                system,
                file: Some(path),
            }),
            Err(error) => {
                context.window.toast(&tr!(
                    "“{file}” cannot be read. {reason}",
                    file = key,
                    reason = error.to_string()
                ));
                None
            }
        }
    };
    paths.into_iter().filter_map(read).chain(built_in).collect()
}

/// Writes over the file or makes a new one, and gives the system's key.
pub fn save(context: &Context, file: Option<PathBuf>, system: &System) -> io::Result<String> {
    let path = file.unwrap_or_else(|| {
        disk::free_path(|number| folder(context).join(format!("system-{number}.json")))
    });
    disk::replace(&path, &system.to_bytes())?;
    Ok(path.file_name().unwrap_or_default().display().to_string())
}

/// What the form for a system begins with.
pub struct Draft {
    /// The file to write over, if the system has one.
    pub file: Option<PathBuf>,
    pub name: String,
    pub rules: Vec<Rule>,
    pub unit: u64,
    pub house: House,
}

/// Opens the form for a system. `saved` gets its key, and the unit with which it was last shown.
pub fn edit(context: &Rc<Context>, draft: Draft, saved: impl Fn(String, u64) + 'static) {
    let Draft { file, name, .. } = &draft;
    let taken: Vec<_> = all(context)
        .into_iter()
        .filter(|listed| file.is_none() || listed.file != *file)
        .map(|listed| listed.name)
        .collect();
    let mut names = [name.to_owned()]
        .into_iter()
        .chain((2..).map(|number| format!("{name} {number}")));
    let name = &names.find(|name| !taken.contains(name)).unwrap_or_default();
    let form = Form::new(&tr!("Betting System"), &tr!("_Save"));
    let rows = SystemForm::new(&form, name, &draft.rules, draft.unit, draft.house);
    let owner = context.clone();
    form.present(&context.window, move || {
        let (system, unit) = rows.read()?;
        let key = save(&owner, draft.file.clone(), &system);
        saved(key.map_err(|error| Problem::new(io_reason(&error)))?, unit);
        Ok(())
    });
}
