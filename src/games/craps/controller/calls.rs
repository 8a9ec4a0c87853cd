//! What a player tells the dealer: changes to the selected bets, and bets on several numbers at once.

use std::rc::Rc;

use gio::prelude::*;

use super::Controller;
use crate::games::craps::coach::dealer;
use crate::games::craps::rules::{self, Craps, Group, Move, Spot};

const KEEP_LINE: &str = "craps-keep-line";
const EXTRAS: &str = "craps-extra-bets";

/// What to do to one of the selected bets.
#[derive(Clone, Copy)]
pub enum Change {
    Press,
    Reduce,
    Call,
    TakeDown,
}

fn moves(controller: &Controller, game: &Craps, change: Change) -> Vec<Move> {
    let selection = controller.model.selection();
    // Of a group that is partly off, the rest is called off too.
    let are_all_off = selection.iter().all(|spot| game.is_off(spot));
    let make = |spot: Spot| match change {
        Change::Press => Some(dealer::press(game, spot)),
        Change::Reduce => Some(dealer::reduce(game, spot)),
        Change::Call => (game.is_off(spot) == are_all_off).then(|| dealer::switch(game, spot)),
        Change::TakeDown => Some(Move::take_down(spot)),
    };
    selection.iter().filter_map(make).collect()
}

pub fn can_change(controller: &Controller, change: Change) -> bool {
    controller.record().is_some_and(|record| {
        let moves = moves(controller, record.game(), change);
        !moves.is_empty() && record.check(&moves).is_ok()
    })
}

pub fn change_selected(controller: &Controller, change: Change) {
    if let Some(game) = controller.game() {
        controller.play_all(moves(controller, &game, change));
    }
}

/// All of the group's numbers or none. The group is then selected, to be pressed or taken down as one.
pub fn bet_on_group(controller: &Controller, group: Group) {
    let Some(game) = controller.game() else {
        return;
    };
    if controller.model.group_price(group) > game.bank() {
        let reason = rules::Error::AboveBank { bank: game.bank() };
        return controller.page_state.refuse(reason.to_string());
    }
    let bets = dealer::group_bet(&game, group, controller.model.chip());
    controller.model.select_group(group);
    controller.play_all(
        bets.into_iter()
            .map(|(spot, amount)| Move::bet(spot, amount)),
    );
}

pub fn apply_settings(controller: &Controller) {
    let (model, settings) = (&controller.model, &controller.context.settings);
    model.set_keeps_line(settings.boolean(KEEP_LINE));
    model.ask_for_extras(settings.boolean(EXTRAS));
}

pub fn toggle_keeping_line(controller: &Rc<Controller>) {
    let is_kept = !controller.model.keeps_line();
    set(controller, KEEP_LINE, is_kept);
    controller.page_state.say(match is_kept {
        true => tr!("A winning line bet now stays up"),
        false => tr!("A winning line bet now goes back to the bank"),
    });
}

pub fn toggle_extras(controller: &Rc<Controller>) {
    let are_wanted = !controller.model.has_extras();
    set(controller, EXTRAS, are_wanted);
    controller
        .page_state
        .say(match (controller.model.has_extras(), are_wanted) {
            (true, true) => tr!("Hop, Fire, Small, Tall and All are now on the table"),
            (true, false) => tr!("These bets stay on the table while you have chips on one"),
            (false, _) => tr!("Hop, Fire, Small, Tall and All are now left out"),
        });
}

fn set(controller: &Controller, setting: &str, is_on: bool) {
    controller.context.settings.set_boolean(setting, is_on).ok();
    apply_settings(controller);
    controller.refresh();
}
