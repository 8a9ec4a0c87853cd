//! A hero's turn, and what happens by itself.

use std::rc::Rc;

use super::{Controller, is_at_camp};
use crate::games::skirmish::coach::{Aim, Tactics, way_to};
use crate::games::skirmish::rules::{Move, Side, Skirmish, Square};
use crate::ui::{ActionEnum, Automatic, Command, Purpose};

/// The `game` actions of a fight.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FightAction {
    Strike,
    Attack,
    Disarm,
    EndTurn,
    Hint,
    Automatic,
    Panel,
    NextTarget,
    FocusGrid,
    NextCreature,
    Square,
    Inspect,
    AttackCreature,
    DisarmCreature,
}

impl ActionEnum<Controller> for FightAction {
    fn command(self) -> Command<Controller> {
        let is_heros_turn = |controller: &Controller| {
            controller.is(|game| game.side_to_move() == Some(Side::Party))
        };
        let has_targets = |least| {
            move |controller: &Controller| {
                is_heros_turn(controller) && controller.is(|game| game.targets().count() >= least)
            }
        };
        let on_target = |action: fn(usize) -> Move| {
            move |controller: &Rc<Controller>| {
                if let Some(Aim::Strike { target }) = controller.model.fight().aim() {
                    act(controller, target, action);
                }
            }
        };
        let on_creature = |action: fn(usize) -> Move| {
            move |controller: &Rc<Controller>, creature: u32| {
                act(controller, creature as usize, action);
            }
        };
        let command: Command<Controller> = match self {
            Self::Strike => Command::new(tr!("Close In and Attac_k"), "<Control>r", strike)
                .also("s")
                .when(move |controller| {
                    is_heros_turn(controller) && controller.model.fight().aim().is_some()
                })
                .keys_only(),
            Self::Attack => Command::new(trc!("action", "_Attack"), "a", on_target(Move::attack))
                .when(has_targets(1))
                .keys_only(),
            Self::Disarm => Command::new(trc!("action", "D_isarm"), "d", on_target(Move::disarm))
                .when(has_targets(1))
                .keys_only(),
            Self::EndTurn => Command::new(
                tr!("_End Turn"),
                "<Control>Return",
                |controller: &Rc<Controller>| {
                    controller.play(Move::END_TURN);
                },
            )
            .also("e")
            .when(is_heros_turn)
            .keys_only(),
            Self::Hint => Command::hint(hint).when(is_heros_turn).keys_only(),
            Self::Automatic => Command::new(
                tr!("Play Auto_matically"),
                "<Control><Shift>a",
                toggle_automatic,
            )
            .for_purpose(Purpose::Hint)
            .when(Controller::is_under_way)
            .checked(is_automatic)
            .even_while_busy()
            .keys_only(),
            Self::Panel => Command::new(
                tr!("_Log of the Fight"),
                "F9",
                |controller: &Rc<Controller>| controller.page_state.toggle_panel(),
            )
            .even_while_busy()
            .keys_only(),
            Self::NextTarget => Command::new(tr!("Next Target"), "t", next_target)
                .when(has_targets(2))
                .keys_only(),
            Self::FocusGrid => {
                Command::new(tr!("Go to the Grid"), "g", |controller: &Rc<Controller>| {
                    controller.view().focus_grid()
                })
                .when(Controller::is_under_way)
                .keys_only()
            }
            Self::NextCreature => Command::new(
                tr!("Go to the Next Creature"),
                "n",
                |controller: &Rc<Controller>| controller.view().focus_next_creature(),
            )
            .when(Controller::is_under_way)
            .keys_only(),
            Self::Square => {
                Command::with_target(|controller: &Rc<Controller>, (x, y): (u8, u8)| {
                    pick(controller, Square(x, y))
                })
                .even_while_busy()
            }
            Self::Inspect => Command::with_target(|controller: &Rc<Controller>, creature: u32| {
                inspect(controller, creature as usize)
            })
            .even_while_busy(),
            Self::AttackCreature => {
                Command::with_target(on_creature(Move::attack)).when(is_heros_turn)
            }
            Self::DisarmCreature => {
                Command::with_target(on_creature(Move::disarm)).when(is_heros_turn)
            }
        };
        command.shown_when(move |controller| match self {
            // Pieces stay enabled, so that they can take the focus as a fight opens.
            Self::Square | Self::Inspect => true,
            Self::Panel => !is_at_camp(controller),
            _ => controller.is(|game| game.winner().is_none()),
        })
    }
}

