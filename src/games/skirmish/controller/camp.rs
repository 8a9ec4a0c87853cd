//! The camp's commands, and the ways into and out of a fight.

use std::rc::Rc;

use super::roster_dialog::{self, Purpose};
use super::{Controller, encounter, files, is_at_camp, roster};
use crate::engine::Game;
use crate::games::heroes::roster::Roster;
use crate::ui::dialogs::alert;
use crate::ui::{ActionEnum, Command};

/// The `game` actions that lead into and out of a fight.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum StartAction {
    Start,
    QuickFight,
    Again,
    Camp,
}

impl ActionEnum<Controller> for StartAction {
    fn command(self) -> Command<Controller> {
        match self {
            Self::Start => Command::new(tr!("_Start Game…"), "<Control>n", start),
            Self::QuickFight => Command::new(tr!("Quick _Fight"), "<Control><Shift>n", quick_fight)
                .shown_when(is_at_camp)
                .keys_only(),
            Self::Again => Command::new(tr!("Fight A_gain"), "<Control>Return", fight_again)
                .shown_when(|controller| controller.is(Game::is_over))
                .keys_only(),
            Self::Camp => Command::new(tr!("_Back to Camp"), "<Control><Shift>r", back_to_camp)
                .shown_when(|controller| !is_at_camp(controller))
                .even_while_busy(),
        }
    }
}

/// The `game` actions that change the roster.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CampAction {
    Create,
    Load,
    Save,
    ReadyMade,
    Roster,
    LoadList,
    Slot,
}

impl ActionEnum<Controller> for CampAction {
    fn command(self) -> Command<Controller> {
        let can_save = |controller: &Controller| !controller.controls.is_saving.get();
        let command: Command<Controller> = match self {
            Self::Create => Command::new(
                tr!("_Create Character…"),
                "<Control>e",
                |controller: &Rc<Controller>| roster::create(controller, None),
            )
            .in_new_section(),
            Self::Load => Command::new(
                tr!("_Load Character…"),
                "<Control>l",
                |controller: &Rc<Controller>| {
                    files::choose_to_load(controller, &tr!("Load Character"))
                },
            ),
            Self::Save => Command::new(tr!("Sa_ve Character…"), "<Control>s", save).when(can_save),
            Self::ReadyMade => {
                Command::new(tr!("Add Ready-Made Her_oes"), "<Control>m", add_ready_made)
                    .keys_only()
            }
            Self::Roster => Command::new(
                tr!("_Roster…"),
                "<Control><Shift>e",
                |controller: &Rc<Controller>| roster_dialog::show(controller, Purpose::Edit),
            ),
            Self::LoadList => Command::new(
                tr!("Load _Weapons or Monsters…"),
                "<Control><Shift>l",
                |controller: &Rc<Controller>| {
                    files::choose_to_load(controller, &tr!("Load Weapons or Monsters"))
                },
            ),
            Self::Slot => Command::with_target(|controller: &Rc<Controller>, slot: u32| {
                roster_dialog::show(controller, Purpose::Seat(slot as usize))
            }),
        };
        command.shown_when(is_at_camp)
    }
}

fn start(controller: &Rc<Controller>) {
    if controller.model.camp().has_party() {
        return encounter::choose(controller);
    }
    let body = tr!(
        "A fight needs at least one hero. Create or load a character at the camp, or add the ready-made heroes."
    );
    let question = alert::Question::new(&tr!("The Party Is Empty"), &body, &tr!("_Add Heroes"));
    let this = controller.clone();
    question.ask(&controller.context.window, move || {
        roster::change(&this, Roster::add_ready_made);
        encounter::choose(&this);
    });
}

fn quick_fight(controller: &Rc<Controller>) {
    // Starting the search over at each press would keep an impatient player waiting forever.
    if controller.controls.quick_fight_search.is_running() {
        return;
    }
    if !controller.model.camp().has_party() {
        roster::change(controller, Roster::add_ready_made);
    }
    encounter::start_fair_fight(controller);
}

fn fight_again(controller: &Rc<Controller>) {
    let setup = controller.record().map(|record| record.setup().clone());
    if let Some(setup) = setup {
        controller.start(setup);
    }
}

fn back_to_camp(controller: &Rc<Controller>) {
    controller.confirm_replacing(&tr!("Leave This Fight?"), &tr!("_Leave"), |controller| {
        controller.replace(None)
    });
}

fn add_ready_made(controller: &Rc<Controller>) {
    roster::change(controller, Roster::add_ready_made);
    controller
        .page_state
        .say(tr!("The ready-made heroes have joined the roster"));
    controller.page_state.hand_back();
}

fn save(controller: &Rc<Controller>) {
    if controller.model.camp().has_members() {
        roster_dialog::show(controller, Purpose::Save);
    } else {
        alert::tell(
            &controller.context.window,
            &tr!("No Character to Save"),
            &tr!("Create or load a character first."),
        );
    }
}
