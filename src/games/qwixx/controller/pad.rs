//! The actions of the score pad.

use std::rc::Rc;

use adw::prelude::*;

use super::{BoxTarget, find_square};
use crate::engine::{Game, Name, Player};
use crate::games::qwixx::model::PadModel;
use crate::games::qwixx::rules::Layout;
use crate::games::qwixx::rules::pad::{Move, Pad, Setup};
use crate::games::qwixx::text::objection;
use crate::games::qwixx::view::{PadView, start_form};
use crate::ui::dialogs::Seats;
use crate::ui::dialogs::alert::Question;
use crate::ui::{ActionEnum, Command, Controls, GameController, SeatedControls, Wakefulness};

#[derive(Default)]
pub struct PadControls {
    pub(super) wakefulness: Wakefulness,
}

type Controller = GameController<PadControls>;

impl Controls for PadControls {
    type Game = Pad;
    type Model = PadModel;
    type View = PadView;

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.start(last_setup(controller));
    }

    fn settled(controller: &Rc<Controller>) {
        controller.watch_seats();
        // Real dice are being rolled, and minutes can pass between two touches of the screen.
        let is_in_use = controller.view().is_mapped() && controller.is(|pad| !pad.is_over());
        let (wakefulness, window) = (&controller.controls.wakefulness, &controller.context.window);
        match is_in_use {
            true => wakefulness.prolong(window, &tr!("A game is being scored")),
            false => wakefulness.end(),
        }
    }
}

impl SeatedControls for PadControls {
    const SEATS: Seats = start_form::PAD_SEATS;

    fn seat(controller: &Rc<Controller>, players: Vec<Player>) {
        controller.start(Setup::new(players, last_setup(controller).sheet));
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Start,
    Finish,
    Again,
    LastTable,
    Names,
    FocusPenalty,
    Cross,
    Penalty,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        match self {
            Self::Start => Command::new(tr!("_New Game…"), "<Control>n", ask_to_start),
            Self::Finish => Command::new(tr!("_Finish Game"), "<Control>f", finish)
                .when(|controller| controller.model.may_finish())
                .keys_only(),
            Self::Again => Command::new(tr!("Play _Again"), "<Control>Return", play_again)
                .when(|controller| controller.is(Pad::is_over))
                .keys_only(),
            Self::LastTable => Controller::last_table_command(),
            Self::Names => Controller::names_command(),
            Self::FocusPenalty => Command::new(
                tr!("Go to the Next Penalty Box"),
                "p",
                |controller: &Rc<Controller>| controller.view().focus_next_penalty(),
            )
            .when(|controller| !controller.is(Pad::is_over))
            .keys_only(),
            Self::Cross => Command::with_target(toggle_cross).even_while_busy(),
            Self::Penalty => Command::with_target(toggle_penalty).even_while_busy(),
        }
    }
}

/// A first pad seats the last table of any other game.
fn last_setup(controller: &Controller) -> Setup {
    let present = controller.game().map(|pad| pad.setup().clone());
    present.unwrap_or_else(|| {
        let people = controller.context.people().get();
        let pair = || vec![people.first_player(), Player::person(Name::placeholder(1))];
        let players = PadControls::SEATS
            .fit(people.last_lineup())
            .unwrap_or_else(pair);
        Setup::new(players, Layout::Classic)
    })
}

/// The pad has no dice, so it asks for no game number.
fn ask_to_start(controller: &Rc<Controller>) {
    let (form, answers) = start_form::for_pad(
        &controller.context,
        &last_setup(controller),
        controller.is_under_way(),
    );
    let this = controller.clone();
    form.present(controller.view(), move || {
        this.start(answers()?);
        Ok(())
    });
}

fn finish(controller: &Rc<Controller>) {
    controller.play(Move::Finish {});
}

fn play_again(controller: &Rc<Controller>) {
    if let Some(pad) = controller.game() {
        let mut setup = pad.rematch();
        controller
            .context
            .people()
            .get()
            .update_names(&mut setup.players);
        controller.start(setup);
    }
}

fn toggle_cross(controller: &Rc<Controller>, target: BoxTarget) {
    let Some(pad) = controller.game() else { return };
    let square = match find_square(pad.setup().sheet, target) {
        Ok(square) => square,
        Err(error) => return controller.page_state.refuse(error.to_string()),
    };
    let (player, row, number) = (target.0 as usize, square.row(), square.number());
    let is_crossed = pad
        .sheets()
        .get(player)
        .is_some_and(|sheet| sheet.is_crossed(square));
    let (mv, against) = match is_crossed {
        true => (
            Move::Erase {
                player,
                row,
                number,
            },
            None,
        ),
        false => pad.cross(player, square),
    };
    let Some(against) = against else {
        controller.play(mv);
        return;
    };
    let (heading, body) = objection(&pad, player, square, against);
    let question = Question::new(&heading, &body, &tr!("Cross _Anyway")).with_cancel_as_default();
    controller.ask(question, move |controller| {
        controller.play(mv);
    });
}

fn toggle_penalty(controller: &Rc<Controller>, (seat, place): (u32, u8)) {
    let player = seat as usize;
    let is_crossed = controller.is(|pad| {
        pad.sheets()
            .get(player)
            .is_some_and(|sheet| place < sheet.penalties())
    });
    controller.play(match is_crossed {
        true => Move::ErasePenalty { player },
        false => Move::Penalty { player },
    });
}