pub fn automatic(controller: &Controller, game: &Skirmish) -> Option<Automatic<Skirmish>> {
    let has_struck = controller.controls.end_turn_at.take() == Some(move_count(controller));
    if game.side_to_move() != Some(Side::Party) || is_automatic(controller) {
        return Some(Automatic::Computer);
    }
    let has_nothing_left =
        (game.reach().area() & game.free()).is_empty() && game.targets().next().is_none();
    (has_struck || has_nothing_left).then_some(Automatic::Move(Move::END_TURN))
}

/// Walks toward the enemy that is aimed at. If it is then in reach, attacks and ends the turn.
fn strike(controller: &Rc<Controller>) {
    let Some(aim) = controller.model.fight().aim() else {
        return;
    };
    let walk = aim.walk().map(|to| Move::Walk { to });
    let moves: Vec<_> = walk
        .into_iter()
        .chain(aim.target().map(Move::attack))
        .collect();
    if let Some(target) = aim.target() {
        controller.model.fight().prefer(target);
        // Not one of the moves, since the attack may end the fight.
        controller
            .controls
            .end_turn_at
            .set(Some(move_count(controller) + moves.len()));
    }
    if !controller.play_all(moves) {
        controller.controls.end_turn_at.set(None);
    }
}

/// Attacks or disarms, after walking up to the target if need be.
fn act(controller: &Rc<Controller>, target: usize, action: fn(usize) -> Move) {
    let Some(game) = controller
        .game()
        .filter(|game| target < game.fighters().len())
    else {
        return;
    };
    controller.model.fight().prefer(target);
    let walk = way_to(&game, target).map(|to| Move::Walk { to });
    controller.play_all(walk.into_iter().chain([action(target)]));
}

fn pick(controller: &Rc<Controller>, square: Square) {
    let Some(game) = controller.game() else {
        return;
    };
    match (0..game.fighters().len()).find(|creature| game.creature(*creature).at == Some(square)) {
        Some(creature) => inspect(controller, creature),
        None if game.side_to_move() == Some(Side::Monsters) => {}
        None => {
            controller.play(Move::Walk { to: square });
        }
    }
}

fn inspect(controller: &Rc<Controller>, creature: usize) {
    if !controller.page_state.busy() {
        controller.model.fight().inspect(creature);
    }
}

fn next_target(controller: &Rc<Controller>) {
    let (fight, Some(game)) = (controller.model.fight(), controller.game()) else {
        return;
    };
    let present = fight.aim().and_then(Aim::target);
    let later = game.targets().find(|target| Some(*target) > present);
    if let Some(target) = later.or_else(|| game.targets().next()) {
        fight.prefer(target);
        controller.page_state.say(fight.strike_detail());
    }
}

fn hint(controller: &Rc<Controller>) {
    controller.think(
        |game, _| Tactics::new(&game).plan(&game),
        |controller, plan| controller.model.fight().show_hint(&plan),
    );
}

fn toggle_automatic(controller: &Rc<Controller>) {
    let number = game_number(controller).filter(|_| !is_automatic(controller));
    controller.controls.automatic_for.set(number);
    controller.reconsider();
}

fn is_automatic(controller: &Controller) -> bool {
    controller
        .controls
        .automatic_for
        .get()
        .is_some_and(|number| game_number(controller) == Some(number))
}

fn game_number(controller: &Controller) -> Option<u32> {
    controller.record().map(|record| record.seed())
}

fn move_count(controller: &Controller) -> usize {
    controller.record().map_or(0, |record| record.moves().len())
}
