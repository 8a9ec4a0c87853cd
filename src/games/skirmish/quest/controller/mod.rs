//! The actions of Quest.

mod bests;
mod daily;
mod journey;
#[cfg(test)]
mod tests;
mod turn;

use std::rc::Rc;

use super::model::{Panel, QuestModel};
use super::rules::{Event, Move, Quest};
use super::view::{QuestView, rules_pictures};
use crate::engine::{Chance, Game};
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController, Picture};

type Controller = GameController<QuestControls>;

#[derive(Default)]
pub struct QuestControls {
    history: bests::History,
}

impl Controls for QuestControls {
    type Game = Quest;
    type Model = QuestModel;
    type View = QuestView;

    fn pictures() -> Vec<Picture> {
        rules_pictures::all()
    }

    fn commands() -> Vec<Command<Controller>> {
        let mut commands = journey::JourneyAction::commands();
        commands.extend(turn::TurnAction::commands());
        commands
    }

    fn page_built(controller: &Rc<Controller>) {
        controller.model.set_daily(controller.is_daily());
        bests::read_whenever_shown(controller);
    }

    fn automatic(controller: &Controller, quest: &Quest) -> Option<Automatic<Quest>> {
        let mv = quest.forced_move().filter(|_| !is_debriefing(controller));
        mv.map(Automatic::Move)
    }

    fn settled(controller: &Rc<Controller>) {
        bests::follow(controller);
        controller.model.prompt();
    }
}

fn is_debriefing(controller: &Controller) -> bool {
    controller.model.panel() == Panel::Debrief
}

/// Makes a move of the party's turn: in the record, or during a trial only for show.
fn play(controller: &Controller, mv: Move) {
    let trial = controller
        .model
        .trial()
        .and(controller.model.board().quest());
    let Some(mut quest) = trial else {
        controller.play(mv);
        return;
    };
    // The party's moves leave nothing to chance.
    match quest.play(mv, &mut Chance::for_draw(0, 0)) {
        Ok(mut played) => {
            played
                .events
                .retain(|event| matches!(event, Event::Happened(..)));
            controller.rehearse(&played.events, quest);
        }
        Err(error) => controller.page_state.refuse(error.to_string()),
    }
}
