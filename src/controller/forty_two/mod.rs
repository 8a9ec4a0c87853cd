//! The actions of the Forty-Two page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use super::{Automatic, Command, Controls, Entry};
use crate::model::forty_two::{FortyTwoModel, Seat};
use crate::rules::forty_two::{FortyTwo, Holder, MAX_PLAYERS, Move, Player, Setup};
use crate::rules::{MAX_STAKE, Name};
use crate::store::Record;
use crate::view::Ui;
use crate::view::dialogs::{Form, Problem};
use crate::view::forty_two::FortyTwoView;
use crate::view::widgets::LogView;
use crate::words::numbers;

const DEFAULT_POINTS: u64 = 1000;

pub fn entry() -> Entry {
    Entry::of::<FortyTwoControls>()
}

#[derive(Default)]
pub struct FortyTwoControls;

type Table = super::Table<FortyTwoControls>;

impl Controls for FortyTwoControls {
    type Game = FortyTwo;
    type Model = FortyTwoModel;
    type View = FortyTwoView;

    fn commands() -> Vec<Vec<Command<Table>>> {
        let for_bettor = |make: fn(Name) -> Move| {
            move |table: &Rc<Table>| {
                _ = table
                    .model
                    .bettor()
                    .map(|player| table.play(make(player.name)))
            }
        };
        let can_bet = |table: &Table| table.model.bettor().is_some();
        let has_bet = |table: &Table| table.model.bettor().is_some_and(|player| player.bet > 0);
        vec![
            vec![
                Command::new("new", tr!("_New Game…"), "<Control>n", ask_for_new_game),
                Command::new(
                    "add-player",
                    tr!("_Add Player…"),
                    "<Control>p",
                    ask_for_player,
                )
                .when(|table| {
                    table.is(|game| game.players().len() < MAX_PLAYERS && !game.is_house_due())
                }),
                Command::new(
                    "remove-player",
                    tr!("Re_move Player"),
                    "<Control><Shift>p",
                    for_bettor(|name| Move::RemovePlayer { name }),
                )
                .when(can_bet),
                Command::new(
                    "next-player",
                    tr!("Ne_xt Player"),
                    "<Control>j",
                    |table: &Rc<Table>| select_next(table),
                )
                .when(|table| next_player(table).is_some()),
            ],
            vec![
                Command::new("place-bet", tr!("Place _Bet"), "<Control>b", place_bet).when(can_bet),
                Command::new(
                    "cancel-bet",
                    tr!("_Cancel Bet"),
                    "<Control><Shift>b",
                    for_bettor(|name| Move::CancelBet { name }),
                )
                .when(has_bet),
                Command::new(
                    "same-bets",
                    tr!("_Same Bets Again"),
                    "<Control>Return",
                    repeat_bets,
                )
                .when(|table| !same_bets(table).is_empty()),
            ],
            vec![
                Command::new(
                    "deal",
                    trc!("cards", "Dea_l"),
                    "<Control>r",
                    for_bettor(|name| Move::Deal { name, cards: None }),
                )
                .when(has_bet),
                Command::new(
                    "deal-everyone",
                    tr!("Deal _Everyone"),
                    "<Control>e",
                    |table: &Rc<Table>| _ = table.play_all(deals(table)),
                )
                .when(|table| !deals(table).is_empty()),
                Command::new("rounds", tr!("_History of Rounds"), "F9", show_rounds)
                    .even_while_busy(),
                Command::with_target("select", |table: &Rc<Table>, place: u32| {
                    if let Some(seat) = table.model.seats().item(place).and_downcast::<Seat>() {
                        select(table, seat.holder().clone());
                    }
                })
                .even_while_busy(),
            ],
        ]
    }

    fn start_by_itself(table: &Rc<Table>) {
        if table.start(Setup {}) {
            table.play_all(Name::new(&player_name(1)).map(|name| Move::AddPlayer {
                name,
                points: DEFAULT_POINTS,
            }));
        }
    }

    fn sequel(full: &Record<FortyTwo>) -> (Setup, Vec<Move>) {
        let seat = |player: &Player| Move::AddPlayer {
            name: player.name.clone(),
            points: player.points.min(MAX_STAKE),
        };
        (Setup {}, full.game().players().iter().map(seat).collect())
    }

    fn automatic(_: &Table, game: &FortyTwo) -> Option<Automatic<FortyTwo>> {
        game.is_house_due()
            .then_some(Automatic::Move(Move::House { cards: None }))
    }
}

fn player_name(number: usize) -> String {
    tr!("Player {number}", number = number)
}

