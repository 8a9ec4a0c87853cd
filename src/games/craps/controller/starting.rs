//! The ways into and out of a session.

use std::rc::Rc;

use super::Controller;
use crate::games::craps::rules::{Setup, Table};
use crate::games::craps::view::forms;
use crate::ui::dialogs::Form;

const DEFAULT_BANK: u64 = 1000;

pub fn ask(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("New Session"), &tr!("_Start"));
    let read = forms::session(&form, DEFAULT_BANK, controller.model.house());
    controller.ask_to_start(form, read);
}

pub fn start_named(controller: &Rc<Controller>, name: String) {
    controller.start(Setup::new(
        if name == "casino" {
            Table::Casino
        } else {
            Table::Classic
        },
        DEFAULT_BANK,
    ));
}

pub fn reset(controller: &Rc<Controller>) {
    controller.confirm_replacing(&tr!("Reset the Session?"), &tr!("_Reset"), |controller| {
        let setup = controller.record().map(|record| Setup {
            carried: None,
            ..record.setup().clone()
        });
        if let Some(setup) = setup {
            controller.start(setup);
        }
    });
}

pub fn change_table(controller: &Rc<Controller>) {
    leave_table(controller, |controller| controller.replace(None));
}

/// `then` runs once the player is seated there.
pub fn move_to_casino(controller: &Rc<Controller>, then: impl Fn(&Rc<Controller>) + 'static) {
    move_to(controller, Setup::new(Table::Casino, DEFAULT_BANK), then);
}

/// Like `move_to_casino`, with these house rules and this bank if it covers their minimum.
pub fn move_to(
    controller: &Rc<Controller>,
    setup: Setup,
    then: impl Fn(&Rc<Controller>) + 'static,
) {
    if setup.bank < setup.house.unwrap_or_default().minimum {
        return move_to_casino(controller, then);
    }
    leave_table(controller, move |controller| {
        if controller.start(setup.clone()) {
            then(controller);
        }
    });
}

fn leave_table(controller: &Rc<Controller>, then: impl Fn(&Rc<Controller>) + 'static) {
    controller.confirm_replacing(&tr!("Leave This Table?"), &tr!("_Leave"), then);
}
