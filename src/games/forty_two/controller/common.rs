//! What free play and a match do alike.

use std::rc::Rc;

use adw::prelude::*;

use crate::engine::MAX_STAKE;
use crate::games::forty_two::model::{FortyTwoModel, Seat};
use crate::games::forty_two::rules::{FortyTwo, Holder, Move};
use crate::games::forty_two::text::aloud;
use crate::games::forty_two::view::{FortyTwoView, RoundsDialog};
use crate::i18n::numbers;
use crate::ui::{Command, Controls, GameController, Part};

/// The controls of either mode.
pub trait ModeControls:
    Controls<Game = FortyTwo, Model = FortyTwoModel, View = FortyTwoView>
{
}

impl<C: Controls<Game = FortyTwo, Model = FortyTwoModel, View = FortyTwoView>> ModeControls for C {}

pub fn rounds_command<C: ModeControls>() -> Command<GameController<C>> {
    let show = |controller: &Rc<GameController<C>>| {
        RoundsDialog::new(&controller.model.rounds()).present(Some(&controller.context.window));
    };
    Command::new(tr!("_History of Rounds"), "F9", show).even_while_busy()
}

pub fn say_cards_command<C: ModeControls>() -> Command<GameController<C>> {
    let say = |controller: &Rc<GameController<C>>| {
        let model = &controller.model;
        let lines = [model.hand_in_words(), aloud::deck(model.deck())];
        controller
            .page_state
            .announce_as(Part::Reply, &lines.join("\n"));
    };
    Command::new(tr!("Say the Hand and the Deck"), "c", say).keys_only()
}

/// Its target is a place in the model's `seats`.
pub fn select_command<C: ModeControls>() -> Command<GameController<C>> {
    Command::with_target(|controller: &Rc<GameController<C>>, place: u32| {
        if let Some(seat) = controller.model.seats().item(place).and_downcast::<Seat>() {
            select(controller, seat.holder().clone());
            controller
                .page_state
                .announce_as(Part::Reply, &controller.model.hand_in_words());
        }
    })
    .even_while_busy()
}

pub fn select<C: ModeControls>(controller: &GameController<C>, holder: Holder) {
    controller.model.select(holder);
    controller.refresh();
    if !controller.page_state.busy() {
        controller.page_state.hand_back();
    }
}

/// Makes the bet that is in the bet field and the moves that follow it, or says why not.
pub fn play_typed_bet<C: ModeControls>(controller: &GameController<C>, then: Option<Move>) {
    let Some(player) = controller.model.bettor() else {
        return;
    };
    let outcome = match numbers::parse_whole(&controller.model.bet_text(), 1..=MAX_STAKE) {
        Ok(amount) if amount <= player.points => {
            let bet = Move::Bet {
                name: player.name,
                amount,
            };
            controller.try_play_all([bet].into_iter().chain(then))
        }
        Ok(_) => Err(trn!(
            "{name} has only {n} point to bet",
            "{name} has only {n} points to bet",
            player.points,
            name = player.name
        )),
        Err(error) => Err(error.to_string()),
    };
    if let Err(reason) = outcome {
        controller.page_state.refuse(reason);
        controller.view().focus_bet();
    }
}
