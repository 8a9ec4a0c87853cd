use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;

use super::Lab;
use crate::engine::Game;
use crate::games::craps::coach::system::{Rule, System, SystemError};
use crate::games::craps::controller::library::{self, Draft, Listed};
use crate::games::craps::rules::Craps;
use crate::games::craps::view::forms::TripForm;
use crate::i18n::io_reason;
use crate::storage::disk;
use crate::ui::dialogs::alert::{self, Question};
use crate::ui::dialogs::{self, Form, files};
use crate::ui::{ActionEnum, Command, ViewExt};

/// The `game` actions of the lab.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Experiment,
    Rerun,
    Cancel,
    Panel,
    SayStanding,
    NewSystem,
    Import,
    Choose,
    Edit,
    Follow,
    Export,
    Delete,
}

impl ActionEnum<Lab> for Action {
    fn command(self) -> Command<Lab> {
        let on_system = |run: fn(&Rc<Lab>, &Listed)| {
            Command::with_target(move |lab: &Rc<Lab>, key: String| {
                let listed = lab
                    .systems
                    .borrow()
                    .iter()
                    .find(|listed| listed.key == key)
                    .cloned();
                if let Some(listed) = listed {
                    run(lab, &listed);
                }
            })
        };
        match self {
            Self::Experiment => {
                Command::new(tr!("Plan the _Trip…"), "<Control>e", change_experiment).keys_only()
            }
            Self::Rerun => Command::new(tr!("_Run With New Dice"), "<Control>r", rerun),
            Self::Cancel => Command::new(tr!("_Cancel"), "Escape", |lab: &Rc<Lab>| {
                lab.stop();
                lab.tell_results();
            })
            .when(|lab| lab.model.running())
            .keys_only(),
            Self::Panel => Command::new(tr!("Choose _Systems"), "F9", |lab: &Rc<Lab>| {
                lab.model.page_state().toggle_panel()
            })
            .keys_only()
            .in_new_section(),
            Self::SayStanding => Command::standing(|lab: &Rc<Lab>| lab.say_standing()),
            Self::NewSystem => {
                Command::new(tr!("_New System…"), "<Control>n", |lab: &Rc<Lab>| {
                    open_editor(lab, None, tr!("My System"), Vec::new())
                })
            }
            Self::Import => Command::new(tr!("_Import a System…"), "<Control>l", choose_import),
            Self::Choose => on_system(|lab, listed| lab.toggle(listed.key.clone())),
            Self::Edit => on_system(edit),
            Self::Follow => on_system(follow),
            Self::Export => on_system(export),
            Self::Delete => on_system(delete),
        }
    }
}

fn open_editor(lab: &Rc<Lab>, file: Option<PathBuf>, name: String, rules: Vec<Rule>) {
    let (asked, this) = (lab.trip.borrow().asked, lab.clone());
    let draft = Draft {
        file,
        name,
        rules,
        unit: asked.unit,
        house: asked.house,
    };
    library::edit(&lab.context, draft, move |key, unit| {
        this.feature(key, Some(unit))
    });
}

fn change_experiment(lab: &Rc<Lab>) {
    let form = Form::new(&tr!("Your Trip"), &tr!("_Run"));
    let (rows, this) = (TripForm::new(&form, &lab.trip.borrow()), lab.clone());
    form.present(&lab.context.window, move || {
        let changed = rows.read()?;
        this.change_trip(|trip| *trip = changed);
        Ok(())
    });
}

fn rerun(lab: &Rc<Lab>) {
    let seed = lab.context.luck.borrow_mut().word();
    lab.change_trip(|trip| trip.asked.seed = seed);
}

fn edit(lab: &Rc<Lab>, listed: &Listed) {
    let name = match listed.file {
        Some(_) => listed.system.name.to_string(),
        // Translators: the name of the player's copy of a betting system.
        None => tr!("My {system}", system = listed.name),
    };
    open_editor(lab, listed.file.clone(), name, listed.system.rules.clone());
}

fn follow(lab: &Rc<Lab>, listed: &Listed) {
    let window = &lab.context.window;
    window.run_action(&format!("app.{}", Craps::KEY), None);
    if let Some(table) = window.pages().visible_page().and_then(|page| page.child()) {
        table.run_action("game.follow-system", Some(&listed.key.to_variant()));
    }
}

fn delete(lab: &Rc<Lab>, listed: &Listed) {
    let (this, Some(path)) = (lab.clone(), listed.file.clone()) else {
        return;
    };
    Question::new(
        &tr!("Delete “{system}”?", system = listed.name),
        &tr!("The system will be gone for good."),
        &tr!("_Delete"),
    )
    .destructive()
    .ask(&lab.context.window, move || {
        let deleted = std::fs::remove_file(&path);
        this.list_systems();
        this.change_trip(|_| {});
        if let Err(error) = deleted {
            this.model.page_state().refuse(io_reason(&error));
        }
    });
}

fn file_dialog(title: &str) -> gtk::FileDialog {
    files::dialog(title, &tr!("Betting systems"), "json")
}

fn export(lab: &Rc<Lab>, listed: &Listed) {
    let (dialog, window, bytes) = (
        file_dialog(&tr!("Export System")),
        lab.context.window.clone(),
        listed.system.to_bytes(),
    );
    dialog.set_initial_name(Some(&format!(
        "{}.json",
        listed.system.name.as_str().replace('/', "-")
    )));
    glib::spawn_future_local(async move { dialogs::export(&window, &dialog, bytes).await });
}

fn choose_import(lab: &Rc<Lab>) {
    let lab = lab.clone();
    glib::spawn_future_local(async move {
        let answer = file_dialog(&tr!("Import System"))
            .open_future(Some(&lab.context.window))
            .await;
        if let Some(file) = files::chosen(&lab.context.window, answer) {
            import(&lab, file).await;
        }
    });
}

pub async fn import(lab: &Rc<Lab>, file: gio::File) {
    let name = files::display_name(&file);
    let read = move || {
        System::read(
            file.read(gio::Cancellable::NONE)
                .map_err(|error| SystemError::Unreadable(disk::io_error(error)))?
                .into_read(),
        )
    };
    let system = gio::spawn_blocking(read)
        .await
        .unwrap_or(Err(SystemError::Unreadable(io::ErrorKind::Other.into())));
    match system.and_then(|system| {
        library::save(&lab.context, None, &system).map_err(SystemError::Unreadable)
    }) {
        Ok(key) => lab.feature(key, None),
        Err(error) => alert::tell(
            &lab.context.window,
            &tr!("Cannot Open “{file}”", file = name),
            &error.to_string(),
        ),
    }
}
