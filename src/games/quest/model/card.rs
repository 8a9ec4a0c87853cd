//! A hero, a road or a reward, as a card.

use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::heroes::text::weapon_in_quest;
use crate::games::quest::rules::{Fight, Gift, Quest, Reward, Road};
use crate::games::quest::text::{Narrator, board, names};
use crate::i18n::translate::list;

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
        portrait: &'static str,
    },
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CardModel)]
    pub struct CardModel {
        /// What is painted on it.
        #[property(get)]
        pub(super) picture: RefCell<Picture>,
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
            is_spent: creature.hp == 0 || !(hero.may_act || hero.may_walk),
        };
        let figures = tr!(
            "{weapon} · Damage {damage} · Steps {steps}",
            weapon = weapon_in_quest(&character.weapon),
            damage = hero.damage,
            steps = hero.steps
        );
        let disarms = trn!("{n} disarm left", "{n} disarms left", hero.disarms);
        let kit: Vec<_> = [disarms]
            .into_iter()
            .chain(hero.gifts().map(names::gift))
            .collect();
        let health = Narrator(quest.party()).health(fight, who);
        update!(
            self,
            spoken = list([
                health,
                board::readiness(fight, who),
                figures.clone(),
                list(&kit)
            ]),
            tooltip = board::powers(fight, who)
        );
        self.show(picture, [names::hero(character), figures, kit.join(" · ")]);
    }

    pub(super) fn show_road(&self, quest: &Quest, road: &Road) {
        let title = list(road.monsters.iter().map(|kind| names::monster(*kind)));
        let tricks = road.monsters.iter().map(|kind| names::introduction(*kind));
        let goal = road
            .goal
            .map(|goal| tr!("Side goal: {goal}", goal = names::goal(goal)));
        let reward = road.reward.map(|reward| {
            tr!(
                "Its reward: {reward}",
                reward = names::reward(quest.party(), reward)
            )
        });
        let body = goal
            .into_iter()
            .chain(reward)
            .collect::<Vec<_>>()
            .join("\n");
        let note = road.reward.map(names::reward_effect).unwrap_or_default();
        update!(
            self,
            spoken = format!("{title}. {}. {note}", body.replace('\n', ". ")),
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
                portrait: quest.party()[hero].portrait(),
            },
        };
        let (title, body) = (
            names::reward(quest.party(), reward),
            names::reward_effect(reward),
        );
        update!(
            self,
            spoken = names::explained(title.clone(), body.clone()),
            tooltip = String::new()
        );
        self.show(picture, [title, body, String::new()]);
    }
}
