//! The actions of the Rock Paper Scissors page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{Command, Controls, Entry};
use crate::model::rock_paper_scissors::RockPaperScissorsModel;
use crate::rules::rock_paper_scissors::{Gesture, Move, Opponent, RockPaperScissors, Setup};
use crate::store::Record;
use crate::view::dialogs::Form;
use crate::view::rock_paper_scissors::RockPaperScissorsView;
use crate::words::rock_paper_scissors as words;

pub fn entry() -> Entry {
    Entry::of::<RockPaperScissorsControls>()
}

#[derive(Default)]
pub struct RockPaperScissorsControls;

type Table = super::Table<RockPaperScissorsControls>;

impl Controls for RockPaperScissorsControls {
    type Game = RockPaperScissors;
    type Model = RockPaperScissorsModel;
    type View = RockPaperScissorsView;

    fn commands() -> Vec<Vec<Command<Table>>> {
        let throw = |name, gesture, key| {
            Command::new(
                name,
                words::gesture(gesture),
                key,
                move |table: &Rc<Table>| _ = table.play(Move::throw(gesture)),
            )
        };
        vec![
            vec![
                Command::new(
                    "new",
                    tr!("_New Session…"),
                    "<Control>n",
                    |table: &Rc<Table>| {
                        let setup = present_setup(table);
                        table.ask_to_start(
                            Form::new(&tr!("New Session"), &tr!("_Start")),
                            move || Ok(setup),
                        );
                    },
                ),
                Command::new(
                    "reset",
                    tr!("Reset S_ession"),
                    "<Control><Shift>r",
                    |table: &Rc<Table>| {
                        table.confirm_replacing(
                            &tr!("Reset the Session?"),
                            &tr!("_Reset"),
                            |table| _ = table.start(present_setup(table)),
                        );
                    },
                )
                .when(Table::is_under_way),
            ],
            vec![
                throw("rock", Gesture::Rock, "r"),
                throw("paper", Gesture::Paper, "p"),
                throw("scissors", Gesture::Scissors, "s"),
            ],
            vec![
                Command::new(
                    "panel",
                    tr!("_Opponent and Habits"),
                    "F9",
                    |table: &Rc<Table>| table.view().toggle_panel(),
                )
                .even_while_busy(),
                Command::with_target("set-opponent", set_opponent),
            ],
        ]
    }

    fn start_by_itself(table: &Rc<Table>) {
        table.start(present_setup(table));
    }

    fn sequel(full: &Record<RockPaperScissors>) -> (Setup, Vec<Move>) {
        (full.game().setup(), Vec::new())
    }
}

fn present_setup(table: &Table) -> Setup {
    table
        .game()
        .map_or(Setup::new(Opponent::Mixed, true), |game| game.setup())
}

fn set_opponent(table: &Rc<Table>, (place, cheat): (u32, bool)) {
    let (Some(opponent), present) = (Opponent::ALL.get(place as usize), present_setup(table))
    else {
        return;
    };
    let setup = Setup::new(*opponent, cheat);
    if (setup.opponent, setup.may_cheat()) != (present.opponent, present.may_cheat()) {
        table.play(Move::SetOpponent(setup));
    }
}
