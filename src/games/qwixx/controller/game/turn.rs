//! From clicks to the moves of a turn.

use std::rc::Rc;

use super::{Controller, asked, has_own_dice};
use crate::games::qwixx::controller::{BoxTarget, find_square};
use crate::games::qwixx::rules::{Board, Choice, Error, Move, Phase, Row, Step};
use crate::games::qwixx::text::choice_name;
use crate::games::qwixx::view::ask_for_dice;

pub fn may_roll(controller: &Controller) -> bool {
    let is_due = controller.is(|game| game.board().phase() == Phase::Roll);
    is_due
        || asked(controller).is_some()
            && controller.is(|game| game.board().pass_before_roll().is_some())
}

pub fn roll(controller: &Rc<Controller>) {
    let Some(game) = controller.game() else {
        return;
    };
    let pass = game.board().pass_before_roll();
    let board = pass.map_or(*game.board(), |pass| game.board().after(pass));
    let passes = pass.map(Move::from).into_iter();
    if !has_own_dice(controller) {
        // A computer rolls by itself, once the last turn has been on show.
        let is_persons = pass.is_none() || game.players()[board.active()].computer.is_none();
        controller.play_all(passes.chain(is_persons.then_some(Move::ROLL)));
        return;
    }
    let this = controller.clone();
    ask_for_dice(controller.view(), &board, move |faces| {
        let roll = Move::Roll {
            dice: Some(faces),
            own: true,
        };
        this.try_play_all(passes.clone().chain([roll])).map(drop)
    });
}

pub fn pass(controller: &Rc<Controller>) {
    if let Some((player, step)) = asked(controller) {
        controller.play(Choice::pass(player, step).into());
    }
}

pub fn pass_white_for(controller: &Rc<Controller>, seat: u32) {
    controller.play(Choice::pass(seat as usize, Step::White).into());
}

pub fn cross(controller: &Rc<Controller>, target: BoxTarget) {
    let player = target.0 as usize;
    follow(controller, player, |board| {
        board.way_to_cross(player, find_square(board.layout(), target)?)
    });
}

/// Any of a sheet's penalty boxes stands for the next one.
pub fn take_penalty(controller: &Rc<Controller>, (seat, _): (u32, u8)) {
    follow(controller, seat as usize, |board| {
        board.way_to_penalty(seat as usize)
    });
}

/// Crosses the row's leftmost box of the present step, or else of the color step to come.
pub fn cross_in(controller: &Rc<Controller>, row: Row) {
    let Some(((player, _), game)) = asked(controller).zip(controller.game()) else {
        return;
    };
    let mut squares = game
        .board()
        .reachable_crosses(player)
        .into_iter()
        .filter_map(|cross| cross.square);
    match squares.find(|square| square.row() == row) {
        Some(square) => follow(controller, player, |board| {
            board.way_to_cross(player, square)
        }),
        None => controller
            .page_state
            .refuse(tr!("The dice offer no box in that row")),
    }
}

/// Makes a person's choices as one step of undo. If others have yet to decide on white, the
/// choice for the color step waits for them.
fn follow(
    controller: &Controller,
    player: usize,
    way: impl FnOnce(&Board) -> Result<Vec<Choice>, Error>,
) {
    let Some(game) = controller.game().filter(|_| !controller.page_state.busy()) else {
        return;
    };
    let (board, seated) = (game.board(), game.players().get(player));
    let way = match (seated, way(board)) {
        (Some(seated), _) if seated.computer.is_some() => Err(tr!(
            "{name} is a computer, and makes its own crosses",
            name = seated.name
        )),
        (_, way) => way.map_err(|error| error.to_string()),
    };
    let mut choices = match way {
        Ok(choices) => choices,
        Err(reason) => return controller.page_state.refuse(reason),
    };
    let has_to_wait = board.deciders().any(|other| other != player);
    let queued_color_choice = choices.pop_if(|last| has_to_wait && last.step == Step::Color);
    if player == board.active() {
        controller
            .controls
            .queued_color_choice
            .set(queued_color_choice.map(|choice| (board.before_white_choices(), choice)));
    }
    controller.play_all(choices.into_iter().map(Move::from));
    if let Some(choice) =
        queued_color_choice.filter(|_| controller.controls.queued_color_choice.get().is_some())
    {
        let choice = choice_name(&board.after_white_passes(), choice);
        // Translators: {choice} is a move, such as "Red 7".
        controller.page_state.say(tr!(
            "{choice} follows once everyone has decided on white",
            choice = choice
        ));
    }
}

/// What a person has chosen ahead of time, or a pass that leaves them nothing to choose.
pub fn settled_choice(controller: &Controller, board: &Board) -> Option<Choice> {
    if board.phase() == Phase::Color
        && let Some((rolled, choice)) = controller.controls.queued_color_choice.take()
        && rolled.dice() == board.dice()
        && board.check(choice).is_ok()
    {
        return Some(choice);
    }
    board
        .deciders()
        .find_map(|player| board.forced_pass(player))
}

/// A queued color choice lapses with an undo of its pass on white, and with a new game.
pub fn drop_stale_color_choice(controller: &Controller) {
    let holds = |(rolled, choice): &(Board, Choice)| {
        controller.is(|game| {
            game.board().before_white_choices() == *rolled
                && game.board().step_of(choice.player).is_err()
        })
    };
    controller
        .controls
        .queued_color_choice
        .update(|queued_color_choice| queued_color_choice.filter(holds));
}
