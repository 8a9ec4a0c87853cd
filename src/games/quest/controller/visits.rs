//! The keys that take the focus from one square of a kind to the next.

use std::rc::Rc;

use super::Controller;
use crate::games::quest::rules::{ROLL, Square};

/// Visits the square that follows the one under the focus, and tells whether there is any.
fn visit_next(controller: &Controller, squares: &[Square]) -> bool {
    let board = controller.model.board();
    let place = squares
        .iter()
        .position(|square| Some(*square) == board.pointed());
    let next = place
        .and_then(|place| squares.get(place + 1))
        .or(squares.first());
    if let Some(next) = next {
        board.visit(*next);
    }
    next.is_some()
}

pub fn next_threat(controller: &Rc<Controller>) {
    let Some(fight) = controller.model.board().turn() else {
        return;
    };
    let mut squares = Vec::new();
    for square in fight
        .attacks()
        .map(|attack| attack.from)
        .chain(fight.monster_squares() - fight.nests())
        .chain(fight.endangered())
        .chain(fight.marked())
    {
        // A square that came twice would send the key round in a circle.
        if !squares.contains(&square) {
            squares.push(square);
        }
    }

    if !visit_next(controller, &squares) {
        controller.page_state.say(tr!("No threat is left"));
    }
}

pub fn next_objective(controller: &Rc<Controller>) {
    if let Some(fight) = controller.model.board().turn() {
        let next_on_road = fight.terrain().wagons.spread(ROLL, fight.ahead()) & fight.ahead();
        let squares = (fight.wards() | fight.nests())
            .chain(fight.terrain().wagons)
            .chain(next_on_road);
        visit_next(controller, &Vec::from_iter(squares));
    }
}

pub fn next_pit(controller: &Rc<Controller>) {
    let Some(fight) = controller.model.board().turn() else {
        return;
    };
    let squares = Vec::from_iter(fight.terrain().pits.chain(fight.terrain().fire));
    if !visit_next(controller, &squares) {
        controller
            .page_state
            .say(tr!("The board has no pit and no fire"));
    }
}

pub fn next_target(controller: &Rc<Controller>) {
    let Some(scene) = controller.model.board().scene() else {
        return;
    };
    let squares: Vec<_> = scene.offers.iter().map(|deed| deed.at).collect();
    if !visit_next(controller, &squares) {
        controller.page_state.say(tr!("Nothing is in reach"));
    }
}
