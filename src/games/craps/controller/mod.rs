//! The actions of the Craps page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use crate::engine::{Game, MAX_STAKE, Record};
use crate::games::craps::model::CrapsModel;
use crate::games::craps::rules::{self, Craps, Move, Setup, Spot};
use crate::games::craps::view::{CrapsView, chip};
use crate::i18n::numbers;
use crate::ui::dialogs::Form;
use crate::ui::{ActionEnum, Command, Controls, GameController, Ui};

const DEFAULT_BANK: u64 = 1000;

#[derive(Default)]
pub struct CrapsControls;

type Controller = GameController<CrapsControls>;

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

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Start,
    Reset,
    StartTable,
    Roll,
    Again,
    PlaceBet,
    Repeat,
    TakeDownAll,
    Odds,
    TakeDownHere,
    LargerChip,
    SmallerChip,
    ChooseChip,
    Bet,
    TakeDown,
    Inspect,
    Explain,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let is_idle = |controller: &Controller| !controller.is(|game| !game.is_over());
        let is_open_casino =
            |controller: &Controller| controller.is(|game| is_casino(game) && !game.is_over());
        let can_set_bet = |controller: &Controller| {
            controller.is(|game| !is_casino(game) && game.check_open(Spot::PASS).is_ok())
        };
        let on_spot = |run: fn(&Rc<Controller>, Spot)| {
            let command = Command::with_target(move |controller: &Rc<Controller>, key: String| {
                if let Some(spot) = controller
                    .model
                    .spots()
                    .iter()
                    .find(|spot| spot.key() == key)
                {
                    controller.model.inspect(spot.spot());
                    run(controller, spot.spot());
                }
            });
            command
                .when(|controller| controller.record().is_some())
                .even_while_busy()
        };
        match self {
            Self::Start => Command::new(tr!("_Start…"), "<Control>n", ask_to_start).when(is_idle),
            Self::Reset => Command::new(tr!("Reset S_ession"), "<Control><Shift>r", reset)
                .when(|controller| controller.record().is_some()),
            Self::StartTable => {
                Command::with_target(|controller: &Rc<Controller>, name: String| {
                    controller.start(Setup {
                        table: table_named(&name),
                        bank: DEFAULT_BANK,
                    });
                })
                .when(is_idle)
            }
            Self::Roll => Command::new(tr!("_Roll"), "<Control>r", roll)
                .when(|controller| controller.is(|game| game.check_roll().is_ok()))
                .in_new_section(),
            Self::Again => Command::new(
                tr!("Play _Again"),
                "<Control>Return",
                |controller: &Rc<Controller>| _ = controller.play(Move::Again {}),
            )
            .when(|controller| controller.is(|game| game.check_again().is_ok())),
            Self::PlaceBet => Command::new(tr!("Place _Bet"), "<Control>b", |controller| {
                place_bet(controller, None)
            })
            .when(can_set_bet)
            .in_new_section(),
            Self::Repeat => Command::new(
                tr!("Repeat _Last Bets"),
                "<Control>l",
                |controller: &Rc<Controller>| _ = controller.play_all(repeated_bets(controller)),
            )
            .when(|controller| !repeated_bets(controller).is_empty()),
            Self::TakeDownAll => {
                Command::new(tr!("_Take Down All Bets"), "<Control>t", take_down_all)
                    .when(|controller| !take_downs(controller).is_empty())
            }
            Self::Odds => Command::new(
                tr!("_Odds and History"),
                "F9",
                |controller: &Rc<Controller>| controller.page_state.toggle_panel(),
            )
            .when(|controller| controller.record().is_some())
            .even_while_busy(),
            Self::TakeDownHere => Command::new(
                tr!("Take Down This Bet"),
                "Delete",
                |controller: &Rc<Controller>| {
                    controller.play(Move::take_down(controller.model.inspected()));
                },
            )
            .also("BackSpace")
            .when(is_open_casino)
            .keys_only(),
            Self::LargerChip => Command::new(tr!("Larger Chip"), "plus", |controller| {
                step_chip(controller, 1)
            })
            .also("equal")
            .also("KP_Add")
            .when(is_open_casino)
            .keys_only(),
            Self::SmallerChip => Command::new(tr!("Smaller Chip"), "minus", |controller| {
                step_chip(controller, -1)
            })
            .also("KP_Subtract")
            .when(is_open_casino)
            .keys_only(),
            Self::ChooseChip => Command::with_target(|controller: &Rc<Controller>, value| {
                controller.model.choose_chip(value)
            })
            .even_while_busy(),
            Self::Bet => on_spot(bet),
            Self::TakeDown => {
                on_spot(|controller, spot| _ = controller.play(Move::take_down(spot)))
            }
            Self::Inspect => on_spot(|_, _| {}),
            Self::Explain => on_spot(|controller, _| controller.page_state.set_panel_shown(true)),
        }
    }
}