/// Adds a form's rows for a player. Returns that of the name, and a reader that makes a move of them.
fn player_rows(
    form: &Form,
    name: &str,
) -> (adw::EntryRow, impl Fn() -> Result<Move, Problem> + use<>) {
    let ui = Ui::load("forty-two/player");
    let [name_row, points] = ["name", "points"].map(|id| ui.get::<adw::EntryRow>(id));
    name_row.set_text(name);
    points.set_text(&numbers::whole(DEFAULT_POINTS));
    form.append(&ui.get::<gtk::Widget>("group"));
    form.dialog().set_focus(Some(&name_row));
    (name_row.clone(), move || {
        Ok(Move::AddPlayer {
            name: Form::name(&name_row)?,
            points: Form::whole(&points, 1..=MAX_STAKE)?,
        })
    })
}

fn ask_for_new_game(table: &Rc<Table>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let (_, read) = player_rows(&form, &player_name(1));
    table.ask_for_record(form, move |seed| {
        let mut record = Record::new(seed, Setup {}).map_err(Problem::new)?;
        record.play(read()?).map_err(Problem::new)?;
        Ok(record)
    });
}

fn ask_for_player(table: &Rc<Table>) {
    let is_free = |name: &String| {
        table.is(|game| {
            game.players()
                .iter()
                .all(|player| player.name.as_str() != name)
        })
    };
    let suggestion = (1..=MAX_PLAYERS)
        .map(player_name)
        .find(is_free)
        .unwrap_or_default();
    let form = Form::new(&tr!("Add Player"), &tr!("_Add"));
    let ((name_row, read), seating) = (player_rows(&form, &suggestion), table.clone());
    form.present(&table.context.window, move || {
        seating
            .try_play_all([read()?])
            .map(drop)
            .map_err(|reason| Problem::in_row(&name_row, reason))
    });
}

fn select(table: &Table, holder: Holder) {
    table.model.select(holder);
    table.refresh();
    if !table.stage.busy() {
        table.stage.hand_back();
    }
}

/// The next player after the selected one who has yet to deal.
fn next_player(table: &Table) -> Option<Player> {
    let (game, selected) = (table.game()?, table.model.selected() as usize);
    let (before, after) = game
        .players()
        .split_at_checked(selected)
        .unwrap_or((game.players(), &[]));
    after
        .iter()
        .skip(1)
        .chain(before)
        .find(|player| player.result.is_none())
        .cloned()
}

fn select_next(table: &Table) {
    if let Some(player) = next_player(table) {
        table
            .stage
            .say(crate::words::forty_two::prompt_for(&player));
        select(table, Holder::Player(player.name));
    }
}

fn place_bet(table: &Rc<Table>) {
    let Some(player) = table.model.bettor() else {
        return;
    };
    let reason = match numbers::parse_whole(&table.view().bet_text(), 1..=MAX_STAKE) {
        Ok(amount) if amount <= player.points => {
            table.play(Move::Bet {
                name: player.name,
                amount,
            });
            return;
        }
        Ok(_) => trn!(
            "{name} has only {n} point to bet",
            "{name} has only {n} points to bet",
            player.points,
            name = player.name
        ),
        Err(error) => error.to_string(),
    };
    table.stage.refuse(reason);
    table.view().focus_bet();
}

fn same_bets(table: &Table) -> Vec<Move> {
    let Some(game) = table.game() else {
        return Vec::new();
    };
    let again = |player: &Player| {
        Some(Move::Bet {
            name: player.name.clone(),
            amount: table.model.last_bet(player)?,
        })
    };
    game.waiting()
        .filter(|player| player.bet == 0)
        .filter_map(again)
        .collect()
}

fn repeat_bets(table: &Rc<Table>) {
    if table.play_all(same_bets(table)) && table.model.bettor().is_none() {
        select_next(table);
    }
}

/// A deal for everyone who has a bet.
fn deals(table: &Table) -> Vec<Move> {
    let Some(game) = table.game() else {
        return Vec::new();
    };
    let ready = game.waiting().filter(|player| player.bet > 0);
    ready
        .map(|player| Move::Deal {
            name: player.name.clone(),
            cards: None,
        })
        .collect()
}

fn show_rounds(table: &Rc<Table>) {
    let ui = Ui::load("forty-two/rounds");
    ui.get::<LogView>("rounds").show_lines(
        &table.model.rounds(),
        &tr!("Rounds"),
        &tr!("No rounds yet"),
    );
    ui.get::<adw::Dialog>("dialog")
        .present(Some(&table.context.window));
}
