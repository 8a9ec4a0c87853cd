//! The board and the turn that is being planned on it.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::{CardModel, Scene, scene};
use crate::games::skirmish::quest::rules::{
    Area, Arms, Cost, Deed, Fight, HEROES, Happening, Kind, Move, Phase, Quest, SUPPLIES, Square,
    Verb,
};
use crate::games::skirmish::quest::text::{Narrator, board as words, names, story};
use crate::ui::signals;

/// Something to animate. The scene already shows what it leads to.
#[derive(Clone, Debug)]
pub enum Moment {
    /// With the squares of the way, for a walk.
    Happening(Happening, Vec<Square>),
    Banner(String),
}

/// How bad it would be to end the turn now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQuestRisk")]
pub enum Risk {
    #[default]
    Safe,
    Wounds,
    Losses,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoardModel)]
    pub struct BoardModel {
        /// What to draw; nothing before the first fight.
        #[property(get)]
        pub(super) scene: RefCell<Option<Scene>>,
        /// For each square, what is there and what will hit it.
        #[property(get)]
        pub(super) square_names: RefCell<Vec<String>>,
        /// For each square, what activating it would do.
        #[property(get)]
        pub(super) square_previews: RefCell<Vec<String>>,
        /// The three heroes' cards.
        #[property(get)]
        pub(super) heroes: std::cell::OnceCell<gio::ListStore>,
        /// The land, and which fight this is.
        #[property(get)]
        pub(super) place: RefCell<String>,
        /// "Round 2 of 5".
        #[property(get)]
        pub(super) round: RefCell<String>,
        /// "5 of 7 supplies".
        #[property(get)]
        pub(super) supplies: RefCell<String>,
        /// The side goal and how it stands, or what else the fight is about.
        #[property(get)]
        pub(super) goal: RefCell<String>,
        /// What End Turn would cost now.
        #[property(get)]
        pub(super) forecast: RefCell<String>,
        /// How bad that is.
        #[property(get, builder(Risk::default()))]
        pub(super) risk: Cell<Risk>,
        /// Whether ending the turn is the thing to do next.
        #[property(get)]
        pub(super) ready: Cell<bool>,
        /// About the square under the pointer, or else the hero in hand.
        #[property(get)]
        pub(super) detail: RefCell<String>,
        /// The tricks of the monsters on this road.
        #[property(get)]
        pub(super) tricks: RefCell<String>,
        /// The name of the weapon of the hero in hand.
        #[property(get)]
        pub(super) weapon: RefCell<String>,
        /// What the guide says; empty outside the guided fight.
        #[property(get)]
        pub(super) guide: RefCell<String>,

        pub(super) quest: RefCell<Option<Quest>>,
        /// The fight while events are being shown, which runs ahead of `quest`.
        pub(super) moving: Cell<Option<Fight>>,
        pub(super) selected: Cell<usize>,
        pub(super) picked: Cell<Option<Verb>>,
        pub(super) pointed: Cell<Option<Square>>,
        pub(super) advice: RefCell<Option<Move>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardModel {
        const NAME: &str = "ParlorQuestBoardModel";
        type Type = super::BoardModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoardModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.heroes
                .get_or_init(|| (0..HEROES).map(|_| CardModel::default()).collect());
        }

        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::with_value("staged"),
                    signals::with_value("visited"),
                ]
            })
        }
    }
}

glib::wrapper! {
    pub struct BoardModel(ObjectSubclass<imp::BoardModel>);
}