fn is_casino(game: &Craps) -> bool {
    game.table() == rules::Table::Casino
}

fn table_named(name: &str) -> rules::Table {
    if name == "casino" {
        rules::Table::Casino
    } else {
        rules::Table::Classic
    }
}

fn ask_to_start(controller: &Rc<Controller>) {
    let ui = Ui::load("craps/start");
    let (casino, bank): (gtk::CheckButton, adw::EntryRow) = (ui.get("casino"), ui.get("bank"));
    bank.set_text(&numbers::whole(DEFAULT_BANK));
    let form = Form::new(&tr!("New Session"), &tr!("_Start"));
    form.append(&ui.get::<gtk::Widget>("group"));
    controller.ask_to_start(form, move || {
        let table = if casino.is_active() {
            rules::Table::Casino
        } else {
            rules::Table::Classic
        };
        Ok(Setup {
            table,
            bank: Form::whole(&bank, 0..=MAX_STAKE)?,
        })
    });
}

fn reset(controller: &Rc<Controller>) {
    controller.confirm_replacing(&tr!("Reset the Session?"), &tr!("_Reset"), |controller| {
        controller.replace(None)
    });
}

fn roll(controller: &Rc<Controller>) {
    if controller.is(|game| !is_casino(game) && game.check_open(Spot::PASS).is_ok()) {
        place_bet(controller, Some(Move::ROLL));
    } else {
        controller.play(Move::ROLL);
    }
}

fn bet(controller: &Rc<Controller>, spot: Spot) {
    if controller.is(|game| is_casino(game) || game.check_open(spot).is_err()) {
        controller.play(Move::bet(spot, controller.model.chip()));
    } else if !controller.page_state.busy() {
        place_bet(controller, None);
    }
}

/// Brings the Classic bet to the amount in its field, and then makes the move, if there is one.
fn place_bet(controller: &Rc<Controller>, then: Option<Move>) {
    let Some(game) = controller.game() else {
        return;
    };
    let placed = game.stake(Spot::PASS);
    let amount = match numbers::parse_whole(&controller.model.bet_text(), 0..=MAX_STAKE) {
        Ok(amount) if amount <= placed + game.bank() => Ok(amount),
        Ok(_) => Err(rules::Error::AboveBank {
            bank: placed + game.bank(),
        }
        .to_string()),
        Err(error) => Err(error.to_string()),
    };
    let amount = match amount {
        Ok(amount) => amount,
        Err(reason) => {
            controller.page_state.refuse(reason);
            return controller.view().focus_bet();
        }
    };
    let kept = if amount < placed { 0 } else { placed };
    let take_down = (kept < placed).then(|| Move::take_down(Spot::PASS));
    let raise = (amount > kept).then(|| Move::bet(Spot::PASS, amount - kept));
    controller.model.set_offer(amount);
    if !controller.play_all([take_down, raise, then].into_iter().flatten()) {
        controller.page_state.hand_back();
    }
}

/// As many of the last bets as are missing from the table and can be made now.
fn repeated_bets(controller: &Controller) -> Vec<Move> {
    let Some(game) = controller.game().filter(is_casino) else {
        return Vec::new();
    };
    let mut bank = game.bank();
    let top_up = |(spot, stake): (Spot, u64)| {
        let missing = stake.saturating_sub(game.stake(spot));
        game.check_bet(spot, missing).ok()?;
        bank = bank.checked_sub(missing)?;
        Some(Move::bet(spot, missing))
    };
    controller
        .model
        .ledger()
        .last_bets
        .clone()
        .into_iter()
        .filter_map(top_up)
        .collect()
}

fn take_downs(controller: &Controller) -> Vec<Move> {
    let Some(game) = controller.game() else {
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

fn take_down_all(controller: &Rc<Controller>) {
    controller.model.set_offer(0);
    controller.play_all(take_downs(controller));
}

fn step_chip(controller: &Rc<Controller>, step: isize) {
    let values = chip::values();
    let place = values
        .iter()
        .position(|value| *value == controller.model.chip())
        .unwrap_or(0);
    if let Some(value) = values.get(place.saturating_add_signed(step)) {
        controller.model.choose_chip(*value);
        controller
            .page_state
            .say(tr!("Chip worth {value}, chosen", value = value));
    }
}
