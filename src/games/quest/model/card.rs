//! A hero, a road or a reward, as a card.

use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::heroes::rules::Character;
use crate::games::heroes::text::weapon_in_quest;
use crate::games::quest::rules::{Fight, Gift, Hero, Quest, Reward, Road};
use crate::games::quest::text::{Narrator, board, names, objectives};
use crate::i18n::translate::{list, with_full_stop};

#[derive(Clone, Debug, Default, PartialEq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestPicture")]
pub enum Picture {
    #[default]
    None,
    Hero {
        portrait: &'static str,
        hp: u8,
        max_hp: u8,
        is_spent: bool,
    },
    Road(Road),
    Healing,
    Supplies,
    Gift {
        gift: Gift,
        portrait: Option<&'static str>,
    },
    /// A hero who could get a gift.
    Taker {
        gift: Gift,
        portrait: &'static str,
    },
}

/// A hero's gifts as the value of a property.
#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestGifts")]
pub struct Gifts(pub Vec<Gift>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CardModel)]
    pub struct CardModel {
        /// What is painted on it.
        #[property(get)]
        pub(super) picture: RefCell<Picture>,
        /// A hero's gifts, which it shows as icons.
        #[property(get)]
        pub(super) gifts: RefCell<Gifts>,
        /// Its first line.
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// The lines below that.
        #[property(get)]
        pub(super) body: RefCell<String>,
        /// The small print, which may be empty.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// All of it, for a screen reader.
        #[property(get)]
        pub(super) spoken: RefCell<String>,
        /// What the card has no room for.
        #[property(get)]
        pub(super) tooltip: RefCell<String>,
        /// Whether it is the hero in hand, or the option that Hint advises.
        #[property(get)]
        pub(super) marked: Cell<bool>,
        /// False for the third option of a choice between two.
        #[property(get)]
        pub(super) dealt: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardModel {
        const NAME: &str = "ParlorQuestCardModel";
        type Type = super::CardModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardModel {}
}

glib::wrapper! {
    pub struct CardModel(ObjectSubclass<imp::CardModel>);
}

impl Default for CardModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl CardModel {
    fn show(&self, picture: Picture, [title, body, note]: [String; 3]) {
        update!(
            self,
            picture = picture,
            title = title,
            body = body,
            note = note,
            dealt = true
        );
    }

    pub(super) fn mark(&self, is_marked: bool) {
        update!(self, marked = is_marked);
    }

    pub(super) fn withdraw(&self) {
        update!(self, dealt = false);
    }

    pub(super) fn show_hero(&self, quest: &Quest, fight: &Fight, who: usize) {
        let (character, creature, hero) =
            (&quest.party()[who], fight.creature(who), fight.hero(who));
        let picture = Picture::Hero {
            portrait: character.portrait(),
            hp: creature.hp,
            max_hp: creature.max_hp,
            is_spent: creature.hp == 0 || !(hero.may_act || hero.may_walk || quest.is_won()),
        };
        let figures = figures(character, hero);

        let disarms = trn!("{n} disarm left", "{n} disarms left", hero.disarms);
        let health = Narrator(quest.party()).health(fight, who);
        update!(
            self,
            spoken = list([
                health,
                board::readiness(fight, who),
                figures.clone(),
                disarms.clone()
            ]),
            tooltip = board::powers(fight, who),
            gifts = Gifts(hero.gifts().collect())
        );
        self.show(picture, [names::hero(character), figures, disarms]);
    }

    pub(super) fn show_road(&self, quest: &Quest, road: &Road) {
        let monsters = list(road.monsters.iter().map(|kind| names::monster(*kind)));
        let tricks = road
            .monsters
            .iter()
            .map(|kind| names::introduction(*kind, quest.edition()));
        let (title, lines) = match road.objective {
            Some(objective) => {
                let band = match road.is_rough() {
                    true => tr!(
                        "A rough road, with more monsters: {monsters}.",
                        monsters = monsters
                    ),
                    false => tr!("Monsters: {monsters}.", monsters = monsters),
                };
                (
                    objectives::name(objective),
                    vec![objectives::terms(objective), band],
                )
            }
            None => (
                monsters,
                Vec::from_iter(
                    road.goal
                        .map(|goal| tr!("Side goal: {goal}.", goal = names::goal(goal))),
                ),
            ),
        };
        let prize = |prize| {
            // Translators: as in "Prize: Whetstone. Does 1 more damage."
            tr!(
                "Prize: {reward}. {effect}",
                reward = names::reward(quest.party(), prize),
                effect = names::reward_effect(quest, prize)
            )
        };
        let (body, note) = (
            lines.join("\n"),
            Vec::from_iter(road.prizes().map(prize)).join("\n"),
        );

        update!(
            self,
            spoken = format!("{} {body} {note}", with_full_stop(&title)).replace('\n', " "),
            gifts = Gifts::default(),
            tooltip = tricks.collect::<Vec<_>>().join("\n")
        );
        self.show(Picture::Road(road.clone()), [title, body, note]);
    }

    pub(super) fn show_reward(&self, quest: &Quest, reward: Reward) {
        let picture = match reward {
            Reward::Healing {} => Picture::Healing,
            Reward::Supplies {} => Picture::Supplies,
            Reward::Gift { hero, gift } => Picture::Gift {
                gift,
                portrait: hero.map(|hero| quest.party()[hero].portrait()),
            },
        };
        let (title, body) = (
            names::reward(quest.party(), reward),
            names::reward_effect(quest, reward),
        );
        let note = match reward {
            Reward::Gift { gift, .. } if gift.skill().is_some() => {
                tr!("A skill. A hero can have one.")
            }
            _ => String::new(),
        };
        update!(
            self,
            spoken = names::explained(title.clone(), body.clone()),
            tooltip = String::new(),
            gifts = Gifts::default()
        );
        self.show(picture, [title, body, note]);
    }

    /// A hero who could get a gift.
    pub(super) fn show_taker(&self, quest: &Quest, way: Reward) {
        let Reward::Gift {
            hero: Some(who),
            gift,
        } = way
        else {
            return self.show_reward(quest, way);
        };
        let (fight, character) = (quest.fight(), &quest.party()[who]);
        let (hero, title) = (fight.hero(who), names::hero(character));
        let partner = hero
            .partner_of(gift)
            .map(|partner| tr!("Goes well with: {gift}", gift = names::gift(partner)));
        let (body, note) = (figures(character, hero), partner.unwrap_or_default());
        let parts = [
            Narrator(quest.party()).health(fight, who),
            note.clone(),
            body.clone(),
        ]
        .into_iter();
        update!(
            self,
            spoken = list(parts.filter(|part| !part.is_empty())),
            tooltip = board::powers(fight, who),
            gifts = Gifts(hero.gifts().collect())
        );
        self.show(
            Picture::Taker {
                gift,
                portrait: character.portrait(),
            },
            [title, body, note],
        );
    }
}

fn figures(character: &Character, hero: &Hero) -> String {
    tr!(
        "{weapon} · Damage {damage} · Steps {steps}",
        weapon = weapon_in_quest(&character.weapon),
        damage = hero.damage,
        steps = hero.steps
    )
}
