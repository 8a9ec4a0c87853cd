//! The actions of the Craps page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use super::{Command, Controls, Entry};
use crate::model::craps::CrapsModel;
use crate::rules::craps::{self, Craps, Move, Setup, Spot};
use crate::rules::{Game, MAX_STAKE};
use crate::store::Record;
use crate::view::Ui;
use crate::view::craps::CrapsView;
use crate::view::dialogs::Form;
use crate::view::paint::chip;
use crate::words::numbers;

const DEFAULT_BANK: u64 = 1000;

pub fn entry() -> Entry {
    Entry::of::<CrapsControls>()
}

#[derive(Default)]
pub struct CrapsControls;

type Table = super::Table<CrapsControls>;

impl Controls for CrapsControls {
    type Game = Craps;
    type Model = CrapsModel;
    type View = CrapsView;

    fn sequel(full: &Record<Craps>) -> (Setup, Vec<Move>) {
        let (game, table) = (full.game(), full.setup().table);
        (
            Setup {
                table,
                bank: (game.bank() + game.on_table()).min(MAX_STAKE),
            },
            Vec::new(),
        )
    }

    fn commands() -> Vec<Vec<Command<Table>>> {
        let is_idle = |table: &Table| !table.is(|game| !game.is_over());
        let is_open_casino = |table: &Table| table.is(|game| is_casino(game) && !game.is_over());
        let can_set_bet = |table: &Table| {
            table.is(|game| !is_casino(game) && game.check_open(Spot::PASS).is_ok())
        };
        let on_spot = |name, run: fn(&Rc<Table>, Spot)| {
            let command = Command::with_target(name, move |table: &Rc<Table>, key: String| {
                if let Some(spot) = table.model.spots().iter().find(|spot| spot.key() == key) {
                    table.model.inspect(spot.spot());
                    run(table, spot.spot());
                }
            });
            command
                .when(|table| table.record().is_some())
                .even_while_busy()
        };
        vec![
            vec![
                Command::new("start", tr!("_Start…"), "<Control>n", ask_to_start).when(is_idle),
                Command::new("reset", tr!("Reset S_ession"), "<Control><Shift>r", reset)
                    .when(|table| table.record().is_some()),
                Command::with_target("start-table", |table: &Rc<Table>, name: String| {
                    table.start(Setup {
                        table: table_named(&name),
                        bank: DEFAULT_BANK,
                    });
                })
                .when(is_idle),
            ],
            vec![
                Command::new("roll", tr!("_Roll"), "<Control>r", roll)
                    .when(|table| table.is(|game| game.check_roll().is_ok())),
                Command::new(
                    "again",
                    tr!("Play _Again"),
                    "<Control>Return",
                    |table: &Rc<Table>| _ = table.play(Move::Again {}),
                )
                .when(|table| table.is(|game| game.check_again().is_ok())),
            ],
            vec![
                Command::new("place-bet", tr!("Place _Bet"), "<Control>b", |table| {
                    place_bet(table, None)
                })
                .when(can_set_bet),
                Command::new(
                    "repeat",
                    tr!("Repeat _Last Bets"),
                    "<Control>l",
                    |table: &Rc<Table>| _ = table.play_all(repeated_bets(table)),
                )
                .when(|table| !repeated_bets(table).is_empty()),
                Command::new(
                    "take-down-all",
                    tr!("_Take Down All Bets"),
                    "<Control>t",
                    take_down_all,
                )
                .when(|table| !take_downs(table).is_empty()),
                Command::new(
                    "odds",
                    tr!("_Odds and History"),
                    "F9",
                    |table: &Rc<Table>| table.view().toggle_odds_panel(),
                )
                .when(|table| table.record().is_some())
                .even_while_busy(),
                Command::new(
                    "take-down-here",
                    tr!("Take Down This Bet"),
                    "Delete",
                    |table: &Rc<Table>| {
                        table.play(Move::take_down(table.model.inspected()));
                    },
                )
                .also("BackSpace")
                .when(is_open_casino)
                .keys_only(),
                Command::new("larger-chip", tr!("Larger Chip"), "plus", |table| {
                    step_chip(table, 1)
                })
                .also("equal")
                .also("KP_Add")
                .when(is_open_casino)
                .keys_only(),
                Command::new("smaller-chip", tr!("Smaller Chip"), "minus", |table| {
                    step_chip(table, -1)
                })
                .also("KP_Subtract")
                .when(is_open_casino)
                .keys_only(),
                Command::with_target("choose-chip", |table: &Rc<Table>, value| {
                    table.model.choose_chip(value)
                })
                .even_while_busy(),
                on_spot("bet", bet),
                on_spot("take-down", |table, spot| {
                    _ = table.play(Move::take_down(spot))
                }),
                on_spot("inspect", |_, _| {}),
                on_spot("explain", |table, _| table.view().show_odds_panel()),
            ],
        ]
    }
}