impl Default for BoardModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl BoardModel {
    pub fn connect_staged<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Moment) + 'static) {
        signals::connect_with_value(self, "staged", view, handler);
    }

    /// Fires when the keyboard is to go to a square.
    pub fn connect_visited<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Square) + 'static,
    ) {
        signals::connect_with_value(self, "visited", view, handler);
    }

    pub fn visit(&self, square: Square) {
        signals::emit_with_value(self, "visited", square);
        self.point_at(Some(square));
    }

    /// The quest on show, which during a trial is not the one in the record.
    pub fn quest(&self) -> Option<Quest> {
        self.imp().quest.borrow().clone()
    }

    /// The fight, while it is the party's turn and nothing is moving.
    pub fn turn(&self) -> Option<Fight> {
        let quest = self.imp().quest.borrow();
        let is_due =
            |quest: &&Quest| *quest.phase() == Phase::Party && self.imp().moving.get().is_none();
        quest.as_ref().filter(is_due).map(|quest| *quest.fight())
    }

    pub fn selected(&self) -> usize {
        self.imp().selected.get()
    }

    pub fn pointed(&self) -> Option<Square> {
        self.imp().pointed.get()
    }

    /// The move that Hint or the guide has put forward.
    pub fn advice(&self) -> Option<Move> {
        self.imp().advice.borrow().clone()
    }

    pub fn arms(&self) -> Option<Arms> {
        Some(self.scene()?.fight.hero(self.selected()).arms)
    }

    /// What the hero in hand is set to do.
    pub fn verb(&self) -> Option<Verb> {
        let hero = *self.turn()?.hero(self.selected());
        let usual = [(hero.may_walk, Verb::Walk), (hero.may_act, Verb::Act)];
        let usual = usual
            .into_iter()
            .find_map(|(is_open, verb)| is_open.then_some(verb));
        self.imp().picked.get().or(usual)
    }

    pub fn select(&self, hero: usize, verb: Option<Verb>) {
        self.imp().selected.set(hero);
        self.imp().picked.set(verb);
        self.show();
    }

    pub fn point_at(&self, square: Option<Square>) {
        if self.imp().pointed.replace(square) != square && self.turn().is_some() {
            self.show_scene();
        }
    }

    pub fn advise(&self, advice: Move) {
        let deed = advice.deed();
        self.imp().advice.replace(Some(advice));
        match deed {
            Some(deed) => self.select(deed.hero, Some(deed.verb)),
            None => self.show(),
        }
    }

    pub(super) fn clear(&self) {
        self.imp().quest.take();
        self.imp().moving.take();
        update!(self, scene = None::<Scene>);
    }

    pub(super) fn stage(&self, happening: Happening, fight: &Fight) {
        let path = match (happening, self.scene()) {
            (Happening::Walked { who, to, .. }, Some(before))
                if fight.creature(who).kind != Some(Kind::Rakshasa) =>
            {
                before.fight.path(who, to)
            }
            _ => Vec::new(),
        };
        self.imp().moving.set(Some(*fight));
        self.show();
        signals::emit_with_value(self, "staged", Moment::Happening(happening, path));
    }

    pub(super) fn proclaim(&self, text: String) {
        signals::emit_with_value(self, "staged", Moment::Banner(text));
    }

    pub(super) fn settle(&self, quest: &Quest) {
        let (imp, fight) = (self.imp(), quest.fight());
        let before = imp.quest.replace(Some(quest.clone()));
        imp.moving.take();
        imp.advice.take();
        if let Some(scripted) = quest.scripted_move() {
            return self.advise(scripted);
        }
        // After an undo, that is the hero whose deed was taken back.
        let same_round = before.filter(|before| before.round_start() == quest.round_start());
        let last = same_round.map_or(0, |before| {
            let has_changed = |hero: &usize| before.fight().hero(*hero) != fight.hero(*hero);
            (0..HEROES).find(has_changed).unwrap_or(self.selected())
        });
        let mut in_turn = (0..HEROES).map(|offset| (last + offset) % HEROES);
        let next = in_turn.find(|hero| fight.is_idle(*hero) || !fight.reach(*hero).is_empty());
        self.select(next.unwrap_or(last), None);
    }

    /// Clears what was said about the fight before, which the opening moves would leave in view.
    pub fn await_first_threats(&self) {
        update!(
            self,
            forecast = tr!("The monsters are moving…"),
            risk = Risk::Safe,
            guide = String::new()
        );
    }

    fn show(&self) {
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
        let goal = match (fight.boss().and_then(|boss| boss.kind), fight.goal()) {
            (Some(boss), _) => tr!("Fell the boss: {name}", name = names::monster(boss)),
            (_, Some(goal)) => names::goal_progress(goal, fight.feats()),
            _ => tr!("Guard the wagons until the last round is over"),
        };
        update!(
            self,
            place = [names::land(quest.road().land), story::stage(&quest)].join(" · "),
            round = tr!(
                "Round {round} of {count}",
                round = fight.round().max(1),
                count = fight.last_round()
            ),
            supplies = trn!(
                "{left} of {n} supply",
                "{left} of {n} supplies",
                SUPPLIES,
                left = fight.supplies()
            ),
            goal = goal,
            tricks = tricks.collect::<Vec<_>>().join("\n"),
            weapon = names::arms(fight.hero(self.selected()).arms)
        );
        if self.imp().moving.get().is_none() {
            self.show_outlook(&quest);
        }
    }

    fn show_outlook(&self, quest: &Quest) {
        let (fight, narrator, is_turn) = (
            quest.fight(),
            Narrator(quest.party()),
            self.turn().is_some(),
        );
        let (forecast, scene) = (fight.forecast(), self.scene());
        let preview = |square| {
            let deed = scene.as_ref()?.offer_at(square)?;
            Some(
                [
                    narrator.deed(fight, deed),
                    narrator.preview(&fight.preview(deed)),
                ]
                .join(" "),
            )
        };
        update!(
            self,
            square_names = Area::ALL
                .map(|square| narrator.square(&forecast, square))
                .collect::<Vec<_>>(),
            square_previews = Area::ALL
                .map(|square| preview(square).unwrap_or_default())
                .collect::<Vec<_>>()
        );
        if !quest.is_guided() {
            update!(self, guide = String::new());
        } else if is_turn {
            update!(self, guide = story::guide(quest));
        }
        if is_turn {
            let cost = forecast.cost();
            let risk = match cost {
                Cost {
                    loses_quest: false,
                    supplies: 0,
                    heroes: 0,
                    hp: 0,
                } => Risk::Safe,
                Cost {
                    loses_quest: false,
                    supplies: 0,
                    heroes: 0,
                    ..
                } => Risk::Wounds,
                _ => Risk::Losses,
            };
            let is_done = !(0..HEROES).any(|hero| fight.is_idle(hero));
            update!(
                self,
                forecast = words::forecast(cost),
                risk = risk,
                ready = self
                    .advice()
                    .map_or(is_done, |advice| advice == Move::END_TURN)
            );
        }
    }

    fn show_scene(&self) {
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
        let mut scene = Scene {
            fight,
            land: last_road.unwrap_or(quest.road()).land,
            portraits: quest
                .party()
                .each_ref()
                .map(|character| character.portrait()),
            selected: None,
            offers: Vec::new(),
            advised: None,
            preview: None,
            forecast: None,
            inspected: None,
        };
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
            scene.preview = deed.map(|deed| fight.preview(deed));
            scene.forecast = Some(scene.outlook().forecast());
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
