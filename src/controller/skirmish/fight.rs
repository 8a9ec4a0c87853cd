//! A hero's turn, and what happens by itself.

use std::rc::Rc;

use super::SkirmishTable;
use crate::coach::skirmish::{Aim, Tactics, way_to};
use crate::controller::{Automatic, Command};
use crate::rules::skirmish::{Move, Side, Skirmish, Square};
use crate::store::AnyRecord;

type Table = Rc<SkirmishTable>;

pub fn commands() -> Vec<Command<SkirmishTable>> {
    let is_heros_turn =
        |table: &SkirmishTable| table.is(|game| game.side_to_move() == Some(Side::Party));
    let has_targets = |least| {
        move |table: &SkirmishTable| {
            is_heros_turn(table) && table.is(|game| game.targets().count() >= least)
        }
    };
    let on_target = |action: fn(usize) -> Move| {
        move |table: &Table| {
            if let Some(Aim::Strike { target }) = table.model.fight().aim() {
                act(table, target, action);
            }
        }
    };
    let on_creature = |action: fn(usize) -> Move| {
        move |table: &Table, creature: u32| _ = act(table, creature as usize, action)
    };
    vec![
        Command::new("strike", tr!("Close In and Attac_k"), "<Control>r", strike)
            .also("f")
            .when(move |table| is_heros_turn(table) && table.model.fight().aim().is_some()),
        Command::new(
            "attack",
            trc!("action", "_Attack"),
            "a",
            on_target(Move::attack),
        )
        .when(has_targets(1)),
        Command::new(
            "disarm",
            trc!("action", "D_isarm"),
            "d",
            on_target(Move::disarm),
        )
        .when(has_targets(1)),
        Command::new(
            "end-turn",
            tr!("_End Turn"),
            "<Control>Return",
            |table: &Table| _ = table.play(Move::END_TURN),
        )
        .also("e")
        .when(is_heros_turn),
        Command::new("hint", tr!("_Hint"), "<Control>h", hint).when(is_heros_turn),
        Command::new(
            "automatic",
            tr!("Play Auto_matically"),
            "<Control><Shift>a",
            toggle_automatic,
        )
        .when(SkirmishTable::is_under_way)
        .checked(is_automatic)
        .even_while_busy(),
        Command::new("next-target", tr!("Next Target"), "t", next_target)
            .when(has_targets(2))
            .keys_only(),
        Command::new("focus-grid", tr!("Go to the Grid"), "g", |table: &Table| {
            table.view().focus_grid()
        })
        .when(SkirmishTable::is_under_way)
        .keys_only(),
        Command::new(
            "next-creature",
            tr!("Go to the Next Creature"),
            "n",
            |table: &Table| table.view().focus_next_creature(),
        )
        .when(SkirmishTable::is_under_way)
        .keys_only(),
        Command::with_target("square", |table: &Table, (x, y): (u8, u8)| {
            pick(table, Square(x, y))
        })
        .even_while_busy(),
        Command::with_target("inspect", |table: &Table, creature: u32| {
            inspect(table, creature as usize)
        })
        .even_while_busy(),
        Command::with_target("attack-creature", on_creature(Move::attack)).when(is_heros_turn),
        Command::with_target("disarm-creature", on_creature(Move::disarm)).when(is_heros_turn),
    ]
}

pub fn automatic(table: &SkirmishTable, game: &Skirmish) -> Option<Automatic<Skirmish>> {
    let has_struck = table.controls.end_turn_at.take() == Some(move_count(table));
    if game.side_to_move() != Some(Side::Party) || is_automatic(table) {
        return Some(Automatic::Computer);
    }
    let has_nothing_left =
        (game.reach().area() & game.free()).is_empty() && game.targets().next().is_none();
    (has_struck || has_nothing_left).then_some(Automatic::Move(Move::END_TURN))
}

/// Goes for the enemy in the plainest way, and ends the turn if that came to an attack.
fn strike(table: &Table) {
    let Some(aim) = table.model.fight().aim() else {
        return;
    };
    let walk = aim.walk().map(|to| Move::Walk { to });
    let moves: Vec<_> = walk
        .into_iter()
        .chain(aim.target().map(Move::attack))
        .collect();
    if let Some(target) = aim.target() {
        table.model.fight().prefer(target);
        // Not one of the moves, since the attack may end the fight.
        table
            .controls
            .end_turn_at
            .set(Some(move_count(table) + moves.len()));
    }
    if !table.play_all(moves) {
        table.controls.end_turn_at.set(None);
    }
}

/// Attacks or disarms, after walking up to the target if need be.
fn act(table: &Table, target: usize, action: fn(usize) -> Move) -> bool {
    let Some(game) = table.game().filter(|game| target < game.fighters().len()) else {
        return false;
    };
    table.model.fight().prefer(target);
    let walk = way_to(&game, target).map(|to| Move::Walk { to });
    table.play_all(walk.into_iter().chain([action(target)]))
}

fn pick(table: &Table, square: Square) {
    let Some(game) = table.game() else { return };
    match (0..game.fighters().len()).find(|creature| game.creature(*creature).at == Some(square)) {
        Some(creature) => inspect(table, creature),
        None if game.side_to_move() == Some(Side::Monsters) => {}
        None => _ = table.play(Move::Walk { to: square }),
    }
}

fn inspect(table: &Table, creature: usize) {
    if !table.stage.busy() {
        table.model.fight().inspect(creature);
    }
}

fn next_target(table: &Table) {
    let (fight, Some(game)) = (table.model.fight(), table.game()) else {
        return;
    };
    let present = fight.aim().and_then(Aim::target);
    let later = game.targets().find(|target| Some(*target) > present);
    if let Some(target) = later.or_else(|| game.targets().next()) {
        fight.prefer(target);
        table.stage.say(fight.strike_detail());
    }
}

fn hint(table: &Table) {
    table.think(
        |game, _| Tactics::new(&game).plan(&game),
        |table, plan| table.model.fight().show_hint(&plan),
    );
}

fn toggle_automatic(table: &Table) {
    let number = game_number(table).filter(|_| !is_automatic(table));
    table.controls.automatic_for.set(number);
    table.reconsider();
}

fn is_automatic(table: &SkirmishTable) -> bool {
    table
        .controls
        .automatic_for
        .get()
        .is_some_and(|number| game_number(table) == Some(number))
}

fn game_number(table: &SkirmishTable) -> Option<u32> {
    table.record().map(|record| record.seed())
}

fn move_count(table: &SkirmishTable) -> usize {
    table.record().map_or(0, |record| record.moves().len())
}
