//! The actions of the Forty-Two page.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use adw::prelude::*;

use crate::engine::{MAX_STAKE, Name, Record};
use crate::games::forty_two::model::{FortyTwoModel, Seat};
use crate::games::forty_two::rules::{FortyTwo, Holder, MAX_PLAYERS, Move, Player, Setup};
use crate::games::forty_two::view::FortyTwoView;
use crate::i18n::numbers;
use crate::ui::dialogs::{Form, Problem};
use crate::ui::widgets::LogView;
use crate::ui::{ActionEnum, Automatic, Command, Controls, GameController, Ui};

const DEFAULT_POINTS: u64 = 1000;

#[derive(Default)]
pub struct FortyTwoControls;

type Controller = GameController<FortyTwoControls>;

impl Controls for FortyTwoControls {
    type Game = FortyTwo;
    type Model = FortyTwoModel;
    type View = FortyTwoView;

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        if controller.start(Setup {}) {
            controller.play_all(Name::new(&player_name(1)).map(|name| Move::AddPlayer {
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

    fn automatic(_: &Controller, game: &FortyTwo) -> Option<Automatic<FortyTwo>> {
        game.is_house_due()
            .then_some(Automatic::Move(Move::House { cards: None }))
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    New,
    AddPlayer,
    RemovePlayer,
    NextPlayer,
    PlaceBet,
    CancelBet,
    SameBets,
    Deal,
    DealEveryone,
    Rounds,
    Select,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let for_bettor = |make: fn(Name) -> Move| {
            move |controller: &Rc<Controller>| {
                _ = controller
                    .model
                    .bettor()
                    .map(|player| controller.play(make(player.name)))
            }
        };
        let can_bet = |controller: &Controller| controller.model.bettor().is_some();
        let has_bet = |controller: &Controller| {
            controller
                .model
                .bettor()
                .is_some_and(|player| player.bet > 0)
        };
        match self {
            Self::New => Command::new(tr!("_New Game…"), "<Control>n", ask_for_new_game),
            Self::AddPlayer => Command::new(tr!("_Add Player…"), "<Control>p", ask_for_player)
                .when(|controller| {
                    controller.is(|game| game.players().len() < MAX_PLAYERS && !game.is_house_due())
                }),
            Self::RemovePlayer => Command::new(
                tr!("Re_move Player"),
                "<Control><Shift>p",
                for_bettor(|name| Move::RemovePlayer { name }),
            )
            .when(can_bet),
            Self::NextPlayer => Command::new(
                tr!("Ne_xt Player"),
                "<Control>j",
                |controller: &Rc<Controller>| select_next(controller),
            )
            .when(|controller| next_player(controller).is_some()),
            Self::PlaceBet => Command::new(tr!("Place _Bet"), "<Control>b", place_bet)
                .when(can_bet)
                .in_new_section(),
            Self::CancelBet => Command::new(
                tr!("_Cancel Bet"),
                "<Control><Shift>b",
                for_bettor(|name| Move::CancelBet { name }),
            )
            .when(has_bet),
            Self::SameBets => Command::new(tr!("_Same Bets Again"), "<Control>Return", repeat_bets)
                .when(|controller| !same_bets(controller).is_empty()),
            Self::Deal => Command::new(
                trc!("cards", "Dea_l"),
                "<Control>r",
                for_bettor(|name| Move::Deal { name, cards: None }),
            )
            .when(has_bet)
            .in_new_section(),
            Self::DealEveryone => Command::new(
                tr!("Deal _Everyone"),
                "<Control>e",
                |controller: &Rc<Controller>| _ = controller.play_all(deals(controller)),
            )
            .when(|controller| !deals(controller).is_empty()),
            Self::Rounds => {
                Command::new(tr!("_History of Rounds"), "F9", show_rounds).even_while_busy()
            }
            Self::Select => Command::with_target(|controller: &Rc<Controller>, place: u32| {
                if let Some(seat) = controller.model.seats().item(place).and_downcast::<Seat>() {
                    select(controller, seat.holder().clone());
                }
            })
            .even_while_busy(),
        }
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

fn ask_for_new_game(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let (_, read) = player_rows(&form, &player_name(1));
    controller.ask_for_record(form, move |seed| {
        let mut record = Record::new(seed, Setup {}).map_err(Problem::new)?;
        record.play(read()?).map_err(Problem::new)?;
        Ok(record)
    });
}

fn ask_for_player(controller: &Rc<Controller>) {
    let is_free = |name: &String| {
        controller.is(|game| {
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
    let ((name_row, read), seating) = (player_rows(&form, &suggestion), controller.clone());
    form.present(&controller.context.window, move || {
        seating
            .try_play_all([read()?])
            .map(drop)
            .map_err(|reason| Problem::in_row(&name_row, reason))
    });
}

fn select(controller: &Controller, holder: Holder) {
    controller.model.select(holder);
    controller.refresh();
    if !controller.page_state.busy() {
        controller.page_state.hand_back();
    }
}

/// The next player after the selected one who has yet to deal.
fn next_player(controller: &Controller) -> Option<Player> {
    let (game, selected) = (controller.game()?, controller.model.selected() as usize);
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

fn select_next(controller: &Controller) {
    if let Some(player) = next_player(controller) {
        controller
            .page_state
            .say(crate::games::forty_two::text::prompt_for(&player));
        select(controller, Holder::Player(player.name));
    }
}

fn place_bet(controller: &Rc<Controller>) {
    let Some(player) = controller.model.bettor() else {
        return;
    };
    let reason = match numbers::parse_whole(&controller.view().bet_text(), 1..=MAX_STAKE) {
        Ok(amount) if amount <= player.points => {
            controller.play(Move::Bet {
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
    controller.page_state.refuse(reason);
    controller.view().focus_bet();
}

fn same_bets(controller: &Controller) -> Vec<Move> {
    let Some(game) = controller.game() else {
        return Vec::new();
    };
    let again = |player: &Player| {
        Some(Move::Bet {
            name: player.name.clone(),
            amount: controller.model.last_bet(player)?,
        })
    };
    game.waiting()
        .filter(|player| player.bet == 0)
        .filter_map(again)
        .collect()
}

fn repeat_bets(controller: &Rc<Controller>) {
    if controller.play_all(same_bets(controller)) && controller.model.bettor().is_none() {
        select_next(controller);
    }
}

/// A deal for everyone who has a bet.
fn deals(controller: &Controller) -> Vec<Move> {
    let Some(game) = controller.game() else {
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

fn show_rounds(controller: &Rc<Controller>) {
    let ui = Ui::load("forty-two/rounds");
    ui.get::<LogView>("rounds").show_lines(
        &controller.model.rounds(),
        &tr!("Rounds"),
        &tr!("No rounds yet"),
    );
    ui.get::<adw::Dialog>("dialog")
        .present(Some(&controller.context.window));
}
