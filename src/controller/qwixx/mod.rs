//! The actions of the Qwixx page.

mod coaching;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use super::{Automatic, Command, Controls, Entry, Table};
use crate::coach::qwixx::computer;
use crate::model::qwixx::QwixxModel;
use crate::rules::Game;
use crate::rules::qwixx::{Edition, Error, Level, Move, Phase, Player, Qwixx, Row, Setup, Step};
use crate::view::dialogs::{Form, Problem};
use crate::view::qwixx::{DiceForm, QwixxView, StartForm};
use crate::words::qwixx::default_name;

const OWN_DICE: &str = "qwixx-own-dice";

#[derive(Default)]
pub struct QwixxControls;

type QwixxTable = Table<QwixxControls>;

pub fn entry() -> Entry {
    Entry::of::<QwixxControls>()
}

impl Controls for QwixxControls {
    type Game = Qwixx;
    type Model = QwixxModel;
    type View = QwixxView;

    fn commands() -> Vec<Vec<Command<QwixxTable>>> {
        let in_step =
            |step| move |table: &QwixxTable| asked(table).is_some_and(|(_, asked)| asked == step);
        let is_over = |table: &QwixxTable| table.is(Qwixx::is_over);
        let in_row = |name, label, keys, row| {
            Command::new(name, label, keys, move |table: &Rc<QwixxTable>| {
                cross_in(table, row)
            })
            .when(|table| asked(table).is_some())
            .keys_only()
        };
        vec![
            vec![
                Command::new("start", tr!("_New Game…"), "<Control>n", ask_to_start)
                    .even_while_busy(),
                Command::new("again", tr!("Play _Again"), "<Control>Return", play_again)
                    .when(is_over),
                Command::new(
                    "own-dice",
                    tr!("Use _Own Dice"),
                    "<Control>d",
                    toggle_own_dice,
                )
                .checked(has_own_dice),
            ],
            vec![
                Command::new("roll", tr!("_Roll"), "<Control>r", roll)
                    .when(|table| table.is(|game| game.board().phase() == Phase::Roll)),
                Command::new("pass-white", tr!("Pass _White"), "w", pass_white)
                    .when(in_step(Step::White)),
                Command::new("pass-color", tr!("Pass _Color"), "c", pass_color)
                    .also("<Control>Return")
                    .when(in_step(Step::Color)),
                in_row("cross-red", tr!("Cross in Red"), "1", Row::Red),
                in_row("cross-yellow", tr!("Cross in Yellow"), "2", Row::Yellow),
                in_row("cross-green", tr!("Cross in Green"), "3", Row::Green),
                in_row("cross-blue", tr!("Cross in Blue"), "4", Row::Blue),
                Command::with_target("cross", cross).even_while_busy(),
                Command::with_target("pass-white-for", pass_white_for).when(in_step(Step::White)),
            ],
            vec![
                Command::new("hint", tr!("_Hint"), "<Control>h", coaching::hint)
                    .when(|table| asked(table).is_some()),
                Command::new(
                    "review",
                    tr!("Re_view Game"),
                    "<Control>e",
                    coaching::review,
                )
                .when(|table| table.is(|game| game.is_over() && game.board().is_solo())),
            ],
        ]
    }

    fn page_built(table: &Rc<QwixxTable>) {
        table.model.set_own_dice(has_own_dice(table));
    }

    fn start_by_itself(table: &Rc<QwixxTable>) {
        table.start(last_setup(table));
    }

    fn automatic(table: &QwixxTable, game: &Qwixx) -> Option<Automatic<Qwixx>> {
        let (board, player) = (game.board(), game.next_player()?);
        let level = game.players()[player].computer?;
        if board.phase() == Phase::Roll {
            return (!has_own_dice(table)).then_some(Automatic::Move(Move::ROLL));
        }
        // Only the solver can take longer than a frame.
        if board.is_solo() && level == Level::Hard {
            coaching::watch_solver(&table.model, board.rules());
            return Some(Automatic::Computer);
        }
        let choice = computer::decide(level, board, player, &mut table.record()?.computer_chance());
        Some(Automatic::Move(choice.into()))
    }
}

/// The person who is to choose next, and in which step.
fn asked(table: &QwixxTable) -> Option<(usize, Step)> {
    let game = table.game()?;
    let player = game
        .next_player()
        .filter(|seat| game.players()[*seat].computer.is_none())?;
    Some((player, game.board().step_of(player).ok()?))
}

fn last_setup(table: &QwixxTable) -> Setup {
    table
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

fn ask_to_start(table: &Rc<QwixxTable>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let (rows, this) = (
        StartForm::new(&form, &last_setup(table), has_own_dice(table)),
        table.clone(),
    );
    table.ask_to_start(form, move || {
        rows.setup()
            .inspect(|_| set_own_dice(&this, rows.own_dice()))
    });
}

fn play_again(table: &Rc<QwixxTable>) {
    table.start(last_setup(table));
}

fn has_own_dice(table: &QwixxTable) -> bool {
    table.context.settings.boolean(OWN_DICE)
}

fn set_own_dice(table: &QwixxTable, own_dice: bool) {
    let _ = table.context.settings.set_boolean(OWN_DICE, own_dice);
    table.model.set_own_dice(has_own_dice(table));
}

fn toggle_own_dice(table: &Rc<QwixxTable>) {
    set_own_dice(table, !has_own_dice(table));
    table.advance();
}

fn roll(table: &Rc<QwixxTable>) {
    let Some(game) = table.game().filter(|_| has_own_dice(table)) else {
        table.play(Move::ROLL);
        return;
    };
    let form = Form::new(&tr!("Enter Dice"), &tr!("_Done"));
    let (dice, this) = (DiceForm::new(&form, game.board()), table.clone());
    form.dialog().connect_closed(glib::clone!(
        #[weak]
        table,
        move |_| table.advance()
    ));
    form.present(&table.context.window, move || {
        this.try_play_all([Move::Roll {
            dice: Some(dice.faces()?),
        }])
        .map(drop)
        .map_err(Problem::new)
    });
}

fn pass_white(table: &Rc<QwixxTable>) {
    if let Some((player, _)) = asked(table) {
        table.play(Move::White { player, row: None });
    }
}

fn pass_white_for(table: &Rc<QwixxTable>, seat: u32) {
    table.play(Move::White {
        player: seat as usize,
        row: None,
    });
}

fn pass_color(table: &Rc<QwixxTable>) {
    table.play(Move::Color {
        row: None,
        number: None,
    });
}

fn cross(table: &Rc<QwixxTable>, (seat, row, number): (u32, u8, u8)) {
    let Some(game) = table.game().filter(|_| !table.stage.busy()) else {
        return;
    };
    let player = game.players().get(seat as usize);
    if let Some(computer) = player.filter(|player| player.computer.is_some()) {
        return table.stage.refuse(tr!(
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
        Ok(choice) => _ = table.play(choice.into()),
        Err(error) => table.stage.refuse(error.to_string()),
    }
}

/// Crosses the leftmost box that the dice offer in the row.
fn cross_in(table: &Rc<QwixxTable>, row: Row) {
    let Some(((player, _), game)) = asked(table).zip(table.game()) else {
        return;
    };
    match row
        .squares()
        .find_map(|square| game.board().crossing(player, square).ok())
    {
        Some(choice) => _ = table.play(choice.into()),
        None => table.stage.refuse(tr!("The dice offer no box in that row")),
    }
}
