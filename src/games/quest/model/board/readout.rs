//! The scene and the words that follow from the fight and from what the player has picked.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{BoardModel, Risk};
use crate::games::heroes::text::arms_name;
use crate::games::quest::model::card::CardModel;
use crate::games::quest::model::scene::{self, Scene};
use crate::games::quest::rules::{Area, Deed, Fight, Move, Phase, Quest, SUPPLIES};
use crate::games::quest::text::{Narrator, board as words, guide, names, story};

impl BoardModel {
    pub(super) fn show(&self) {
        let Some(quest) = self.quest() else { return };
        let fight = self.imp().moving.get().unwrap_or(*quest.fight());
        self.show_scene();
        for (hero, card) in self.heroes().iter::<CardModel>().flatten().enumerate() {
            card.show_hero(&quest, &fight, hero);
            card.mark(hero == self.selected() && *quest.phase() == Phase::Party);
        }
        let tricks = quest
            .road()
            .monsters
            .iter()
            .map(|kind| names::introduction(*kind));
        update!(
            self,
            place = [names::land(quest.road().land), story::stage(&quest)].join(" · "),
            round = words::round(&fight),
            supplies = trn!(
                "{left} of {n} supply",
                "{left} of {n} supplies",
                SUPPLIES,
                left = fight.supplies()
            ),
            goal = words::goal(&fight),
            tricks = tricks.collect::<Vec<_>>().join("\n"),
            weapon = arms_name(fight.hero(self.selected()).arms)
        );
        if self.imp().moving.get().is_none() {
            self.show_outlook(&quest);
        }
    }

    fn show_outlook(&self, quest: &Quest) {
        let (fight, is_turn) = (quest.fight(), self.turn().is_some());
        self.name_squares(quest, fight);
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

    fn describe(&self, quest: &Quest, deed: Option<Deed>) -> String {
        let (fight, narrator) = (quest.fight(), Narrator(quest.party()));
        let plain = fight.terrain().ground()
            - fight.terrain().fire
            - fight.occupied()
            - fight.marks().map(|mark| mark.at).collect::<Area>();
        match (deed, self.pointed().filter(|square| !plain.has(*square))) {
            (Some(deed), _) => narrator.preview(&fight.preview(deed)),
            (_, Some(square)) => [
                narrator.square(&fight.forecast(), square),
                words::lore(fight, square),
            ]
            .join("\n"),
            _ => words::powers(fight, self.selected()),
        }
    }
}
