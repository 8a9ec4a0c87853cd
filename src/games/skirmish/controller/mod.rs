//! The actions of Skirmish.

mod camp;
mod encounter;
mod fight;
mod files;
mod roster;
mod roster_dialog;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::games::heroes::roster::{Roster, RosterFile};
use crate::games::skirmish::model::SkirmishModel;
use crate::games::skirmish::rules::Skirmish;
use crate::games::skirmish::view::{SkirmishView, pictures};
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController, Picture, Worker};

type Controller = GameController<SkirmishControls>;

#[derive(Default)]
pub struct SkirmishControls {
    roster: RefCell<Roster>,
    roster_file: RefCell<Option<RosterFile>>,
    is_roster_unsaved: Cell<bool>,
    is_saving: Cell<bool>,
    /// The number of the game in which the computer plays the heroes too.
    automatic_for: Cell<Option<u32>>,
    /// After the main button's attack, the turn ends by itself once the record has this many moves.
    end_turn_at: Cell<Option<usize>>,
    loader: Worker,
    saver: Worker,
    /// Looks for the monsters of a Quick Fight.
    quick_fight_search: Worker,
}

impl Controls for SkirmishControls {
    type Game = Skirmish;
    type Model = SkirmishModel;
    type View = SkirmishView;

    const OWN_FILE: Option<&str> = Some(RosterFile::NAME);

    fn pictures() -> Vec<Picture> {
        pictures::all()
    }

    fn commands() -> Vec<Command<Controller>> {
        [
            camp::StartAction::commands(),
            camp::CampAction::commands(),
            fight::FightAction::commands(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn page_built(controller: &Rc<Controller>) {
        roster::open(controller);
    }

    fn restore_own_data(controller: &Rc<Controller>, bytes: &[u8]) -> Option<String> {
        roster::restore(controller, bytes)
    }

    fn save_own_data(controller: &Controller) -> std::io::Result<()> {
        roster::write(controller)
    }

    fn automatic(controller: &Controller, game: &Skirmish) -> Option<Automatic<Skirmish>> {
        fight::automatic(controller, game)
    }

    fn settled(controller: &Rc<Controller>) {
        controller.controls.automatic_for.set(None);
        if is_at_camp(controller) {
            prompt(controller);
        } else {
            controller.model.fight().prompt();
        }
    }
}

fn is_at_camp(controller: &Controller) -> bool {
    controller.record().is_none()
}

fn prompt(controller: &Controller) {
    controller
        .page_state
        .prompt(match controller.controls.roster.borrow().party().len() {
            0 => tr!("Gather a party, or choose Quick Fight to begin at once"),
            size => trn!(
                "{n} hero is ready to fight",
                "{n} heroes are ready to fight",
                size
            ),
        });
}
