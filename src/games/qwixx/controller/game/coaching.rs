//! Hint, the guide and the costs on the boxes.

use std::rc::Rc;

use adw::prelude::*;

use super::{Controller, asked, store};
use crate::engine::Game;
use crate::games::qwixx::coach::Judge;
use crate::games::qwixx::rules::{Qwixx, Rules};

pub const GUIDE: &str = "qwixx-guide";
pub const COSTS: &str = "qwixx-costs";

/// The guide teaches the Official rules on the classic sheet, to one person.
pub fn suits_guide(controller: &Controller) -> bool {
    controller.is_ordinary()
        && controller.is(|game| {
            let board = game.board();
            let is_plain = board.rules() == Rules::Official && board.layout().is_classic();
            is_plain && board.is_solo() && game.players()[0].is_person()
        })
}

/// The guide turns itself off at the end of its game.
pub fn follow_settings(controller: &Controller) {
    let settings = &controller.context.settings;
    let is_over = controller.is(Qwixx::is_over);
    if controller.model.guided() && is_over {
        store(controller, GUIDE, false);
        controller.context.window.toast(&tr!(
            "The guide ends here. The rule of thumb is in the Rules."
        ));
    }
    let is_guided = settings.boolean(GUIDE) && suits_guide(controller) && !is_over;
    controller
        .model
        .set_help(is_guided, settings.boolean(COSTS));
}

pub fn toggle(controller: &Controller, setting: &str) {
    store(
        controller,
        setting,
        !controller.context.settings.boolean(setting),
    );
    controller.advance();
}

pub fn hint(controller: &Rc<Controller>) {
    let Some((player, _)) = asked(controller) else {
        return;
    };
    controller.model.follow_solver();
    controller.think(
        move |game, canceled| {
            let board = &game.board().before_white_choices();
            let judge = Judge::unless(board, canceled)?;
            let (ranked, is_exact) = match judge {
                Judge::Solo(coach) => {
                    let ranked = coach.ranked_choices(board).into_iter();
                    (
                        ranked.map(|(choice, mean)| (choice, Some(mean))).collect(),
                        coach.is_exact(),
                    )
                }
                Judge::Contest(_) => (vec![(judge.best(board, player), None)], false),
            };
            Some((judge.tip(board, ranked[0].0), ranked, is_exact))
        },
        |controller, answer| {
            if let Some((tip, ranked, is_exact)) = answer {
                controller.model.show_hint(&ranked, is_exact, &tip);
                controller.page_state.hand_back();
            }
        },
    );
}
