//! The actions of free play.

use std::cell::RefCell;
use std::rc::Rc;

use super::throwing::{self, ModeControls};
use crate::engine::{Notebook, Record};
use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::{Gesture, Move, Opponent, RockPaperScissors, Setup};
use crate::games::rock_paper_scissors::view::{RockPaperScissorsView, pictures};
use crate::ui::dialogs::Form;
use crate::ui::{ActionEnum, Command, Controls, GameController, Picture};

#[derive(Default)]
pub struct RockPaperScissorsControls {
    notebook: RefCell<Notebook>,
}

type Controller = GameController<RockPaperScissorsControls>;

impl Controls for RockPaperScissorsControls {
    type Game = RockPaperScissors;
    type Model = RockPaperScissorsModel;
    type View = RockPaperScissorsView;

    fn pictures() -> Vec<Picture> {
        vec![pictures::gestures()]
    }

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        start_afresh(controller);
    }

    fn sequel(full: &Record<RockPaperScissors>) -> (Setup, Vec<Move>) {
        (full.game().setup(), Vec::new())
    }

    fn settled(controller: &Rc<Controller>) {
        throwing::prepare_mastermind(controller);
    }
}

impl ModeControls for RockPaperScissorsControls {
    fn notebook(&self) -> &RefCell<Notebook> {
        &self.notebook
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    New,
    Reset,
    Rock,
    Paper,
    Scissors,
    Panel,
    SayHabits,
    SetOpponent,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        match self {
            Self::New => Command::new(tr!("_New Session…"), "<Control>n", ask_for_session),
            Self::Reset => Command::new(tr!("Reset S_ession"), "<Control><Shift>r", reset)
                .when(Controller::is_under_way),
            Self::Rock => throwing::throw_command(Gesture::Rock),
            Self::Paper => throwing::throw_command(Gesture::Paper),
            Self::Scissors => throwing::throw_command(Gesture::Scissors),
            Self::Panel => throwing::panel_command(tr!("_Opponent and Habits")),
            Self::SayHabits => throwing::say_habits_command(),
            Self::SetOpponent => Command::with_target(set_opponent).even_while_busy(),
        }
    }
}

fn present_setup(controller: &Controller) -> Setup {
    let record = controller.record();
    record.map_or(Setup::new(Opponent::Mixed, true), |record| {
        record.game().setup()
    })
}

fn start_afresh(controller: &Rc<Controller>) {
    controller.start(present_setup(controller));
}

fn ask_for_session(controller: &Rc<Controller>) {
    let setup = present_setup(controller);
    controller.ask_to_start(Form::new(&tr!("New Session"), &tr!("_Start")), move || {
        Ok(setup)
    });
}

fn reset(controller: &Rc<Controller>) {
    controller.confirm_replacing(&tr!("Reset the Session?"), &tr!("_Reset"), start_afresh);
}

fn set_opponent(controller: &Rc<Controller>, (place, cheat): (u32, bool)) {
    let (Some(opponent), present) = (Opponent::ALL.get(place as usize), present_setup(controller))
    else {
        return;
    };
    let setup = Setup::new(*opponent, cheat);
    if (setup.opponent, setup.may_cheat()) != (present.opponent, present.may_cheat()) {
        throwing::finish_animation(controller);
        controller.play(Move::SetOpponent(setup));
    }
}
