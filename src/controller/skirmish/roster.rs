//! Changing the roster, keeping it on disk, and its dialog.

use std::rc::Rc;

use adw::prelude::*;

use super::{SkirmishTable, camp, files};
use crate::controller::Command;
use crate::controller::command::Actions;
use crate::rules::skirmish::Character;
use crate::store::roster::{Roster, RosterFile};
use crate::view::dialogs::alert::{self, Question};
use crate::view::skirmish::{Editor, RosterView};
use crate::words::skirmish::hero_name;

type Table = Rc<SkirmishTable>;

pub fn open(table: &Table) {
    let (file, roster, recovery) = RosterFile::open(&table.context.home);
    table.model.camp().show(&roster);
    table.controls.roster.replace(roster);
    table.controls.roster_file.replace(Some(file));
    if let Some(recovery) = recovery {
        // This also sets a damaged original aside, where the message says that it is.
        keep(table);
        alert::tell(
            &table.context.window,
            &tr!("The Roster Could Not All Be Read"),
            &recovery.to_string(),
        );
    }
}

pub fn change(table: &Table, change: impl FnOnce(&mut Roster)) {
    change(&mut table.controls.roster.borrow_mut());
    table.model.camp().show(&table.controls.roster.borrow());
    if camp::is_at_camp(table) {
        camp::prompt(table);
    }
    keep(table);
    table.refresh();
}

pub fn write(table: &SkirmishTable) -> std::io::Result<()> {
    let mut file = table.controls.roster_file.borrow_mut();
    match file
        .as_mut()
        .filter(|_| table.controls.is_roster_unsaved.get())
    {
        Some(file) => file.save(&table.controls.roster.borrow())?,
        None => return Ok(()),
    }
    table.controls.is_roster_unsaved.set(false);
    Ok(())
}

fn keep(table: &Table) {
    table.controls.is_roster_unsaved.set(true);
    table.save();
}

/// Makes a character, for the given slot or the first free one.
pub fn create(table: &Table, slot: Option<usize>) {
    let (this, weapons) = (table.clone(), table.controls.roster.borrow().weapons());
    Editor::present(
        &table.context.window,
        None,
        weapons,
        names(table),
        move |character| {
            let name = hero_name(&character.name);
            change(&this, |roster| {
                let member = roster.add(character);
                slot.inspect(|slot| roster.seat(*slot, Some(member)));
            });
            this.stage
                .say(tr!("{name} has joined the roster", name = name));
        },
    );
}

fn edit(table: &Table, member: usize) {
    let (this, weapons) = (table.clone(), table.controls.roster.borrow().weapons());
    if let Some(character) = character(table, member) {
        Editor::present(
            &table.context.window,
            Some(character),
            weapons,
            names(table),
            move |character| {
                change(&this, |roster| roster.edit(member, character));
            },
        );
    }
}

fn delete(table: &Table, member: usize) {
    let (this, Some(character)) = (table.clone(), character(table, member)) else {
        return;
    };
    let heading = tr!("Delete {name}?", name = hero_name(&character.name));
    Question::new(
        &heading,
        &tr!("The character leaves the roster for good. A file that it was saved to is kept."),
        &tr!("_Delete"),
    )
    .destructive()
    .ask(&table.context.window, move || {
        change(&this, |roster| roster.delete(member))
    });
}

fn names(table: &Table) -> Vec<String> {
    let roster = table.controls.roster.borrow();
    let members = roster.members().iter();
    members
        .map(|member| hero_name(&member.character.name))
        .collect()
}

fn character(table: &Table, member: usize) -> Option<Character> {
    Some(
        table
            .controls
            .roster
            .borrow()
            .members()
            .get(member)?
            .character
            .clone(),
    )
}

/// What choosing a character in the dialog does.
#[derive(Clone, Copy)]
pub enum Purpose {
    Seat(usize),
    Edit,
    Save,
}

struct Chooser {
    table: Table,
    purpose: Purpose,
    dialog: glib::WeakRef<adw::Dialog>,
}

pub fn show(table: &Table, purpose: Purpose) {
    let (camp, view) = (table.model.camp(), RosterView::new(&table.model.camp()));
    let title = match purpose {
        Purpose::Seat(slot) => {
            view.offer_to_unseat(camp.slots().get(slot).and_then(Option::as_ref));
            tr!("Choose a Hero")
        }
        Purpose::Edit => {
            view.offer_to_forget_lists(table.controls.roster.borrow().has_loaded_lists());
            tr!("Roster")
        }
        Purpose::Save => {
            view.offer_only_to_choose();
            tr!("Save Which Character?")
        }
    };
    let dialog = view.in_dialog(&title);
    let chooser = Rc::new(Chooser {
        table: table.clone(),
        purpose,
        dialog: dialog.downgrade(),
    });
    let group = gio::SimpleActionGroup::new();
    Actions::install(
        &chooser,
        vec![Chooser::commands()],
        (&group, "roster"),
        &gio::Menu::new(),
    );
    dialog.insert_action_group("roster", Some(&group));
    // Actions hold their owner weakly, so the dialog keeps it alive.
    dialog.connect_closed(move |_| chooser.table.refresh());
    dialog.present(Some(&table.context.window));
}

impl Chooser {
    fn commands() -> Vec<Command<Self>> {
        vec![
            Command::with_target("choose", |this: &Rc<Self>, member: u32| {
                this.choose(Some(member as usize))
            }),
            Command::unlisted("unseat", |this: &Rc<Self>| this.choose(None)),
            Command::with_target("edit", |this: &Rc<Self>, member: u32| {
                edit(&this.table, member as usize)
            }),
            Command::with_target("delete", |this: &Rc<Self>, member: u32| {
                delete(&this.table, member as usize)
            }),
            Command::unlisted("create", |this: &Rc<Self>| match this.purpose {
                Purpose::Seat(slot) => create(this.close(), Some(slot)),
                _ => create(&this.table, None),
            }),
            Command::unlisted("ready-made", |this: &Rc<Self>| {
                change(&this.table, Roster::add_ready_made)
            }),
            Command::unlisted("forget-lists", |this: &Rc<Self>| {
                change(this.close(), Roster::forget_loaded_lists);
                this.table.stage.say(tr!(
                    "Only the built-in weapons and monsters are on offer now"
                ));
            }),
        ]
    }

    fn choose(&self, member: Option<usize>) {
        match (self.purpose, member) {
            (Purpose::Seat(slot), _) => change(self.close(), |roster| roster.seat(slot, member)),
            (Purpose::Edit, Some(member)) => edit(&self.table, member),
            (Purpose::Save, Some(member)) => files::save(self.close(), member),
            (_, None) => {}
        }
    }

    fn close(&self) -> &Table {
        self.dialog.upgrade().inspect(|dialog| dialog.force_close());
        &self.table
    }
}
