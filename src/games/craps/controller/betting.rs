//! Putting chips on the table, and taking them off.

use std::rc::Rc;

use super::{Controller, is_casino};
use crate::engine::MAX_STAKE;
use crate::games::craps::coach::dealer;
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{self, Move, Spot};
use crate::games::craps::text::play;
use crate::games::craps::view::chip;
use crate::i18n::numbers;
use crate::ui::Part;

pub fn roll(controller: &Rc<Controller>) {
    if controller.is(|game| !is_casino(game) && game.check_open(Spot::PASS).is_ok()) {
        place_bet(controller, Some(Move::ROLL));
    } else {
        controller.play(Move::ROLL);
    }
}

/// A click on a bet that is up only selects it, unless it is plain that a chip is meant.
pub fn click(controller: &Rc<Controller>, spot: Spot) {
    if controller.model.note_click(spot) {
        return bet(controller, spot);
    }
    controller.model.select(spot);
    controller.refresh();
    let (name, is_open) = (
        spot_name(spot),
        controller.is(|game| game.check_open(spot).is_ok()),
    );
    controller.page_state.say(match is_open {
        true => tr!(
            "{spot} is selected. Choose it again to add a chip.",
            spot = name
        ),
        false => tr!("{spot} is selected", spot = name),
    });
}

pub fn bet(controller: &Rc<Controller>, spot: Spot) {
    let Some(game) = controller.game() else {
        return;
    };
    controller.model.select(spot);
    controller.refresh();
    if is_casino(&game) || game.check_open(spot).is_err() {
        controller.play(Move::bet(
            spot,
            dealer::click_amount(&game, spot, controller.model.chip()),
        ));
    } else if !controller.page_state.busy() {
        place_bet(controller, None);
    }
}

pub fn take_full_odds(controller: &Rc<Controller>) {
    if let Some(game) = controller.game() {
        place_all(controller, dealer::full_odds(&game));
    }
}

pub fn repeat_bets(controller: &Rc<Controller>) {
    place_all(controller, repeated_bets(controller));
}

fn place_all(controller: &Controller, bets: Vec<(Spot, u64)>) {
    controller.play_all(
        bets.into_iter()
            .map(|(spot, amount)| Move::bet(spot, amount)),
    );
}

/// As many of the last bets as are missing from the table and can be made now.
pub fn repeated_bets(controller: &Controller) -> Vec<(Spot, u64)> {
    let (Some(game), ledger) = (
        controller.game().filter(is_casino),
        controller.model.ledger(),
    ) else {
        return Vec::new();
    };
    dealer::affordable(&game, ledger.last_bets.keys().copied(), |game, spot| {
        ledger.last_bets[&spot].saturating_sub(game.stake(spot))
    })
}

/// Brings the Classic bet to the amount in its field, and then makes the move, if there is one.
pub fn place_bet(controller: &Rc<Controller>, then: Option<Move>) {
    let Some(game) = controller.game() else {
        return;
    };
    let placed = game.stake(Spot::PASS);
    let amount = match typed_bet(controller, placed + game.bank()) {
        Ok(amount) => amount,
        Err(reason) => {
            controller.page_state.refuse(reason);
            return controller.view().focus_bet();
        }
    };
    let kept = if amount < placed { 0 } else { placed };
    let take_down = (kept < placed).then(|| Move::take_down(Spot::PASS));
    let raise = (amount > kept).then(|| Move::bet(Spot::PASS, amount - kept));
    controller.model.set_offer(amount);
    if !controller.play_all([take_down, raise, then].into_iter().flatten()) {
        controller.page_state.hand_back();
    }
}

/// `bank` counts the chips that are on the Pass line already.
fn typed_bet(controller: &Controller, bank: u64) -> Result<u64, String> {
    match numbers::parse_whole(&controller.model.bet_text(), 0..=MAX_STAKE) {
        Ok(amount) if amount <= bank => Ok(amount),
        Ok(_) => Err(rules::Error::AboveBank { bank }.to_string()),
        Err(error) => Err(error.to_string()),
    }
}

pub fn take_downs(controller: &Controller) -> Vec<Move> {
    let Some(game) = controller.game() else {
        return Vec::new();
    };
    let removable = game
        .in_play()
        .iter()
        .filter(|spot| game.check_take_down(*spot, None).is_ok());
    // Odds come down with their flat bet, if that can come down.
    let goes_along = |spot: &Spot| {
        spot.flat()
            .is_some_and(|flat| game.check_take_down(flat, None).is_ok())
    };
    removable
        .filter(|spot| !goes_along(spot))
        .map(Move::take_down)
        .collect()
}

pub fn take_down_all(controller: &Rc<Controller>) {
    controller.model.set_offer(0);
    controller.play_all(take_downs(controller));
}

pub fn step_chip(controller: &Rc<Controller>, step: isize) {
    let values = chip::values();
    let place = values
        .iter()
        .position(|value| *value == controller.model.chip())
        .unwrap_or(0);
    if let Some(value) = values.get(place.saturating_add_signed(step)) {
        controller.model.choose_chip(*value);
        controller.refresh();
    }
    let chosen = play::chosen_chip(controller.model.chip());
    controller.page_state.announce_as(Part::Reply, &chosen);
    controller.page_state.set_status(chosen);
}
