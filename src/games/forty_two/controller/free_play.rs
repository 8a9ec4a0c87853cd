//! The actions of free play.

use std::rc::Rc;

use super::common;
use crate::engine::{Game, MAX_CARRIED, Name, Player, Record};
use crate::games::forty_two::model::FortyTwoModel;
use crate::games::forty_two::rules::{Bettor, Carried, FortyTwo, Holder, MAX_PLAYERS, Move, Setup};
use crate::games::forty_two::text::prompt_for;
use crate::games::forty_two::view::forms::{self, DEFAULT_POINTS};
use crate::games::forty_two::view::{FortyTwoView, pictures};
use crate::ui::dialogs::{Form, Problem, Seating, Seats};
use crate::ui::{
    ActionEnum, Automatic, Command, Controls, GameController, Picture, SeatedControls,
};

#[derive(Default)]
pub struct FortyTwoControls;

type Controller = GameController<FortyTwoControls>;

impl Controls for FortyTwoControls {
    type Game = FortyTwo;
    type Model = FortyTwoModel;
    type View = FortyTwoView;

    fn pictures() -> Vec<Picture> {
        vec![pictures::hand()]
    }

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        let first = controller.context.people().get().first_player();
        Self::seat(controller, vec![first]);
    }

    /// The players keep their points and their bets, and the round is dealt afresh.
    fn sequel(full: &Record<FortyTwo>) -> (Setup, Vec<Move>) {
        let players = full.game().players();
        let carry = |player: &Bettor| Carried {
            name: player.name.clone(),
            points: player.points.min(MAX_CARRIED),
        };
        let setup = Setup {
            match_setup: None,
            carried: players.iter().map(carry).collect(),
        };
        let bets = players.iter().filter(|player| player.bet > 0);
        (setup, bets.map(|player| bet(player, player.bet)).collect())
    }

    fn settled(controller: &Rc<Controller>) {
        controller.watch_seats();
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
    LastTable,
    Names,
    AddPlayer,
    RemovePlayer,
    NextPlayer,
    PlaceBet,
    CancelBet,
    SameBets,
    Deal,
    DealEveryone,
    Rounds,
    SayCards,
    Select,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let for_bettor = |make: fn(Name) -> Move| {
            move |controller: &Rc<Controller>| {
                if let Some(player) = controller.model.bettor() {
                    controller.play(make(player.name));
                }
            }
        };
        let can_bet = |controller: &Controller| controller.model.can_bet();
        let has_bet = |controller: &Controller| {
            controller
                .model
                .bettor()
                .is_some_and(|player| player.bet > 0)
        };
        match self {
            Self::New => Command::new(tr!("_New Game…"), "<Control>n", ask_for_new_game),
            Self::LastTable => Controller::last_table_command(),
            Self::Names => Controller::names_command(),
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
            Self::NextPlayer => Command::new(tr!("Ne_xt Player"), "<Control>j", select_next)
                .when(|controller| next_player(controller).is_some())
                .keys_only(),
            Self::PlaceBet => Command::new(
                tr!("Place _Bet"),
                "<Control>b",
                |controller: &Rc<Controller>| {
                    common::play_typed_bet(controller, None);
                },
            )
            .when(can_bet)
            .in_new_section(),
            Self::CancelBet => Command::new(
                tr!("_Cancel Bet"),
                "<Control><Shift>b",
                for_bettor(|name| Move::CancelBet { name }),
            )
            .when(has_bet),
            Self::SameBets => Command::new(tr!("_Same Bets Again"), "<Control>Return", repeat_bets)
                .when(|controller| !same_bets(controller).is_empty())
                .keys_only(),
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
                |controller: &Rc<Controller>| {
                    controller.play_all(deals(controller));
                },
            )
            .when(|controller| !deals(controller).is_empty()),
            Self::Rounds => common::rounds_command(),
            Self::SayCards => common::say_cards_command(),
            Self::Select => common::select_command(),
        }
    }
}

fn bet(player: &Bettor, amount: u64) -> Move {
    Move::Bet {
        name: player.name.clone(),
        amount,
    }
}

impl SeatedControls for FortyTwoControls {
    const SEATS: Seats = Seats {
        fewest: 1,
        most: MAX_PLAYERS,
        has_computers: false,
    };

    fn seat(controller: &Rc<Controller>, players: Vec<Player>) {
        controller.start_with(Setup::default(), joining(players, DEFAULT_POINTS));
    }
}

fn joining(players: Vec<Player>, points: u64) -> impl Iterator<Item = Move> {
    let join = move |Player { name, .. }| Move::AddPlayer { name, points };
    players.into_iter().map(join)
}

fn seated(controller: &Controller) -> Vec<Player> {
    controller.game().unwrap_or_default().seated()
}

fn ask_for_new_game(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("New Game"), &tr!("_Start"));
    let seating = Seating::new(
        &form,
        &controller.context,
        FortyTwoControls::SEATS,
        &seated(controller),
    );
    let points = forms::ask_for_points(&form);
    controller.ask_for_record(form, move |seed| {
        let moves = joining(seating.players()?, points()?);
        Record::with_moves(seed, Setup::default(), moves).map_err(Problem::new)
    });
}

fn ask_for_player(controller: &Rc<Controller>) {
    let form = Form::new(&tr!("Add Player"), &tr!("_Add"));
    let taken = seated(controller).into_iter().map(|player| player.name);
    let seating = Seating::for_newcomers(
        &form,
        &controller.context,
        FortyTwoControls::SEATS,
        taken.collect(),
    );
    let (points, this) = (forms::ask_for_points(&form), controller.clone());
    form.present(&controller.context.window, move || {
        let moves = joining(seating.players()?, points()?);
        this.try_play_all(moves).map(drop).map_err(Problem::new)
    });
}

/// The next player after the selected one who has yet to deal.
fn next_player(controller: &Controller) -> Option<Bettor> {
    let (game, selected) = (controller.game()?, controller.model.selected() as usize);
    let (before, after) = game
        .players()
        .split_at_checked(selected)
        .unwrap_or((game.players(), &[]));
    after
        .iter()
        .skip(1)
        .chain(before)
        .find(|player| player.is_waiting())
        .cloned()
}

fn select_next(controller: &Rc<Controller>) {
    if let Some(player) = next_player(controller) {
        // For someone who plays alone, the button that gets the focus says it all.
        match controller.is(|game| game.players().len() > 1) {
            true => controller.page_state.prompt(prompt_for(&player)),
            false => controller.page_state.set_status(prompt_for(&player)),
        }
        common::select(controller, Holder::Player(player.name));
    }
}

/// Last round's bet for everyone who has none yet, as far as they can afford it.
fn same_bets(controller: &Controller) -> Vec<Move> {
    let game = controller.game().unwrap_or_default();
    game.bettors()
        .filter(|player| player.bet == 0 && player.past_bets[0] > 0)
        .map(|player| bet(player, game.nearest_stake(player, player.past_bets[0])))
        .collect()
}

fn repeat_bets(controller: &Rc<Controller>) {
    if controller.play_all(same_bets(controller)) && !controller.model.can_bet() {
        select_next(controller);
    }
}

/// A deal for everyone who has a bet.
fn deals(controller: &Controller) -> Vec<Move> {
    let game = controller.game().unwrap_or_default();
    game.bettors()
        .filter(|player| player.bet > 0)
        .map(|player| Move::Deal {
            name: player.name.clone(),
            cards: None,
        })
        .collect()
}
