//! Hints and reviews, which may have to wait for the solver.

use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use super::{Controller, asked};
use crate::games::qwixx::coach::{Review, Solution, computer};
use crate::games::qwixx::model::QwixxModel;
use crate::games::qwixx::rules::{Level, Rules};
use crate::games::qwixx::view::show_review;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub fn hint(controller: &Rc<Controller>) {
    let Some(((player, _), game)) = asked(controller).zip(controller.game()) else {
        return;
    };
    let Some(mut chance) = controller.record().map(|record| record.computer_chance()) else {
        return;
    };
    let board = *game.board();
    if board.is_solo() {
        watch_solver(&controller.model, board.rules());
    }
    controller.think(
        move |_, _| match board.is_solo() {
            true => {
                let ranked = Solution::shared(board.rules()).ranked_choices(&board);
                ranked
                    .into_iter()
                    .map(|(choice, mean)| (choice, Some(mean)))
                    .collect()
            }
            false => vec![(
                computer::decide(Level::Hard, &board, player, &mut chance),
                None,
            )],
        },
        |controller, ranked| {
            controller.model.show_hint(&ranked);
            controller.page_state.hand_back();
        },
    );
}

pub fn review(controller: &Rc<Controller>) {
    let Some(record) = controller.record().map(|record| record.clone()) else {
        return;
    };
    let opening = *record.opening().board();
    watch_solver(&controller.model, opening.rules());
    controller.think(
        move |_, _| Review::new(Solution::shared(opening.rules()), opening, record.events()),
        |controller, review| {
            if controller.context.window.visible_dialog().is_none() {
                show_review(&controller.context.window, &review);
            }
        },
    );
}

/// Shows the progress of a solution that has just been asked for, unless it comes at once.
pub fn watch_solver(model: &QwixxModel, rules: Rules) {
    if model.is_solving() || Solution::progress(rules).is_none() {
        return;
    }
    let model = model.downgrade();
    glib::timeout_add_local(PROGRESS_INTERVAL, move || {
        let (model, progress) = (model.upgrade(), Solution::progress(rules));
        model
            .inspect(|model| model.set_solving(progress))
            .and(progress)
            .is_some()
            .into()
    });
}
