//! The actions of the Qwixx page.

mod coaching;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use crate::engine::Game;
use crate::games::qwixx::coach::computer;
use crate::games::qwixx::model::QwixxModel;
use crate::games::qwixx::rules::{
    Edition, Error, Level, Move, Phase, Player, Qwixx, Row, Setup, Step,
};
use crate::games::qwixx::text::default_name;
use crate::games::qwixx::view::{DiceForm, QwixxView, StartForm};
use crate::ui::dialogs::{Form, Problem};
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController};

const OWN_DICE: &str = "qwixx-own-dice";

#[derive(Default)]
pub struct QwixxControls;

type Controller = GameController<QwixxControls>;

impl Controls for QwixxControls {
    type Game = Qwixx;
    type Model = QwixxModel;
    type View = QwixxView;

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn page_built(controller: &Rc<Controller>) {
        controller.model.set_own_dice(has_own_dice(controller));
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.start(last_setup(controller));
    }

    fn automatic(controller: &Controller, game: &Qwixx) -> Option<Automatic<Qwixx>> {
        let (board, player) = (game.board(), game.next_player()?);
        let level = game.players()[player].computer?;
        if board.phase() == Phase::Roll {
            return (!has_own_dice(controller)).then_some(Automatic::Move(Move::ROLL));
        }
        // Only the solver can take longer than a frame.
        if board.is_solo() && level == Level::Hard {
            coaching::watch_solver(&controller.model, board.rules());
            return Some(Automatic::Computer);
        }
        let choice = computer::decide(
            level,
            board,
            player,
            &mut controller.record()?.computer_chance(),
        );
        Some(Automatic::Move(choice.into()))
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Start,
    Again,
    OwnDice,
    Roll,
    PassWhite,
    PassColor,
    CrossRed,
    CrossYellow,
    CrossGreen,
    CrossBlue,
    Cross,
    PassWhiteFor,
    Hint,
    Review,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let in_step = |step| {
            move |controller: &Controller| asked(controller).is_some_and(|(_, asked)| asked == step)
        };
        let is_over = |controller: &Controller| controller.is(Qwixx::is_over);
        let in_row = |label, keys, row| {
            Command::new(label, keys, move |controller: &Rc<Controller>| {
                cross_in(controller, row)
            })
            .when(|controller| asked(controller).is_some())
            .keys_only()
        };
        match self {
            Self::Start => {
                Command::new(tr!("_New Game…"), "<Control>n", ask_to_start).even_while_busy()
            }
            Self::Again => {
                Command::new(tr!("Play _Again"), "<Control>Return", play_again).when(is_over)
            }
            Self::OwnDice => Command::new(tr!("Use _Own Dice"), "<Control>d", toggle_own_dice)
                .checked(has_own_dice),
            Self::Roll => Command::new(tr!("_Roll"), "<Control>r", roll)
                .when(|controller| controller.is(|game| game.board().phase() == Phase::Roll))
                .in_new_section(),
            Self::PassWhite => {
                Command::new(tr!("Pass _White"), "w", pass_white).when(in_step(Step::White))
            }
            Self::PassColor => Command::new(tr!("Pass _Color"), "c", pass_color)
                .also("<Control>Return")
                .when(in_step(Step::Color)),
            Self::CrossRed => in_row(tr!("Cross in Red"), "1", Row::Red),
            Self::CrossYellow => in_row(tr!("Cross in Yellow"), "2", Row::Yellow),
            Self::CrossGreen => in_row(tr!("Cross in Green"), "3", Row::Green),
            Self::CrossBlue => in_row(tr!("Cross in Blue"), "4", Row::Blue),
            Self::Cross => Command::with_target(cross).even_while_busy(),
            Self::PassWhiteFor => Command::with_target(pass_white_for).when(in_step(Step::White)),
            Self::Hint => Command::new(tr!("_Hint"), "<Control>h", coaching::hint)
                .when(|controller| asked(controller).is_some())
                .in_new_section(),
            Self::Review => Command::new(tr!("Re_view Game"), "<Control>e", coaching::review)
                .when(|controller| controller.is(|game| game.is_over() && game.board().is_solo())),
        }
    }
}

