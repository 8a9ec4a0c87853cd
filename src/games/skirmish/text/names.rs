//! What a fight's creatures and squares are called.

use crate::games::heroes::text::{hero_name, monster_name};
use crate::games::skirmish::rules::{Side, Skirmish, Square};
use crate::i18n::numbers::grid_square;
use crate::i18n::translate::isolated;

/// A name that can stand in a sentence. Creatures of one name are told apart by a number.
pub fn creature_name(game: &Skirmish, creature: usize) -> String {
    let fighter = game.fighter(creature);
    let name = isolated(&match fighter.side {
        Side::Party => hero_name(&fighter.name),
        Side::Monsters => monster_name(&fighter.name),
    });
    match game.number_among_namesakes(creature) {
        // Translators: one of several creatures of a name, as in "Goblin 2".
        Some(number) => trc!("creature", "{name} {number}", name = name, number = number),
        None => name,
    }
}

pub fn square_name(Square(x, y): Square) -> String {
    grid_square(x, y)
}
