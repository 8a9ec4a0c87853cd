//! The actions of Quest.

mod daily;
mod journey;
mod laurels;
#[cfg(test)]
mod tests;
mod turn;
mod visits;

use std::rc::Rc;

use super::model::{Panel, QuestModel};
use super::rules::Quest;
use super::view::{QuestView, rules_pictures};
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController, Picture, TrialAction};

type Controller = GameController<QuestControls>;

#[derive(Default)]
pub struct QuestControls {
    history: laurels::History,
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
        commands.extend(TrialAction::commands());
        commands.extend(turn::TurnAction::commands());
        commands
    }

    fn page_built(controller: &Rc<Controller>) {
        controller.model.set_daily(controller.is_daily());
        laurels::read_whenever_shown(controller);
    }

    fn automatic(controller: &Controller, quest: &Quest) -> Option<Automatic<Quest>> {
        let mv = quest.forced_move().filter(|_| !is_debriefing(controller));
        mv.map(Automatic::Move)
    }

    fn settled(controller: &Rc<Controller>) {
        laurels::follow(controller);
        controller.model.prompt();
    }
}

fn is_debriefing(controller: &Controller) -> bool {
    controller.model.panel() == Panel::Debrief
}
