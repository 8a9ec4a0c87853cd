//! The actions of the Rock Paper Scissors page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::engine::Record;
use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::{Gesture, Move, Opponent, RockPaperScissors, Setup};
use crate::games::rock_paper_scissors::text as words;
use crate::games::rock_paper_scissors::view::RockPaperScissorsView;
use crate::ui::dialogs::Form;
use crate::ui::{ActionEnum, Command, Controls, GameController};

#[derive(Default)]
pub struct RockPaperScissorsControls;

type Controller = GameController<RockPaperScissorsControls>;

impl Controls for RockPaperScissorsControls {
    type Game = RockPaperScissors;
    type Model = RockPaperScissorsModel;
    type View = RockPaperScissorsView;

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.start(present_setup(controller));
    }

    fn sequel(full: &Record<RockPaperScissors>) -> (Setup, Vec<Move>) {
        (full.game().setup(), Vec::new())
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
    SetOpponent,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let throw = |gesture, key| {
            Command::new(
                words::gesture(gesture),
                key,
                move |controller: &Rc<Controller>| _ = controller.play(Move::throw(gesture)),
            )
        };
        match self {
            Self::New => Command::new(
                tr!("_New Session…"),
                "<Control>n",
                |controller: &Rc<Controller>| {
                    let setup = present_setup(controller);
                    controller
                        .ask_to_start(Form::new(&tr!("New Session"), &tr!("_Start")), move || {
                            Ok(setup)
                        });
                },
            ),
            Self::Reset => Command::new(
                tr!("Reset S_ession"),
                "<Control><Shift>r",
                |controller: &Rc<Controller>| {
                    controller.confirm_replacing(
                        &tr!("Reset the Session?"),
                        &tr!("_Reset"),
                        |controller| _ = controller.start(present_setup(controller)),
                    );
                },
            )
            .when(Controller::is_under_way),
            Self::Rock => throw(Gesture::Rock, "r").in_new_section(),
            Self::Paper => throw(Gesture::Paper, "p"),
            Self::Scissors => throw(Gesture::Scissors, "s"),
            Self::Panel => Command::new(
                tr!("_Opponent and Habits"),
                "F9",
                |controller: &Rc<Controller>| controller.page_state.toggle_panel(),
            )
            .even_while_busy()
            .in_new_section(),
            Self::SetOpponent => Command::with_target(set_opponent),
        }
    }
}

fn present_setup(controller: &Controller) -> Setup {
    controller
        .game()
        .map_or(Setup::new(Opponent::Mixed, true), |game| game.setup())
}

fn set_opponent(controller: &Rc<Controller>, (place, cheat): (u32, bool)) {
    let (Some(opponent), present) = (Opponent::ALL.get(place as usize), present_setup(controller))
    else {
        return;
    };
    let setup = Setup::new(*opponent, cheat);
    if (setup.opponent, setup.may_cheat()) != (present.opponent, present.may_cheat()) {
        controller.play(Move::SetOpponent(setup));
    }
}
