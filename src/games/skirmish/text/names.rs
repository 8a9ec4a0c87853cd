//! What things are called. Built-in names are translated here, and the user's own stay as typed.

use crate::engine::Name;
use crate::games::skirmish::rules::{Damage, Side, Skirmish, Square};
use crate::i18n::shorten::excerpt;
use crate::i18n::translate::isolated;

pub fn hero_name(name: &Name) -> String {
    match name.as_str() {
        "Sir Aldous" => trc!("hero", "Sir Aldous"),
        "Brynja" => trc!("hero", "Brynja"),
        "Old Flint" => trc!("hero", "Old Flint"),
        "Wren" => trc!("hero", "Wren"),
        own => own.to_owned(),
    }
}

pub fn weapon_name(name: &Name) -> String {
    match name.as_str() {
        "Greataxe" => trc!("weapon", "Greataxe"),
        "Longsword" => trc!("weapon", "Longsword"),
        "Warhammer" => trc!("weapon", "Warhammer"),
        "Shortsword" => trc!("weapon", "Shortsword"),
        "Dagger" => trc!("weapon", "Dagger"),
        "Bow" => trc!("weapon", "Bow"),
        "Staff" => trc!("weapon", "Staff"),
        own => own.to_owned(),
    }
}

pub fn monster_name(name: &Name) -> String {
    match name.as_str() {
        "Cellar Rat" => trc!("monster", "Cellar Rat"),
        "Acolyte" => trc!("monster", "Acolyte"),
        "Goblin" => trc!("monster", "Goblin"),
        "Rattlebones" => trc!("monster", "Rattlebones"),
        "Marsh Witch" => trc!("monster", "Marsh Witch"),
        "Toadstool Brute" => trc!("monster", "Toadstool Brute"),
        "Ember Hound" => trc!("monster", "Ember Hound"),
        "Bearded Devil" => trc!("monster", "Bearded Devil"),
        "Moss Troll" => trc!("monster", "Moss Troll"),
        "Gold Dragon Wyrmling" => trc!("monster", "Gold Dragon Wyrmling"),
        "Rakshasa" => trc!("monster", "Rakshasa"),
        "Adult Black Dragon" => trc!("monster", "Adult Black Dragon"),
        own => own.to_owned(),
    }
}

pub fn monster_type(kind: &str) -> String {
    match kind {
        "beast" => trc!("monster type", "beast"),
        "humanoid" => trc!("monster type", "humanoid"),
        "undead" => trc!("monster type", "undead"),
        "fey" => trc!("monster type", "fey"),
        "plant" => trc!("monster type", "plant"),
        "elemental" => trc!("monster type", "elemental"),
        "fiend" => trc!("monster type", "fiend"),
        "giant" => trc!("monster type", "giant"),
        "dragon" => trc!("monster type", "dragon"),
        own => excerpt(own),
    }
}

pub fn avatar_name(id: &str) -> String {
    match id {
        "knight" => trc!("avatar", "Knight"),
        "ranger" => trc!("avatar", "Ranger"),
        "wizard" => trc!("avatar", "Wizard"),
        "rogue" => trc!("avatar", "Rogue"),
        "barbarian" => trc!("avatar", "Barbarian"),
        "cleric" => trc!("avatar", "Cleric"),
        "dwarf" => trc!("avatar", "Dwarf"),
        "bard" => trc!("avatar", "Bard"),
        "monk" => trc!("avatar", "Monk"),
        "pirate" => trc!("avatar", "Pirate"),
        "valkyrie" => trc!("avatar", "Valkyrie"),
        _ => trc!("avatar", "Druid"),
    }
}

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

/// A column's letter and a row's number, as on a chessboard.
pub fn square_name(Square(x, y): Square) -> String {
    format!("{}{}", char::from(b'A' + x), y + 1)
}

pub fn dice(damage: Damage) -> String {
    tr!(
        // Translators: dice notation, as in "2d6" for two six-sided dice.
        "{count}d{sides}",
        count = damage.count(),
        sides = damage.sides()
    )
}
