//! What things are called. Built-in names are translated here, and the user's own stay as typed.

use super::rules::{Arms, Character, Damage, Figures, Weapon};
use crate::engine::Name;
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

pub fn dice(damage: Damage) -> String {
    tr!(
        // Translators: dice notation, as in "2d6" for two six-sided dice.
        "{count}d{sides}",
        count = damage.count(),
        sides = damage.sides()
    )
}

pub fn arms_name(arms: Arms) -> String {
    weapon_name(&arms.weapon().name)
}

pub fn arms_action(arms: Arms) -> String {
    match arms {
        Arms::Greataxe => tr!("Sweeps the three squares in front."),
        Arms::Longsword => tr!("Pierces two squares in a line."),
        Arms::Warhammer => tr!("Strikes and pushes."),
        Arms::Shortsword => tr!("Strikes, and may then use the steps that are left."),
        Arms::Dagger => tr!("Changes places with a neighbor, and hurts it if it is an enemy."),
        Arms::Bow => tr!("Shoots and pushes the first creature in a line, but not a neighbor."),
        Arms::Staff => {
            tr!("Lobs a blast 2 to 4 squares, which pushes everything around it outward.")
        }
    }
}

/// The weapon's name, and which of the seven it plays as if that differs.
pub fn weapon_in_quest(weapon: &Weapon) -> String {
    let (own, nearest) = (weapon_name(&weapon.name), arms_name(Arms::nearest(weapon)));
    if own == nearest {
        return own;
    }
    // Translators: two weapons, as in "Glaive, plays as Longsword".
    tr!(
        "{weapon}, plays as {nearest}",
        weapon = isolated(&own),
        nearest = nearest
    )
}

/// A character's action and figures in a quest, on two lines.
pub fn figures_in_quest(character: &Character) -> String {
    let Figures { damage, steps, hp } = Figures::of(character);
    let figures = tr!(
        "Damage {damage} · Steps {steps} · Hit points {hp}",
        damage = damage,
        steps = steps,
        hp = hp
    );
    [arms_action(Arms::nearest(&character.weapon)), figures].join("\n")
}
