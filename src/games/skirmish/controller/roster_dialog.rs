//! The dialog in which a character of the roster is chosen.

use std::rc::Rc;

use adw::prelude::*;

use super::roster::{change, create, delete, edit};
use super::{Controller, files};
use crate::games::heroes::roster::Roster;
use crate::games::skirmish::view::RosterView;
use crate::ui::{ActionEnum, Actions, Command};

/// What choosing a character in the dialog does.
#[derive(Clone, Copy)]
pub enum Purpose {
    Seat(usize),
    Edit,
    Save,
}

struct Chooser {
    controller: Rc<Controller>,
    purpose: Purpose,
    dialog: glib::WeakRef<adw::Dialog>,
}

pub fn show(controller: &Rc<Controller>, purpose: Purpose) {
    let (camp, view) = (
        controller.model.camp(),
        RosterView::new(&controller.model.camp()),
    );
    let title = match purpose {
        Purpose::Seat(slot) => {
            view.offer_to_unseat(camp.slots().get(slot).and_then(Option::as_ref));
            tr!("Choose a Hero")
        }
        Purpose::Edit => {
            view.offer_to_forget_lists(controller.controls.roster.borrow().has_loaded_lists());
            // Translators: the list of all characters that the player has.
            tr!("Roster")
        }
        Purpose::Save => {
            view.offer_only_to_choose();
            tr!("Save Which Character?")
        }
    };
    let dialog = view.in_dialog(&title);
    let chooser = Rc::new(Chooser {
        controller: controller.clone(),
        purpose,
        dialog: dialog.downgrade(),
    });
    let group = gio::SimpleActionGroup::new();
    Actions::install(&chooser, RosterAction::commands(), (&group, "roster"));
    dialog.insert_action_group("roster", Some(&group));
    // Actions hold their owner weakly, so the dialog keeps it alive.
    dialog.connect_closed(move |_| chooser.controller.refresh());
    dialog.present(Some(&controller.context.window));
}

/// The `roster` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum RosterAction {
    Choose,
    Unseat,
    Edit,
    Delete,
    Create,
    ReadyMade,
    ForgetLists,
}

impl ActionEnum<Chooser> for RosterAction {
    fn command(self) -> Command<Chooser> {
        match self {
            Self::Choose => Command::with_target(|this: &Rc<Chooser>, member: u32| {
                this.choose(Some(member as usize))
            }),
            Self::Unseat => Command::unlisted(|this: &Rc<Chooser>| this.choose(None)),
            Self::Edit => Command::with_target(|this: &Rc<Chooser>, member: u32| {
                edit(&this.controller, member as usize)
            }),
            Self::Delete => Command::with_target(|this: &Rc<Chooser>, member: u32| {
                delete(&this.controller, member as usize)
            }),
            Self::Create => Command::unlisted(|this: &Rc<Chooser>| match this.purpose {
                Purpose::Seat(slot) => create(this.close(), Some(slot)),
                _ => create(&this.controller, None),
            }),
            Self::ReadyMade => Command::unlisted(|this: &Rc<Chooser>| {
                change(&this.controller, Roster::add_ready_made)
            }),
            Self::ForgetLists => Command::unlisted(|this: &Rc<Chooser>| {
                change(this.close(), Roster::forget_loaded_lists);
                this.controller.page_state.say(tr!(
                    "Only the built-in weapons and monsters are on offer now"
                ));
            }),
        }
    }
}

impl Chooser {
    fn choose(&self, member: Option<usize>) {
        match (self.purpose, member) {
            (Purpose::Seat(slot), _) => change(self.close(), |roster| roster.seat(slot, member)),
            (Purpose::Edit, Some(member)) => edit(&self.controller, member),
            (Purpose::Save, Some(member)) => files::save(self.close(), member),
            (_, None) => {}
        }
    }

    fn close(&self) -> &Rc<Controller> {
        if let Some(dialog) = self.dialog.upgrade() {
            dialog.force_close();
        }
        &self.controller
    }
}
