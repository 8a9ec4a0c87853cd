//! Changing the roster, and keeping it on disk.

use std::rc::Rc;

use super::{Controller, is_at_camp, prompt};
use crate::games::heroes::roster::{Member, Roster, RosterFile};
use crate::games::heroes::rules::{Character, Weapon};
use crate::games::heroes::text::hero_name;
use crate::games::skirmish::view::Editor;
use crate::i18n::translate::isolated;
use crate::ui::dialogs::alert::{self, Question};

/// Does nothing the second time.
pub fn open(controller: &Rc<Controller>) {
    if controller.controls.roster_file.borrow().is_some() {
        return;
    }
    let (file, roster, recovery) = RosterFile::open(&controller.context.data_folder);
    controller.model.camp().show(&roster);
    controller.controls.roster.replace(roster);
    controller.controls.roster_file.replace(Some(file));
    if let Some(recovery) = recovery {
        // This also sets a damaged original aside, where the message says that it is.
        keep(controller);
        alert::tell(
            &controller.context.window,
            &tr!("The Roster Could Not All Be Read"),
            &recovery.to_string(),
        );
    }
}

pub fn change(controller: &Rc<Controller>, change: impl FnOnce(&mut Roster)) {
    change(&mut controller.controls.roster.borrow_mut());
    controller
        .model
        .camp()
        .show(&controller.controls.roster.borrow());
    if is_at_camp(controller) {
        prompt(controller);
    }
    keep(controller);
    controller.refresh();
}

/// Takes the bytes of another roster's file.
pub fn restore(controller: &Rc<Controller>, bytes: &[u8]) -> Option<String> {
    open(controller);
    let mut roster = controller.controls.roster.borrow().clone();
    let added = roster.add_missing(RosterFile::read_copy(bytes));
    (added > 0).then(|| {
        change(controller, |present| *present = roster);
        // Translators: these are characters, weapons and monsters.
        trn!(
            "{n} entry of Skirmish’s roster",
            "{n} entries of Skirmish’s roster",
            added
        )
    })
}

/// Saves the roster if it has changed, or if its file has vanished.
pub fn write(controller: &Controller) -> std::io::Result<()> {
    let controls = &controller.controls;
    let (result, news) = match controls.roster_file.borrow_mut().as_mut() {
        Some(file) if controls.is_roster_unsaved.get() || file.has_vanished() => {
            (file.save(&controls.roster.borrow()), file.take_news())
        }
        _ => return Ok(()),
    };
    controls.is_roster_unsaved.set(result.is_err());
    if let Some(news) = news {
        alert::tell(
            &controller.context.window,
            &tr!("The Roster Was Changed Elsewhere"),
            &news.to_string(),
        );
    }
    result
}

fn keep(controller: &Rc<Controller>) {
    controller.controls.is_roster_unsaved.set(true);
    controller.save();
}

/// Makes a character, for the given slot or the first free one.
pub fn create(controller: &Rc<Controller>, slot: Option<usize>) {
    let (this, weapons) = (controller.clone(), weapons(controller));
    Editor::present(
        &controller.context.window,
        None,
        weapons,
        names(controller),
        move |character| {
            let name = isolated(&hero_name(&character.name));
            change(&this, |roster| {
                let member = roster.add(character);
                if let Some(slot) = slot {
                    roster.seat(slot, Some(member));
                }
            });
            this.page_state
                .say(tr!("{name} has joined the roster", name = name));
        },
    );
}

pub fn edit(controller: &Rc<Controller>, member: usize) {
    let (this, weapons) = (controller.clone(), weapons(controller));
    if let Some(character) = character(controller, member) {
        Editor::present(
            &controller.context.window,
            Some(character),
            weapons,
            names(controller),
            move |character| {
                change(&this, |roster| roster.edit(member, character));
            },
        );
    }
}

pub fn delete(controller: &Rc<Controller>, member: usize) {
    let (this, Some(character)) = (controller.clone(), character(controller, member)) else {
        return;
    };
    let heading = tr!(
        "Delete {name}?",
        name = isolated(&hero_name(&character.name))
    );
    Question::new(
        &heading,
        &tr!("The character leaves the roster for good. A file that it was saved to is kept."),
        &tr!("_Delete"),
    )
    .destructive()
    .ask(&controller.context.window, move || {
        change(&this, |roster| roster.delete(member))
    });
}

fn names(controller: &Rc<Controller>) -> Vec<String> {
    let roster = controller.controls.roster.borrow();
    let members = roster.members().iter();
    members
        .map(|member| hero_name(&member.character.name))
        .collect()
}

pub fn weapons(controller: &Controller) -> Vec<Weapon> {
    controller.controls.roster.borrow().weapons()
}

pub fn member(controller: &Controller, member: usize) -> Option<Member> {
    let roster = controller.controls.roster.borrow();
    roster.members().get(member).cloned()
}

fn character(controller: &Controller, index: usize) -> Option<Character> {
    Some(member(controller, index)?.character)
}