fn is_casino(game: &Craps) -> bool {
    game.table() == craps::Table::Casino
}

fn table_named(name: &str) -> craps::Table {
    if name == "casino" {
        craps::Table::Casino
    } else {
        craps::Table::Classic
    }
}

fn ask_to_start(table: &Rc<Table>) {
    let ui = Ui::load("craps/start");
    let (casino, bank): (gtk::CheckButton, adw::EntryRow) = (ui.get("casino"), ui.get("bank"));
    bank.set_text(&numbers::whole(DEFAULT_BANK));
    let form = Form::new(&tr!("New Session"), &tr!("_Start"));
    form.append(&ui.get::<gtk::Widget>("group"));
    table.ask_to_start(form, move || {
        let table = if casino.is_active() {
            craps::Table::Casino
        } else {
            craps::Table::Classic
        };
        Ok(Setup {
            table,
            bank: Form::whole(&bank, 0..=MAX_STAKE)?,
        })
    });
}

fn reset(table: &Rc<Table>) {
    table.confirm_replacing(&tr!("Reset the Session?"), &tr!("_Reset"), |table| {
        table.replace(None)
    });
}

fn roll(table: &Rc<Table>) {
    if table.is(|game| !is_casino(game) && game.check_open(Spot::PASS).is_ok()) {
        place_bet(table, Some(Move::ROLL));
    } else {
        table.play(Move::ROLL);
    }
}

fn bet(table: &Rc<Table>, spot: Spot) {
    if table.is(|game| is_casino(game) || game.check_open(spot).is_err()) {
        table.play(Move::bet(spot, table.model.chip()));
    } else if !table.stage.busy() {
        place_bet(table, None);
    }
}

/// Brings the Classic bet to the amount in its field, and then makes the move, if there is one.
fn place_bet(table: &Rc<Table>, then: Option<Move>) {
    let Some(game) = table.game() else { return };
    let placed = game.stake(Spot::PASS);
    let amount = match numbers::parse_whole(&table.view().bet_text(), 0..=MAX_STAKE) {
        Ok(amount) if amount <= placed + game.bank() => Ok(amount),
        Ok(_) => Err(craps::Error::AboveBank {
            bank: placed + game.bank(),
        }
        .to_string()),
        Err(error) => Err(error.to_string()),
    };
    let amount = match amount {
        Ok(amount) => amount,
        Err(reason) => {
            table.stage.refuse(reason);
            return table.view().focus_bet();
        }
    };
    let kept = if amount < placed { 0 } else { placed };
    let take_down = (kept < placed).then(|| Move::take_down(Spot::PASS));
    let raise = (amount > kept).then(|| Move::bet(Spot::PASS, amount - kept));
    table.model.set_offer(amount);
    if !table.play_all([take_down, raise, then].into_iter().flatten()) {
        table.stage.hand_back();
    }
}

/// As many of the last bets as are missing from the table and can be made now.
fn repeated_bets(table: &Table) -> Vec<Move> {
    let Some(game) = table.game().filter(is_casino) else {
        return Vec::new();
    };
    let mut bank = game.bank();
    let top_up = |(spot, stake): (Spot, u64)| {
        let missing = stake.saturating_sub(game.stake(spot));
        game.check_bet(spot, missing).ok()?;
        bank = bank.checked_sub(missing)?;
        Some(Move::bet(spot, missing))
    };
    table
        .model
        .ledger()
        .last_bets()
        .into_iter()
        .filter_map(top_up)
        .collect()
}

fn take_downs(table: &Table) -> Vec<Move> {
    let Some(game) = table.game() else {
        return Vec::new();
    };
    let removable = Spot::all().filter(|spot| game.check_take_down(*spot).is_ok());
    // Odds come down with their flat bet, if that can come down.
    let goes_along = |spot: &Spot| {
        spot.flat()
            .is_some_and(|flat| game.check_take_down(flat).is_ok())
    };
    removable
        .filter(|spot| !goes_along(spot))
        .map(Move::take_down)
        .collect()
}

fn take_down_all(table: &Rc<Table>) {
    table.model.set_offer(0);
    table.play_all(take_downs(table));
}

fn step_chip(table: &Rc<Table>, step: isize) {
    let values = chip::values();
    let place = values
        .iter()
        .position(|value| *value == table.model.chip())
        .unwrap_or(0);
    if let Some(value) = values.get(place.saturating_add_signed(step)) {
        table.model.choose_chip(*value);
        table
            .stage
            .say(tr!("Chip worth {value}, chosen", value = value));
    }
}
