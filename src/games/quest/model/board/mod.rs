//! The board and the turn that is being planned on it.

mod readout;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::card::Gifts;
use super::{CardModel, Scene};
use crate::games::heroes::rules::Arms;
use crate::games::quest::rules::{
    Cost, Fight, Gift, HEROES, Happening, Kind, Move, Phase, Quest, Skill, Square, Trick, Verb,
};
use crate::games::quest::text::names;
use crate::ui::signals;

/// Something to animate. The scene already shows what it leads to.
#[derive(Clone, Debug)]
pub enum Moment {
    /// With the squares of the way, for a walk.
    Happening(Happening, Vec<Square>),
    Banner(String),
}

/// What an icon beside the board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Objective,
    Boss,
    Gift(Gift),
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

impl Risk {
    fn of(cost: Cost) -> Self {
        match cost {
            _ if cost.loses_quest || cost.supplies > 0 || cost.heroes > 0 => Self::Losses,
            _ if cost.hp > 0 => Self::Wounds,
            _ => Self::Safe,
        }
    }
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
        pub(super) heroes: OnceCell<gio::ListStore>,
        /// The land, and which fight this is.
        #[property(get)]
        pub(super) place: RefCell<String>,
        /// "Round 2 of 5".
        #[property(get)]
        pub(super) round: RefCell<String>,
        /// "5 of 7 supplies".
        #[property(get)]
        pub(super) supplies: RefCell<String>,
        /// How the objective stands, or in edition 1 the side goal.
        #[property(get)]
        pub(super) goal: RefCell<String>,
        /// What End Turn would cost now; empty once the fight is decided.
        #[property(get)]
        pub(super) forecast: RefCell<String>,
        /// How bad that is.
        #[property(get, builder(Risk::default()))]
        pub(super) risk: Cell<Risk>,
        /// Whether ending the turn is the thing to do next.
        #[property(get)]
        pub(super) ready: Cell<bool>,
        /// About the square or icon that is pointed at or focused, or else the objective.
        #[property(get)]
        pub(super) detail: RefCell<String>,
        /// The gifts of the hero in hand.
        #[property(get)]
        pub(super) gifts: RefCell<Gifts>,
        /// The name of that hero's skill, or a word for any; empty if the party has none.
        #[property(get)]
        pub(super) skill_name: RefCell<String>,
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
        pub(super) topic: Cell<Option<Topic>>,
        /// The square that a finger has previewed, which stays so without a pointer.
        pub(super) tapped: Cell<Option<Square>>,
        /// Whether the last input was by touch. What is explained then stays, so that it can be scrolled.
        pub(super) is_touched: Cell<bool>,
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

    /// The quest on show, which may be behind the one in the record.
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

    pub fn skill(&self) -> Option<Skill> {
        self.scene()?.fight.hero(self.selected()).skill
    }

    /// The boss that is yet to be met.
    pub fn boss_ahead(&self) -> Option<Kind> {
        let quest = self.imp().quest.borrow();
        let quest = quest
            .as_ref()
            .filter(|quest| quest.road().boss().is_none())?;
        Some(quest.map()?.boss)
    }

    /// The card of the hero in hand, in one line.
    pub fn kit(&self) -> String {
        let card = self.heroes().item(self.selected() as u32);
        let line = |card: CardModel| {
            let gifts = card.gifts().0.into_iter().map(names::gift);
            Vec::from_iter(
                [card.title(), card.body(), card.note()]
                    .into_iter()
                    .chain(gifts),
            )
            .join(" · ")
        };
        card.and_downcast().map(line).unwrap_or_default()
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
        self.imp().tapped.take();
        self.imp().topic.take();
        self.show();
    }

    pub fn point_at(&self, square: Option<Square>) {
        if self.imp().pointed.replace(square) != square {
            self.imp().tapped.take();
            if square.is_some() {
                self.imp().topic.take();
            }
            if self.turn().is_some() {
                self.show_scene();
            }
        }
    }

    /// Ends a square's preview, unless another square has taken over or a finger has asked for it.
    pub fn stop_pointing_at(&self, square: Square) {
        if self.pointed() == Some(square)
            && !self.imp().is_touched.get()
            && self.imp().tapped.get().is_none()
        {
            self.point_at(None);
        }
    }

    /// A finger cannot hover, so its first tap on a deed only previews it. Tells whether it did.
    pub fn preview_by_tap(&self, square: Square) -> bool {
        let is_offered = self
            .scene()
            .is_some_and(|scene| scene.offer_at(square).is_some());
        let is_first = is_offered && self.imp().tapped.get() != Some(square);
        if is_first {
            self.point_at(Some(square));
            self.imp().tapped.set(Some(square));
        }
        is_first
    }

    pub fn set_touched(&self, is_touched: bool) {
        self.imp().is_touched.set(is_touched);
    }

    pub fn explain(&self, topic: Option<Topic>) {
        if topic.is_none() && self.imp().is_touched.get() {
            return;
        }
        if self.imp().topic.replace(topic) != topic && self.turn().is_some() {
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
                if !fight.creature(who).has_trick(Trick::Teleports) =>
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
    pub(super) fn await_first_threats(&self) {
        self.await_threats();
        update!(self, guide = String::new(), detail = String::new());
    }

    /// Once a fight is decided, no End Turn is left to cost anything.
    pub(super) fn drop_outlook(&self) {
        update!(
            self,
            forecast = String::new(),
            detail = String::new(),
            risk = Risk::Safe,
            ready = false
        );
    }

    fn await_threats(&self) {
        update!(
            self,
            forecast = tr!("The monsters are moving…"),
            risk = Risk::Safe
        );
    }

    /// Leaves the last moment of a fight on show, though the quest has gone on.
    pub(super) fn linger(&self) {
        if let Some((quest, fight)) = self.quest().zip(self.imp().moving.get()) {
            self.name_squares(&quest, &fight);
        }
    }
}
