//! The actions of a game whose dice the app sees.

mod coaching;
mod turn;

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use self::coaching::{COSTS, GUIDE};
use crate::engine::{Game, Level, Player};
use crate::games::qwixx::coach::computer;
use crate::games::qwixx::model::{QwixxModel, ReviewModel};
use crate::games::qwixx::rules::{Board, Choice, Move, Phase, Qwixx, Row, Setup, Step};
use crate::games::qwixx::view::{QwixxView, ReviewDialog, pictures, start_form};
use crate::ui::dialogs::Seats;
use crate::ui::{
    ActionEnum, Automatic, Command, Controls, DailyControls, GameController, Picture, Purpose,
    SeatedControls, TrialAction,
};

const OWN_DICE: &str = "qwixx-own-dice";

#[derive(Default)]
pub struct QwixxControls {
    /// A choice for the color step that waits for others to decide on white, with the board as
    /// it was rolled.
    queued_color_choice: Cell<Option<(Board, Choice)>>,
}

type Controller = GameController<QwixxControls>;

impl Controls for QwixxControls {
    type Game = Qwixx;
    type Model = QwixxModel;
    type View = QwixxView;

    fn pictures() -> Vec<Picture> {
        pictures::all()
    }

    fn commands() -> Vec<Command<Controller>> {
        let mut commands = Action::commands();
        commands.extend(TrialAction::commands().into_iter().map(|command| {
            command.preceded_by(|controller: &Controller| controller.model.follow_solver())
        }));
        commands
    }

    fn page_built(controller: &Rc<Controller>) {
        controller.model.set_own_dice(has_own_dice(controller));
        coaching::follow_settings(controller);
        if controller.is_daily() {
            controller.model.outcome().mark_daily();
        }
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.start(last_setup(controller));
    }

    fn automatic(controller: &Controller, game: &Qwixx) -> Option<Automatic<Qwixx>> {
        let (board, player) = (game.board(), game.next_player()?);
        let Some(level) = game.players()[player].computer else {
            return Some(Automatic::Move(
                turn::settled_choice(controller, board)?.into(),
            ));
        };
        if board.phase() == Phase::Roll {
            return (!has_own_dice(controller)).then_some(Automatic::Move(Move::ROLL));
        }
        // Only the solver can take longer than a frame.
        if board.is_solo() && level == Level::Hard {
            controller.model.follow_solver();
            return Some(Automatic::Computer);
        }
        let mut chance = controller.record()?.computer_chance();
        Some(Automatic::Move(
            computer::decide(level, board, player, &mut chance).into(),
        ))
    }