/// The person who is to choose next, and in which step.
fn asked(controller: &Controller) -> Option<(usize, Step)> {
    let game = controller.game()?;
    let player = game
        .next_player()
        .filter(|seat| game.players()[*seat].computer.is_none())?;
    Some((player, game.board().step_of(player).ok()?))
}

fn last_setup(controller: &Controller) -> Setup {
    controller
        .record()
        .map(|record| record.setup().clone())
        .unwrap_or_else(|| Setup {
            rules: Edition::Official,
            five_crosses: false,
            players: vec![Player {
                name: default_name(0),
                computer: None,
            }],
        })
}

fn ask_to_start(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let (rows, this) = (
        StartForm::new(&form, &last_setup(controller), has_own_dice(controller)),
        controller.clone(),
    );
    controller.ask_to_start(form, move || {
        rows.setup()
            .inspect(|_| set_own_dice(&this, rows.own_dice()))
    });
}

fn play_again(controller: &Rc<Controller>) {
    controller.start(last_setup(controller));
}

fn has_own_dice(controller: &Controller) -> bool {
    controller.context.settings.boolean(OWN_DICE)
}

fn set_own_dice(controller: &Controller, own_dice: bool) {
    let _ = controller.context.settings.set_boolean(OWN_DICE, own_dice);
    controller.model.set_own_dice(has_own_dice(controller));
}

fn toggle_own_dice(controller: &Rc<Controller>) {
    set_own_dice(controller, !has_own_dice(controller));
    controller.advance();
}

fn roll(controller: &Rc<Controller>) {
    let Some(game) = controller.game().filter(|_| has_own_dice(controller)) else {
        controller.play(Move::ROLL);
        return;
    };
    let form = Form::new(&tr!("Enter Dice"), &tr!("_Done"));
    let (dice, this) = (DiceForm::new(&form, game.board()), controller.clone());
    form.dialog().connect_closed(glib::clone!(
        #[weak]
        controller,
        move |_| controller.advance()
    ));
    form.present(&controller.context.window, move || {
        this.try_play_all([Move::Roll {
            dice: Some(dice.faces()?),
        }])
        .map(drop)
        .map_err(Problem::new)
    });
}

fn pass_white(controller: &Rc<Controller>) {
    if let Some((player, _)) = asked(controller) {
        controller.play(Move::White { player, row: None });
    }
}

fn pass_white_for(controller: &Rc<Controller>, seat: u32) {
    controller.play(Move::White {
        player: seat as usize,
        row: None,
    });
}

fn pass_color(controller: &Rc<Controller>) {
    controller.play(Move::Color {
        row: None,
        number: None,
    });
}

fn cross(controller: &Rc<Controller>, (seat, row, number): (u32, u8, u8)) {
    let Some(game) = controller.game().filter(|_| !controller.page_state.busy()) else {
        return;
    };
    let player = game.players().get(seat as usize);
    if let Some(computer) = player.filter(|player| player.computer.is_some()) {
        return controller.page_state.refuse(tr!(
            "{name} is a computer, and makes its own crosses",
            name = computer.name
        ));
    }
    let square = Row::ALL
        .get(usize::from(row))
        .and_then(|row| row.square(number));
    match square
        .ok_or(Error::NoSuchNumber)
        .and_then(|square| game.board().crossing(seat as usize, square))
    {
        Ok(choice) => _ = controller.play(choice.into()),
        Err(error) => controller.page_state.refuse(error.to_string()),
    }
}

/// Crosses the leftmost box that the dice offer in the row.
fn cross_in(controller: &Rc<Controller>, row: Row) {
    let Some(((player, _), game)) = asked(controller).zip(controller.game()) else {
        return;
    };
    match row
        .squares()
        .find_map(|square| game.board().crossing(player, square).ok())
    {
        Some(choice) => _ = controller.play(choice.into()),
        None => controller
            .page_state
            .refuse(tr!("The dice offer no box in that row")),
    }
}
