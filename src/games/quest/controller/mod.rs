//! The actions of Quest.

mod daily;
mod journey;
#[cfg(test)]
mod tests;
mod turn;
mod visits;

use std::rc::Rc;

use super::model::{Panel, QuestModel};
use super::rules::{Laurels, Quest};
use super::view::{QuestView, rules_pictures};
use crate::engine::{AnyRecord, Record};
use crate::ui::{
    ActionEnum, Automatic, Command, Controls, EarningControls, Earnings, GameController, Picture,
    TrialAction,
};

type Controller = GameController<QuestControls>;

#[derive(Default)]
pub struct QuestControls {
    earnings: Earnings<Self>,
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
        controller.read_earnings_whenever_shown();
    }

    fn automatic(controller: &Controller, quest: &Quest) -> Option<Automatic<Quest>> {
        let mv = quest.forced_move().filter(|_| !is_debriefing(controller));
        mv.map(Automatic::Move)
    }

    fn settled(controller: &Rc<Controller>) {
        controller.follow_earnings();
        controller.model.prompt();
    }
}

fn is_debriefing(controller: &Controller) -> bool {
    controller.model.panel() == Panel::Debrief
}

impl EarningControls for QuestControls {
    type Share = Laurels;
    type Total = Laurels;

    fn earnings(&self) -> &Earnings<Self> {
        &self.earnings
    }

    fn share_of(record: &Record<Quest>) -> Laurels {
        Laurels::of(record.game(), record.marks())
    }

    fn add(total: Laurels, share: Laurels) -> Laurels {
        total.with(share)
    }

    fn show_earnings(controller: &Rc<Controller>, past: Laurels) {
        controller
            .model
            .show_laurels(past, controller.record().as_deref());
    }
}