    fn settled(controller: &Rc<Controller>) {
        turn::drop_stale_color_choice(controller);
        coaching::follow_settings(controller);
        controller.watch_seats();
        // Undo can stop here after a restart, when it goes back one move at a time.
        if let Some(game) = controller.game()
            && let Some(seat) = game
                .next_player()
                .filter(|_| game.board().phase() != Phase::Roll)
            && game.players()[seat].computer.is_some()
        {
            let name = &game.players()[seat].name;
            controller.page_state.set_status(tr!(
                "{name} is next. Undo further, or redo to go on",
                name = name
            ));
        }
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Start,
    Again,
    LastTable,
    Names,
    OwnDice,
    Roll,
    PassWhite,
    PassColor,
    CrossRed,
    CrossYellow,
    CrossGreen,
    CrossBlue,
    NextCross,
    Cross,
    Penalty,
    PassWhiteFor,
    Hint,
    StopSolving,
    Guide,
    Costs,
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
                turn::cross_in(controller, row)
            })
            .when(|controller| asked(controller).is_some())
            .keys_only()
        };
        match self {
            Self::Start => Command::new(tr!("_New Game…"), "<Control>n", ask_to_start)
                .for_purpose(Purpose::NewGame)
                .even_while_busy(),
            Self::Again => Command::new(tr!("Play _Again"), "<Control>Return", play_again)
                .for_purpose(Purpose::NewGame)
                .shown_when(is_over)
                .keys_only(),
            Self::LastTable => Controller::last_table_command(),
            Self::Names => Controller::names_command(),
            Self::OwnDice => Command::new(tr!("Use _Own Dice"), "<Control>d", toggle_own_dice)
                .checked(has_own_dice)
                .shown_when(Controller::is_ordinary),
            Self::Roll => Command::new(tr!("_Roll"), "<Control>r", turn::roll)
                .when(turn::may_roll)
                .shown_when(|controller| !controller.is_trial())
                .keys_only(),
            Self::PassWhite => Command::new(tr!("Pass _White"), "w", turn::pass)
                .when(in_step(Step::White))
                .keys_only(),
            Self::PassColor => Command::new(tr!("Pass _Color"), "c", turn::pass)
                .also("<Control>Return")
                .when(in_step(Step::Color))
                .keys_only(),
            Self::CrossRed => in_row(tr!("Cross in Red"), "1", Row::Red),
            Self::CrossYellow => in_row(tr!("Cross in Yellow"), "2", Row::Yellow),
            Self::CrossGreen => in_row(tr!("Cross in Green"), "3", Row::Green),
            Self::CrossBlue => in_row(tr!("Cross in Blue"), "4", Row::Blue),
            Self::NextCross => Command::new(tr!("Next Box That Fits"), "n", next_cross)
                .when(|controller| asked(controller).is_some())
                .keys_only(),
            Self::Cross => Command::with_target(turn::cross).even_while_busy(),
            Self::Penalty => Command::with_target(turn::take_penalty).even_while_busy(),
            Self::PassWhiteFor => {
                Command::with_target(turn::pass_white_for).when(in_step(Step::White))
            }
            Self::Hint => Command::hint(coaching::hint)
                .when(|controller| asked(controller).is_some())
                .keys_only(),
            Self::StopSolving => {
                Command::unlisted(|controller: &Rc<Controller>| controller.reconsider())
            }
            Self::Guide => Command::new(
                // Translators: a noun; turns the teaching text on or off.
                tr!("_Guide"),
                "<Control>k",
                |controller: &Rc<Controller>| coaching::toggle(controller, GUIDE),
            )
            .checked(|controller| controller.model.guided())
            .in_new_section()
            .shown_when(move |controller| {
                coaching::suits_guide(controller) && !is_over(controller)
            }),
            Self::Costs => Command::new(
                tr!("Show Wha_t Crosses Cost"),
                "<Control><Shift>k",
                |controller: &Rc<Controller>| coaching::toggle(controller, COSTS),
            )
            .checked(|controller| controller.context.settings.boolean(COSTS))
            .shown_when(move |controller| !is_over(controller)),
            Self::Review => Command::new(tr!("Re_view Game"), "<Control>e", review)
                .shown_when(move |controller| is_over(controller) && !controller.is_trial())
                .keys_only(),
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

fn next_cross(controller: &Rc<Controller>) {
    if !controller.view().focus_next_cross() {
        controller.page_state.refuse(tr!("No box fits"));
    }
}

fn last_setup(controller: &Controller) -> Setup {
    controller
        .game()
        .map(|game| game.setup().clone())
        .unwrap_or_else(|| Setup {
            players: vec![controller.context.people().get().first_player()],
            ..Setup::solo()
        })
}

impl SeatedControls for QwixxControls {
    const SEATS: Seats = start_form::GAME_SEATS;

    fn seat(controller: &Rc<Controller>, players: Vec<Player>) {
        let sheet = last_setup(controller).sheet;
        controller.start(Setup {
            players,
            sheet,
            ..Setup::solo()
        });
    }
}

impl DailyControls for QwixxControls {
    fn daily_setup(_: u32) -> Setup {
        Setup::solo()
    }
}

fn ask_to_start(controller: &Rc<Controller>) {
    let (form, own_dice, answers) = start_form::for_game(
        &controller.context,
        &last_setup(controller),
        has_own_dice(controller),
    );
    let this = controller.clone();
    controller.ask_to_start_with_choice_of_dice(form, &own_dice.clone(), move || {
        let setup = answers()?;
        set_own_dice(&this, own_dice.is_active());
        Ok(setup)
    });
}

fn play_again(controller: &Rc<Controller>) {
    if let Some(game) = controller.game() {
        let mut setup = game.rematch();
        controller
            .context
            .people()
            .get()
            .update_names(&mut setup.players);
        controller.start(setup);
    }
}

fn has_own_dice(controller: &Controller) -> bool {
    controller.context.settings.boolean(OWN_DICE) && controller.is_ordinary()
}

fn store(controller: &Controller, setting: &str, is_on: bool) {
    if let Err(error) = controller.context.settings.set_boolean(setting, is_on) {
        glib::g_debug!("parlor", "the setting is locked: {error}");
    }
}

fn set_own_dice(controller: &Controller, own_dice: bool) {
    store(controller, OWN_DICE, own_dice);
    controller.model.set_own_dice(has_own_dice(controller));
}

fn toggle_own_dice(controller: &Rc<Controller>) {
    set_own_dice(controller, !has_own_dice(controller));
    controller.advance();
}

fn review(controller: &Rc<Controller>) {
    if let Some(record) = controller.record().map(|record| record.clone()) {
        ReviewDialog::new(&ReviewModel::new(record)).present(Some(controller.view()));
    }
}
