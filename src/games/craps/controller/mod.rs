//! The actions of the Craps table and of the strategy lab.

mod actions;
mod betting;
mod calls;
mod following;
pub mod lab;
mod lessons;
mod library;
mod starting;
#[cfg(test)]
mod tests;
mod trips;

use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::{MAX_CARRIED, MAX_STAKE, Record};
use crate::games::craps::model::CrapsModel;
use crate::games::craps::rules::{Craps, Move, Setup, Table};
use crate::games::craps::view::{CrapsView, pictures};
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController, Picture};

#[derive(Default)]
pub struct CrapsControls {
    following: RefCell<Option<following::Following>>,
}

type Controller = GameController<CrapsControls>;

impl Controls for CrapsControls {
    type Game = Craps;
    type Model = CrapsModel;
    type View = CrapsView;

    fn pictures() -> Vec<Picture> {
        pictures::all()
    }

    fn commands() -> Vec<Command<Controller>> {
        actions::Action::commands()
    }

    fn page_built(controller: &Rc<Controller>) {
        calls::apply_settings(controller);
        lessons::resume(controller);
    }

    fn sequel(full: &Record<Craps>) -> (Setup, Vec<Move>) {
        let worth = full.game().worth();
        let carried = worth.saturating_sub(MAX_STAKE).min(MAX_CARRIED);
        (
            Setup {
                bank: worth.min(MAX_STAKE),
                carried: (carried > 0).then_some(carried),
                ..full.setup().clone()
            },
            Vec::new(),
        )
    }

    fn automatic(controller: &Controller, game: &Craps) -> Option<Automatic<Craps>> {
        let kept = controller.model.take_line_due();
        kept.map(|(spot, stake)| Move::bet(spot, stake))
            .or_else(|| following::next_bet(controller, game))
            .map(Automatic::Move)
    }

    fn settled(controller: &Rc<Controller>) {
        lessons::note_progress(controller);
        following::roll_if_automatic(controller);
    }
}

fn is_casino(game: &Craps) -> bool {
    game.table() == Table::Casino
}
