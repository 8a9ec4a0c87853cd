//! The camp's commands, and the ways into and out of a fight.

use std::rc::Rc;

use super::roster::{self, Purpose};
use super::{SkirmishTable, encounter, files};
use crate::controller::Command;
use crate::rules::Game;
use crate::store::roster::Roster;
use crate::view::dialogs::alert;

type Table = Rc<SkirmishTable>;

pub fn starting_commands() -> Vec<Command<SkirmishTable>> {
    vec![
        Command::new("start", tr!("_Start Game…"), "<Control>n", start),
        Command::new(
            "quick-fight",
            tr!("Quick _Fight"),
            "<Control><Shift>n",
            quick_fight,
        )
        .when(is_at_camp),
        Command::new("again", tr!("Fight A_gain"), "<Control>Return", fight_again)
            .when(|table| table.is(Game::is_over)),
        Command::new(
            "camp",
            tr!("_Back to Camp"),
            "<Control><Shift>r",
            back_to_camp,
        )
        .when(|table| !is_at_camp(table)),
    ]
}

pub fn character_commands() -> Vec<Command<SkirmishTable>> {
    let can_save = |table: &SkirmishTable| is_at_camp(table) && !table.controls.is_saving.get();
    vec![
        Command::new(
            "create",
            tr!("_Create Character…"),
            "<Control>e",
            |table: &Table| roster::create(table, None),
        )
        .when(is_at_camp),
        Command::new(
            "load",
            tr!("_Load Character…"),
            "<Control>l",
            |table: &Table| files::choose_to_load(table, &tr!("Load Character")),
        )
        .when(is_at_camp),
        Command::new("save", tr!("Sa_ve Character…"), "<Control>s", save).when(can_save),
        Command::new(
            "ready-made",
            tr!("Add Ready-Made Her_oes"),
            "<Control>m",
            add_ready_made,
        )
        .when(is_at_camp),
        Command::new(
            "roster",
            tr!("_Roster…"),
            "<Control><Shift>e",
            |table: &Table| roster::show(table, Purpose::Edit),
        )
        .when(is_at_camp),
        Command::new(
            "load-list",
            tr!("Load _Weapons or Monsters…"),
            "<Control><Shift>l",
            |table: &Table| files::choose_to_load(table, &tr!("Load Weapons or Monsters")),
        )
        .when(is_at_camp),
        Command::with_target("slot", |table: &Table, slot: u32| {
            roster::show(table, Purpose::Seat(slot as usize))
        })
        .when(is_at_camp),
    ]
}

pub fn is_at_camp(table: &SkirmishTable) -> bool {
    table.record().is_none()
}

pub fn prompt(table: &SkirmishTable) {
    table
        .stage
        .set_status(match table.controls.roster.borrow().party().len() {
            0 => tr!("Gather a party, or choose Quick Fight to begin at once"),
            size => trn!(
                "{n} hero is ready to fight",
                "{n} heroes are ready to fight",
                size
            ),
        });
}

fn start(table: &Table) {
    if table.model.camp().has_party() {
        return encounter::choose(table);
    }
    let body = tr!(
        "A fight needs at least one hero. Create or load a character at the camp, or add the ready-made heroes."
    );
    let question = alert::Question::new(&tr!("The Party Is Empty"), &body, &tr!("_Add Heroes"));
    let this = table.clone();
    question.ask(&table.context.window, move || {
        roster::change(&this, Roster::add_ready_made);
        encounter::choose(&this);
    });
}

fn quick_fight(table: &Table) {
    // Starting the search over at each press would keep an impatient player waiting forever.
    if table.controls.scout.is_running() {
        return;
    }
    if !table.model.camp().has_party() {
        roster::change(table, Roster::add_ready_made);
    }
    encounter::start_fair_fight(table);
}

fn fight_again(table: &Table) {
    let setup = table.record().map(|record| record.setup().clone());
    setup.map(|setup| table.start(setup));
}

fn back_to_camp(table: &Table) {
    table.confirm_replacing(&tr!("Leave This Fight?"), &tr!("_Leave"), |table| {
        table.replace(None)
    });
}

fn add_ready_made(table: &Table) {
    roster::change(table, Roster::add_ready_made);
    table
        .stage
        .say(tr!("The ready-made heroes have joined the roster"));
    table.stage.hand_back();
}

fn save(table: &Table) {
    if table.model.camp().has_members() {
        roster::show(table, Purpose::Save);
    } else {
        alert::tell(
            &table.context.window,
            &tr!("No Character to Save"),
            &tr!("Create or load a character first."),
        );
    }
}
