//! What the coach adds to the page: hints, the guide and the costs of the boxes.

use glib::subclass::prelude::*;

use super::QwixxModel;
use crate::games::qwixx::coach::{Tip, thumb};
use crate::games::qwixx::model::lines::RatedChoice;
use crate::games::qwixx::model::solving;
use crate::games::qwixx::rules::{Board, Choice};
use crate::games::qwixx::text::{self as words, guide};
use crate::ui::Part;

impl QwixxModel {
    /// Shows the solver's progress, if what has just been asked for has to wait for it.
    pub fn follow_solver(&self) {
        let Some(board) = self.imp().board.get().filter(|_| !self.is_solving()) else {
            return;
        };
        solving::follow(self, board.rules(), |model, progress| {
            let was_solving = model.imp().is_solving.replace(progress.is_some());
            if progress.is_some() && !was_solving {
                model
                    .page_state()
                    .announce_as(Part::Reply, &tr!("Working out perfect play…"));
            }
            update!(model, progress = progress.unwrap_or(1.0));
            model.choose_panel();
        });
    }

    pub(super) fn is_solving(&self) -> bool {
        self.imp().is_solving.get()
    }

    /// Takes the choices with their mean final scores, the best first.
    pub fn show_hint(&self, ranked: &[(Choice, Option<f64>)], is_exact: bool, tip: &Tip) {
        let Some(board) = self.imp().board.get() else {
            return;
        };
        let title = match is_exact {
            true => tr!("Average final score after each choice"),
            false => tr!("Estimated final score after each choice"),
        };
        let advice = tr!(
            "Best: {choice}.",
            choice = words::plan_name(&board, tip.plan)
        );
        let reason = words::reason(&tip.reason);
        update!(
            self,
            hint_title = title,
            hint_reason = [&*advice, &reason].join(" ")
        );
        self.imp()
            .hint
            .replace(RatedChoice::all(&board, ranked, is_exact));
        self.show(board);
        if let Some(best) = self.hint().first() {
            self.page_state().set_status(best.sentence());
            self.page_state().announce(&self.hint_reason());
        }
    }

    pub fn set_help(&self, is_guided: bool, shows_costs: bool) {
        let had_costs = self.imp().shows_costs.replace(shows_costs);
        if (self.guided(), had_costs) == (is_guided, shows_costs) {
            return;
        }
        if self.guided() {
            self.page_state().set_task(String::new());
        }
        update!(self, guided = is_guided);
        if let Some(board) = self.imp().board.get() {
            self.show(board);
            self.prompt();
        }
    }

    pub(super) fn has_costs_on_show(&self) -> bool {
        self.imp().shows_costs.get() || self.guided() && self.imp().turn.get() >= guide::COSTS_TURN
    }

    /// What the guide advises: a box, or else the pass of the present step.
    pub(super) fn guided_choice(&self, board: &Board) -> Option<Choice> {
        board.step_of(0).ok().filter(|_| self.guided())?;
        let (choice, _) = thumb::advise(board);
        Some(
            choice
                .square
                .map_or_else(|| thumb::choose(board), |_| choice),
        )
    }

    /// Shows the guide's lesson, which is spoken when it is new, and has its advice be the prompt.
    pub(super) fn guide(&self, board: &Board) {
        let (turn, state) = (self.imp().turn.get(), self.page_state());
        let (lesson, advice) = (guide::lesson(turn), guide::advice(board, turn));
        if lesson != state.task() {
            state.announce(&guide::spoken_lesson(turn));
            state.set_task(lesson);
        }
        if let Some(advice) = advice {
            state.prompt(advice);
        }
    }
}
