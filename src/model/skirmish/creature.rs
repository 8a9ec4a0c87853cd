use std::cell::Cell;

use glib::subclass::prelude::*;

use crate::rules::skirmish::{Fighter, Side, Skirmish};
use crate::words::numbers::whole;
use crate::words::skirmish::advice::{bonus, damage_range};
use crate::words::skirmish::{creature_name, hero_name, monster_name, monster_type, weapon_name};

model! {
    /// A hero or a monster: in the roster, on offer, or in a fight.
    pub struct CreatureModel {
        /// What actions call it by.
        id: u32,
        name: String,
        /// Its number among creatures of the same name, how many are chosen, or nothing.
        badge: String,
        portrait: String,
        is_hero: bool,
        /// A hero's weapon, or a monster's type.
        subtitle: String,
        /// "STR 6 · DEX 6 · CON 3".
        stats: String,
        /// "HP 48 · AC 16".
        defense: String,
        /// "+2 to hit · 2–11 damage".
        offense: String,
        /// The share of its hit points that it has left.
        health: f64,
        /// Whether it is on a battlefield, and so shows its health.
        fighting: bool,
        disarmed: bool,
        /// Whether it is its turn.
        active: bool,
        /// Whether it is the one that Attack and Disarm go for.
        targeted: bool,
    }
    state {
        hp: Cell<Option<i32>>,
    }
}

impl CreatureModel {
    pub fn new(id: usize, fighter: impl Into<Fighter>) -> Self {
        let (model, fighter) = (Self::default(), fighter.into());
        update!(
            &model,
            id = id as u32,
            name = match fighter.side {
                Side::Party => hero_name(&fighter.name),
                Side::Monsters => monster_name(&fighter.name),
            },
            portrait = fighter.portrait.to_owned(),
            is_hero = fighter.side == Side::Party,
            subtitle = fighter
                .weapon
                .as_ref()
                .map_or_else(|| monster_type(&fighter.kind), weapon_name),
            stats = tr!(
                // Translators: strength, dexterity and constitution.
                "STR {str} · DEX {dex} · CON {con}",
                str = fighter.str,
                dex = fighter.dex,
                con = fighter.con
            ),
            // Translators: hit points and armor class.
            defense = tr!("HP {hp} · AC {ac}", hp = fighter.max_hp, ac = fighter.ac),
            offense = tr!(
                // Translators: as in "+2 to hit · 2–11 damage".
                "{bonus} to hit · {range} damage",
                bonus = bonus(fighter.to_hit()),
                range = damage_range(&fighter)
            ),
            health = 1.0,
        );
        model
    }

    pub(super) fn counted(id: usize, fighter: impl Into<Fighter>, count: usize) -> Self {
        let model = Self::new(id, fighter);
        update!(&model, badge = whole(count));
        model
    }

    pub(super) fn in_fight(game: &Skirmish, creature: usize) -> Self {
        let model = Self::new(creature, game.fighter(creature).clone());
        let badge = game
            .number_among_namesakes(creature)
            .map(whole)
            .unwrap_or_default();
        update!(
            &model,
            name = creature_name(game, creature),
            badge = badge,
            fighting = true
        );
        model
    }

    pub(super) fn follow(&self, game: &Skirmish, target: Option<usize>) {
        let id = self.id() as usize;
        let (fighter, creature) = (game.fighter(id), game.creature(id));
        // This runs for every creature after every move, and most are as they were.
        if self.imp().hp.replace(Some(creature.hp)) != Some(creature.hp) {
            update!(
                self,
                defense = tr!(
                    // Translators: hit points, left and in all, and armor class.
                    "HP {hp}/{most} · AC {ac}",
                    hp = creature.hp,
                    most = fighter.max_hp,
                    ac = fighter.ac
                ),
                health = f64::from(creature.hp) / f64::from(fighter.max_hp),
            );
        }
        update!(
            self,
            disarmed = creature.disarmed > 0,
            active = game.check_turn() == Ok(id),
            targeted = target == Some(id),
        );
    }

    /// Takes on all that the other shows, so that one card can stand for creature after creature.
    pub(super) fn stand_for(&self, other: &Self) {
        update!(
            self,
            id = other.id(),
            name = other.name(),
            portrait = other.portrait(),
            is_hero = other.is_hero(),
            subtitle = other.subtitle(),
            stats = other.stats(),
            defense = other.defense(),
            offense = other.offense(),
            health = other.health(),
            fighting = other.fighting(),
            disarmed = other.disarmed(),
        );
    }

    /// All of its figures, for a screen reader or a tooltip.
    pub fn figures(&self) -> String {
        [
            self.subtitle(),
            self.defense(),
            self.offense(),
            self.stats(),
        ]
        .join("\n")
    }
}
