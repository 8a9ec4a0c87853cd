use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::heroes::text::{hero_name, monster_name, monster_type, weapon_name};
use crate::games::skirmish::rules::{Fighter, Side, Skirmish};
use crate::games::skirmish::text::advice::{bonus, damage_range};
use crate::games::skirmish::text::creature_name;
use crate::i18n::numbers::whole;
use crate::i18n::translate::isolated;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CreatureModel)]
    pub struct CreatureModel {
        /// What actions call it by.
        #[property(get)]
        pub(super) id: Cell<u32>,
        /// Its name, ready to stand in a sentence.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// Its number among creatures of the same name, how many are chosen, or nothing.
        #[property(get)]
        pub(super) badge: RefCell<String>,
        /// The ID of its avatar.
        #[property(get)]
        pub(super) portrait: RefCell<String>,
        /// Whether it is on the party's side.
        #[property(get)]
        pub(super) is_hero: Cell<bool>,
        /// A hero's weapon, or a monster's type.
        #[property(get)]
        pub(super) subtitle: RefCell<String>,
        /// "STR 6 · DEX 6 · CON 3".
        #[property(get)]
        pub(super) stats: RefCell<String>,
        /// "HP 48 · AC 16".
        #[property(get)]
        pub(super) defense: RefCell<String>,
        /// "+2 to hit · 2–11 damage".
        #[property(get)]
        pub(super) offense: RefCell<String>,
        /// The share of its hit points that it has left.
        #[property(get)]
        pub(super) health: Cell<f64>,
        /// The hit points that it has left, in figures. Empty outside a fight.
        #[property(get)]
        pub(super) hp_left: RefCell<String>,
        /// "Initiative 12 + 2 = 14". Empty until it has rolled.
        #[property(get)]
        pub(super) initiative: RefCell<String>,
        /// Whether it is on a battlefield, and so shows its health.
        #[property(get)]
        pub(super) fighting: Cell<bool>,
        /// Whether it is without its weapon for now.
        #[property(get)]
        pub(super) disarmed: Cell<bool>,
        /// Whether it is its turn.
        #[property(get)]
        pub(super) active: Cell<bool>,
        /// Whether it is the one that Attack and Disarm go for.
        #[property(get)]
        pub(super) targeted: Cell<bool>,
        pub(super) hp: Cell<Option<i32>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CreatureModel {
        const NAME: &str = "ParlorCreatureModel";
        type Type = super::CreatureModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CreatureModel {}
}

glib::wrapper! {
    /// A hero or a monster: in the roster, on offer, or in a fight.
    pub struct CreatureModel(ObjectSubclass<imp::CreatureModel>);
}

impl Default for CreatureModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CreatureModel {
    pub fn new(id: usize, fighter: impl Into<Fighter>) -> Self {
        let (model, fighter) = (Self::default(), fighter.into());
        update!(
            &model,
            id = id as u32,
            name = isolated(&match fighter.side {
                Side::Party => hero_name(&fighter.name),
                Side::Monsters => monster_name(&fighter.name),
            }),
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
                hp_left = whole(creature.hp),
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

    pub(super) fn show_initiative(&self, roll: String) {
        update!(self, initiative = roll);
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
            self.initiative(),
        ]
        .join("\n")
        .trim()
        .to_owned()
    }
}
