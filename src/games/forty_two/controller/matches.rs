//! The actions of a match.

use std::rc::Rc;

use super::common;
use crate::engine::{Described, Game, Level, Name, Player, Section, Statistic, Tally};
use crate::games::forty_two::coach;
use crate::games::forty_two::model::FortyTwoModel;
use crate::games::forty_two::rules::{FortyTwo, MATCH_MODE, MATCH_PLAYERS, MatchSetup, Move};
use crate::games::forty_two::text as words;
use crate::games::forty_two::view::{FortyTwoView, forms, pictures};
use crate::ui::dialogs::{Form, Seating, Seats};
use crate::ui::{
    ActionEnum, Automatic, Command, Controls, GameController, GameModel, Part, Picture,
    SeatedControls,
};

#[derive(Default)]
pub struct MatchControls;

type Controller = GameController<MatchControls>;

impl Controls for MatchControls {
    type Game = FortyTwo;
    type Model = FortyTwoModel;
    type View = FortyTwoView;

    const MODE: &str = MATCH_MODE;

    fn rules() -> Vec<Section> {
        words::how_to_play::matches()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        let of_matches = words::matches::figures(tally).into_iter();
        of_matches.chain(FortyTwo::figures(tally)).collect()
    }

    fn pictures() -> Vec<Picture> {
        vec![pictures::hand(), pictures::podium()]
    }

    fn commands() -> Vec<Command<Controller>> {
        Action::commands()
    }

    fn start_by_itself(controller: &Rc<Controller>) {
        controller.start(present_setup(controller).into());
    }

    fn settled(controller: &Rc<Controller>) {
        controller.watch_seats();
    }

    fn automatic(_: &Controller, game: &FortyTwo) -> Option<Automatic<FortyTwo>> {
        match game.next_player() {
            None => Some(Automatic::Move(Move::House { cards: None })),
            Some(player) => player.computer.map(|_| Automatic::Computer),
        }
    }
}

/// The `game` actions.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    New,
    Rematch,
    LastTable,
    Names,
    Deal,
    Hint,
    Rounds,
    SayCards,
    Stake,
    Select,
}

impl ActionEnum<Controller> for Action {
    fn command(self) -> Command<Controller> {
        let can_bet = |controller: &Controller| controller.model.can_bet();
        match self {
            // A match of computers alone is never anything but busy.
            Self::New => {
                Command::new(tr!("_New Match…"), "<Control>n", ask_for_match).even_while_busy()
            }
            Self::Rematch => Command::new(tr!("Re_match"), "<Control><Shift>r", rematch)
                .when(|controller| controller.is(FortyTwo::is_over))
                .keys_only(),
            Self::LastTable => Controller::last_table_command(),
            Self::Names => Controller::names_command(),
            Self::Deal => Command::new(tr!("_Bet and Deal"), "<Control>r", bet_and_deal)
                .when(can_bet)
                .keys_only(),
            Self::Hint => Command::hint(hint).when(can_bet).keys_only(),
            Self::Rounds => common::rounds_command().in_new_section(),
            Self::Stake => Command::with_target(|controller: &Rc<Controller>, stake: u64| {
                controller.model.propose(stake);
                controller
                    .page_state
                    .announce_as(Part::Reply, &controller.model.page_standing());
            })
            .when(can_bet),
            Self::SayCards => common::say_cards_command(),
            Self::Select => common::select_command(),
        }
    }
}

/// That of the match on the table. A first match is short, and seats a person and two computers.
fn present_setup(controller: &Controller) -> MatchSetup {
    let present = controller
        .record()
        .and_then(|record| record.setup().match_setup.clone());
    present.unwrap_or_else(|| {
        let mut players = vec![controller.context.people().get().first_player()];
        for level in [Level::Easy, Level::Normal] {
            let is_taken = |name: &Name| players[0].name.eq_ignoring_case(name);
            players.push(Player::computer(level, is_taken));
        }
        MatchSetup { rounds: 5, players }
    })
}

impl SeatedControls for MatchControls {
    const SEATS: Seats = Seats {
        fewest: *MATCH_PLAYERS.start(),
        most: *MATCH_PLAYERS.end(),
        has_computers: true,
    };

    fn seat(controller: &Rc<Controller>, players: Vec<Player>) {
        let rounds = present_setup(controller).rounds;
        controller.start(MatchSetup { rounds, players }.into());
    }
}

fn ask_for_match(controller: &Rc<Controller>) {
    let (form, last) = (
        Form::new(&tr!("New Match"), &tr!("_Start")),
        present_setup(controller),
    );
    let seating = Seating::new(
        &form,
        &controller.context,
        MatchControls::SEATS,
        &last.players,
    );
    let rounds = forms::ask_for_rounds(&form, last.rounds);
    controller.ask_to_start(form, move || {
        let (rounds, players) = (rounds(), seating.players()?);
        Ok(MatchSetup { rounds, players }.into())
    });
}

/// The same players, with the second of them beginning.
fn rematch(controller: &Rc<Controller>) {
    let mut setup = present_setup(controller);
    setup.players.rotate_left(1);
    controller
        .context
        .people()
        .get()
        .update_names(&mut setup.players);
    controller.start(setup.into());
}

fn bet_and_deal(controller: &Rc<Controller>) {
    let deal = controller.model.bettor().map(|player| Move::Deal {
        name: player.name,
        cards: None,
    });
    common::play_typed_bet(controller, deal);
}

fn hint(controller: &Rc<Controller>) {
    let Some(mut chance) = controller.record().map(|record| record.computer_chance()) else {
        return;
    };
    controller.think(
        move |game, _| coach::hint(&game, &mut chance),
        |controller, hint| {
            if let Some(hint) = hint {
                controller.model.show_hint(&hint);
            }
        },
    );
}
