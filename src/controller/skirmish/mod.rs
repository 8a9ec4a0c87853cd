//! The actions of Skirmish.

mod camp;
mod encounter;
mod fight;
mod files;
mod roster;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{Automatic, Command, Controls, Entry, Table, Worker};
use crate::model::skirmish::SkirmishModel;
use crate::rules::skirmish::Skirmish;
use crate::store::roster::{Roster, RosterFile};
use crate::view::skirmish::SkirmishView;

type SkirmishTable = Table<SkirmishControls>;

pub fn entry() -> Entry {
    Entry::of::<SkirmishControls>()
}

#[derive(Default)]
pub struct SkirmishControls {
    roster: RefCell<Roster>,
    roster_file: RefCell<Option<RosterFile>>,
    is_roster_unsaved: Cell<bool>,
    is_saving: Cell<bool>,
    /// The number of the game in which the computer plays the heroes too.
    automatic_for: Cell<Option<u32>>,
    /// The length that the record has when a strike's turn is to end.
    end_turn_at: Cell<Option<usize>>,
    loader: Worker,
    saver: Worker,
    scout: Worker,
}

impl Controls for SkirmishControls {
    type Game = Skirmish;
    type Model = SkirmishModel;
    type View = SkirmishView;

    fn commands() -> Vec<Vec<Command<SkirmishTable>>> {
        vec![
            camp::starting_commands(),
            camp::character_commands(),
            fight::commands(),
        ]
    }

    fn page_built(table: &Rc<SkirmishTable>) {
        roster::open(table);
    }

    fn save_own_data(table: &SkirmishTable) -> std::io::Result<()> {
        roster::write(table)
    }

    fn automatic(table: &SkirmishTable, game: &Skirmish) -> Option<Automatic<Skirmish>> {
        fight::automatic(table, game)
    }

    fn settled(table: &Rc<SkirmishTable>) {
        table.controls.automatic_for.set(None);
        if camp::is_at_camp(table) {
            camp::prompt(table);
        } else {
            table.model.fight().prompt();
        }
    }
}
