//! The scene and the words that follow from the fight and from what the player has picked.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{BoardModel, Risk, Topic};
use crate::games::heroes::text::arms_name;
use crate::games::quest::model::card::{CardModel, Gifts};
use crate::games::quest::model::scene::{self, Scene};
use crate::games::quest::rules::{Area, Deed, Fight, HEROES, Move, Phase, Quest, SUPPLIES, Verb};
use crate::games::quest::text::{
    Narrator, board as words, guide, laurels, names, objectives, progress,
};

impl BoardModel {
    pub(super) fn show(&self) {
        let Some(quest) = self.quest() else { return };
        let fight = self.imp().moving.get().unwrap_or(*quest.fight());
        self.show_scene();
        for (hero, card) in self.heroes().iter::<CardModel>().flatten().enumerate() {
            card.show_hero(&quest, &fight, hero);
            card.mark(hero == self.selected() && *quest.phase() == Phase::Party);
        }
        let hero = fight.hero(self.selected());
        let skill_name = match hero.skill {
            Some(_) => words::skill(&fight, self.selected()),
            None if (0..HEROES).any(|other| fight.hero(other).skill.is_some()) => {
                trc!("quest action", "Skill")
            }
            None => String::new(),
        };
        let peril = (quest.peril() > 0).then(|| laurels::difficulty(&quest));
        let place = [names::land(quest.road().land), progress::stage(&quest)]
            .into_iter()
            .chain(peril);

        update!(
            self,
            place = Vec::from_iter(place).join(" · "),
            round = words::round(&fight),
            supplies = trn!(
                "{left} of {n} supply",
                "{left} of {n} supplies",
                SUPPLIES,
                left = fight.supplies()
            ),
            goal = Some(objectives::progress(&fight))
                .filter(|_| quest.outcome().is_none())
                .unwrap_or_default(),
            gifts = Gifts(hero.gifts().collect()),
            skill_name = skill_name,
            weapon = arms_name(hero.arms)
        );
        if self.imp().moving.get().is_none() {
            self.show_outlook(&quest);
        }
    }

    fn show_outlook(&self, quest: &Quest) {
        let (fight, is_turn) = (quest.fight(), self.turn().is_some());
        match quest.phase() {
            Phase::Party | Phase::Monsters | Phase::Lesson | Phase::Over => {
                self.name_squares(quest, fight)
            }
            // The focus passes over the old board on its way to the next fight.
            _ => update!(
                self,
                square_names = Area::ALL.map(names::square).collect::<Vec<_>>(),
                square_previews = vec![String::new(); Area::ALL.size()]
            ),
        }
        if !quest.is_guided() {
            update!(self, guide = String::new());
        } else if is_turn {
            update!(self, guide = guide::instruction(quest));
        }
        if is_turn {
            let cost = fight.forecast().cost();
            let is_done = fight.useful_idlers().next().is_none();
            update!(
                self,
                forecast = words::forecast(cost),
                risk = Risk::of(cost),
                ready = self
                    .advice()
                    .map_or(is_done, |advice| advice == Move::END_TURN)
            );
        } else if matches!(quest.phase(), Phase::Monsters | Phase::Lesson) {
            self.await_threats();
        } else {
            self.drop_outlook();
        }
    }

    pub(super) fn name_squares(&self, quest: &Quest, fight: &Fight) {
        let (narrator, forecast, scene) = (Narrator(quest.party()), fight.forecast(), self.scene());
        let name = |square| narrator.square(&forecast, square);
        let preview = |square| {
            let deed = scene.as_ref().and_then(|scene| scene.offer_at(square));
            deed.map_or_else(String::new, |deed| narrator.spoken_preview(fight, deed))
        };
        update!(
            self,
            square_names = Area::ALL.map(name).collect::<Vec<_>>(),
            square_previews = Area::ALL.map(preview).collect::<Vec<_>>()
        );
    }

    pub(super) fn show_scene(&self) {
        let (imp, Some(quest)) = (self.imp(), self.quest()) else {
            return;
        };
        let fight = imp.moving.get().unwrap_or(*quest.fight());
        // Between fights the road is already the next one, while the last board is still in view.
        if fight.round() == 0 && imp.moving.get().is_none() {
            return;
        }
        let is_between = imp.moving.get().is_none() && *quest.phase() == Phase::Begin;
        let last_road = quest
            .chapters()
            .last()
            .map(|chapter| &chapter.road)
            .filter(|_| is_between);
        let mut scene = Scene::bare(fight, last_road.unwrap_or(quest.road()).land, quest.party());
        if self.turn().is_some() {
            let (hero, pointed) = (self.selected(), self.pointed());
            scene.selected = Some(hero);
            scene.offers = match quest.scripted_move() {
                Some(scripted) => Vec::from_iter(scripted.deed()),
                None => scene::offers(&fight, hero, imp.picked.get()),
            };
            let advised = self.advice().and_then(|advice| advice.deed());
            scene.advised = advised
                .filter(|deed| scene.offers.contains(deed))
                .map(|deed| deed.at);
            let deed = pointed.and_then(|square| scene.offer_at(square));
            scene.foresee(deed);
            scene.inspected = pointed
                .filter(|_| deed.is_none())
                .and_then(|square| fight.who_is_at(square));
            update!(self, detail = self.describe(&quest, deed));
        }
        update!(self, scene = Some(scene));
    }

    /// What an icon says when it is pointed at.
    pub fn explanation(&self, topic: Topic) -> String {
        let Some(quest) = self.quest() else {
            return String::new();
        };
        match topic {
            Topic::Objective => objectives::briefing(&quest, quest.fight()),
            Topic::Boss => progress::boss_ahead(&quest).unwrap_or_default(),
            Topic::Gift(gift) => names::explained_gift(gift),
        }
    }

    fn describe(&self, quest: &Quest, deed: Option<Deed>) -> String {
        let (fight, narrator, hero) = (quest.fight(), Narrator(quest.party()), self.selected());
        let mut plain = fight.terrain().ground()
            - fight.terrain().fire
            - fight.occupied()
            - fight.marked()
            - fight.endangered()
            - fight.ahead()
            - fight.phantom();
        // A fight opens with the focus on a hero, when the objective is what there is to learn.
        if fight.round() == 1 && quest.deeds_done() == 0 && hero == 0 && !quest.is_guided() {
            plain |= fight.creature(hero).at;
        }
        let pointed = self.pointed().filter(|square| !plain.has(*square));
        let skill = fight
            .hero(hero)
            .skill
            .filter(|_| self.imp().picked.get() == Some(Verb::Skill));
        let skill = skill.map(|skill| names::explained_gift(skill.gift()));
        match (self.imp().topic.get(), deed, skill, pointed) {
            (Some(topic), ..) => self.explanation(topic),
            (_, Some(deed), skill, _) => {
                let target = fight
                    .who_is_at(deed.at)
                    .and_then(|who| fight.creature(who).kind);
                let about = skill.or(target.map(|kind| {
                    names::explained(names::monster(kind), words::lore(fight, deed.at))
                }));
                Vec::from_iter(
                    [narrator.preview(&fight.preview(deed))]
                        .into_iter()
                        .chain(about),
                )
                .join("\n")
            }
            (_, _, Some(skill), _) => skill,
            (.., Some(square)) => [
                narrator.square(&fight.forecast(), square),
                words::lore(fight, square),
            ]
            .join("\n"),
            _ if self.imp().picked.get().is_none() && quest.road().objective.is_some() => {
                self.explanation(Topic::Objective)
            }
            _ => words::weapon(fight, hero),
        }
    }
}
