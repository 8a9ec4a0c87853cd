//! Hints and reviews, which may have to wait for the solver.

use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use super::{QwixxTable, asked};
use crate::coach::qwixx::{Review, Solution, computer};
use crate::model::qwixx::QwixxModel;
use crate::rules::qwixx::{Level, Rules};
use crate::view::qwixx::show_review;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub fn hint(table: &Rc<QwixxTable>) {
    let Some(((player, _), game)) = asked(table).zip(table.game()) else {
        return;
    };
    let Some(mut chance) = table.record().map(|record| record.computer_chance()) else {
        return;
    };
    let board = *game.board();
    if board.is_solo() {
        watch_solver(&table.model, board.rules());
    }
    table.think(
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
        |table, ranked| {
            table.model.show_hint(&ranked);
            table.stage.hand_back();
        },
    );
}

pub fn review(table: &Rc<QwixxTable>) {
    let Some(record) = table.record().map(|record| record.clone()) else {
        return;
    };
    let opening = *record.opening().board();
    watch_solver(&table.model, opening.rules());
    table.think(
        move |_, _| Review::new(Solution::shared(opening.rules()), opening, record.events()),
        |table, review| {
            if table.context.window.visible_dialog().is_none() {
                show_review(&table.context.window, &review);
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
