use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::camp::Creatures;
use super::fight_log::FightLog;
use super::{CreatureModel, Inspection, SquareState};
use crate::engine::{Position, Record};
use crate::games::skirmish::coach::Aim;
use crate::games::skirmish::rules::{Event, Path, Side, Skirmish, Square};
use crate::games::skirmish::text::narrate;
use crate::i18n::numbers::NOTHING;
use crate::ui::widgets::Mood;
use crate::ui::{Chronicle, PageState, Part, Sound, signals};

/// Its variants name the pages of the stack that is bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorSkirmishPhase")]
pub enum Phase {
    #[default]
    Fighting,
    Over,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FightModel)]
    pub struct FightModel {
        /// The status bar and the pace.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// "Round 3".
        #[property(get)]
        pub(super) round: RefCell<String>,
        /// What the main button does: attack, charge or advance.
        #[property(get)]
        pub strike_label: RefCell<String>,
        /// Its target and odds, or where it leads.
        #[property(get)]
        pub strike_detail: RefCell<String>,
        /// The odds against the target, while it can be attacked.
        #[property(get)]
        pub attack_odds: RefCell<String>,
        /// Likewise for disarming.
        #[property(get)]
        pub disarm_odds: RefCell<String>,
        /// "3 steps left".
        #[property(get)]
        pub(super) steps_left: RefCell<String>,
        /// The creature whose turn it is.
        #[property(get)]
        pub(super) actor: RefCell<CreatureModel>,
        /// Whether there is an actor.
        #[property(get)]
        pub has_actor: Cell<bool>,
        /// The actor's likely target.
        #[property(get)]
        pub(super) target: RefCell<CreatureModel>,
        /// Whether there is a target.
        #[property(get)]
        pub has_target: Cell<bool>,
        /// Whether the controls or the ending are on show.
        #[property(get, builder(Phase::default()))]
        pub(super) phase: Cell<Phase>,
        /// How the fight turned out.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// "Victory!" or "Defeat".
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// "The party won in 4 rounds".
        #[property(get)]
        pub(super) ending_summary: RefCell<String>,
        pub(super) game: RefCell<Option<Rc<Skirmish>>>,
        /// The fight before its first move, which gives the log its names.
        pub(super) cast: RefCell<Option<Rc<Skirmish>>>,
        pub(super) creatures: Creatures,
        /// The enemy that the player last attacked or picked.
        pub preferred: Cell<Option<usize>>,
        pub aim: Cell<Option<Aim>>,
        /// The walk that Hint advises, until the next move.
        pub advised: Cell<Option<Path>>,
        /// Whether the status bar has the result of this turn's action.
        pub has_news: Cell<bool>,
        pub(super) fight_log: Chronicle<FightLog>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FightModel {
        const NAME: &str = "ParlorFightModel";
        type Type = super::FightModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for FightModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    signals::plain("recast"),
                    signals::plain("changed"),
                    signals::with_value("staged"),
                    signals::with_value("inspected"),
                ]
            })
        }
    }
}

glib::wrapper! {
    /// A fight as far as it has been shown.
    pub struct FightModel(ObjectSubclass<imp::FightModel>);
}

impl Default for FightModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl FightModel {
    pub(super) fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone());
        model
    }

    /// Fires when there are other creatures or another grid.
    pub fn connect_recast<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "recast", view, handler);
    }

    /// Fires when places, squares or the aim may have changed.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    /// Fires when an event's animation should start.
    pub fn connect_staged<V: ObjectType>(&self, view: &V, handler: impl Fn(&V, &Event) + 'static) {
        signals::connect_with_value(self, "staged", view, handler);
    }

    pub(super) fn emit_staged(&self, value: &Event) {
        signals::emit_with_value(self, "staged", value.to_owned());
    }

    pub fn connect_inspected<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Inspection) + 'static,
    ) {
        signals::connect_with_value(self, "inspected", view, handler);
    }

    pub(super) fn emit_inspected(&self, value: &Inspection) {
        signals::emit_with_value(self, "inspected", value.to_owned());
    }

    pub fn log(&self) -> gio::ListModel {
        self.imp().fight_log.log().lines()
    }

    /// A list of [`CreatureModel`], by their numbers in the rules.
    pub fn creatures(&self) -> gio::ListModel {
        self.imp().creatures.0.clone().upcast()
    }

    pub fn creature(&self, id: usize) -> Option<CreatureModel> {
        self.creatures().item(id as u32).and_downcast()
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    pub fn aim(&self) -> Option<Aim> {
        self.imp().aim.get()
    }

    pub fn advised(&self) -> Option<Path> {
        self.imp().advised.get()
    }

    pub fn is_players_turn(&self) -> bool {
        self.players_game().is_some()
    }

    pub fn size(&self) -> u8 {
        self.game().map_or(0, |game| game.size())
    }

    pub fn place_of(&self, creature: usize) -> Option<Square> {
        self.game()?.creature(creature).at
    }

    pub fn place_of_actor(&self) -> Option<Square> {
        self.place_of(self.game()?.turn()?)
    }

    /// Those who still stand, from the one whose turn it is.
    pub fn queue(&self) -> Vec<usize> {
        let Some(game) = self.game() else {
            return Vec::new();
        };
        let mut order = game.order().to_vec();
        let place = order
            .iter()
            .position(|creature| Some(*creature) == game.turn());
        order.rotate_left(place.unwrap_or(0));
        order.retain(|creature| game.creature(*creature).at.is_some());
        order
    }

    pub fn squares(&self) -> Vec<SquareState> {
        let states = |game: Rc<_>| SquareState::of_all(&game, self.is_players_turn());
        self.game().map(states).unwrap_or_default()
    }

    pub fn describe(&self, square: Square, state: SquareState) -> String {
        self.game()
            .map(|game| state.describe(&game, square))
            .unwrap_or_default()
    }

    pub fn is_opening(&self) -> bool {
        self.game().is_some_and(|game| game.turn().is_none())
    }

    pub(super) fn restore(&self, position: Option<&Position<Skirmish>>) {
        let imp = self.imp();
        let record = position.map(Position::record);
        if imp.cast.borrow().as_deref() != record.map(Record::opening) {
            let cast = record.map(|record| Rc::new(record.opening().clone()));
            let creatures = cast.iter().flat_map(|cast| {
                (0..cast.fighters().len()).map(|id| CreatureModel::in_fight(cast, id))
            });
            imp.creatures.replace(&Vec::from_iter(creatures));
            imp.game.replace(cast.clone());
            imp.cast.replace(cast);
            imp.preferred.set(None);
            self.emit_by_name::<()>("recast", &[]);
        }
        imp.has_news.set(false);
        imp.fight_log.go_to(position);
        let Some(cast) = imp.cast.borrow().clone() else {
            return;
        };
        self.show_initiative(&cast);
        let latest = imp.fight_log.recap().latest.clone();
        self.page_state().set_status(latest.map_or_else(
            || tr!("Ready to fight"),
            |event| narrate(&cast, &event).summary,
        ));
    }

    pub(super) fn tell(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        let Some(cast) = imp.cast.borrow().clone() else {
            return;
        };
        imp.fight_log.note(event);
        if matches!(event, Event::TurnBegan { .. }) && self.is_opening() {
            self.show_initiative(&cast);
        }
        let summary = narrate(&cast, event).summary;
        imp.has_news.set(!matches!(
            event,
            Event::TurnBegan { .. } | Event::Walked { .. }
        ));
        match *event {
            Event::TurnBegan { .. } if self.is_opening() => page_state.say(tr!(
                "Everyone has rolled for initiative, and the fight begins"
            )),
            Event::Joined { .. } | Event::TurnBegan { .. } => {}
            Event::Walked { .. } => page_state.announce(&summary),
            Event::Won(_) => {
                page_state.announce_as(Part::Outcome, &summary);
                page_state.set_status(summary);
            }
            _ => page_state.say(summary),
        }
        if let Some(left) = self.hp_after(event).filter(|left| *left > 0) {
            // Translators: the hit points that a creature has left after a blow.
            page_state.announce(&tr!("{hp} HP left", hp = left));
        }
        match *event {
            Event::Attacked(attack) if attack.hit.is_some() => page_state.sound(Sound::Hit),
            Event::Attacked(_) | Event::Grappled(_) => page_state.sound(Sound::Dice),
            Event::Won(Side::Party) => page_state.sound(Sound::Win),
            Event::Won(Side::Monsters) => page_state.sound(Sound::Lose),
            _ => {}
        }
    }

    /// The hit points of the creature that the event hurts.
    fn hp_after(&self, event: &Event) -> Option<i32> {
        let Event::Attacked(attack) = event else {
            return None;
        };
        Some(self.game()?.creature(attack.target).hp - attack.hit?.damage)
    }

    fn show_initiative(&self, cast: &Skirmish) {
        let mut texts = vec![String::new(); cast.fighters().len()];
        for &(creature, d20) in &self.imp().fight_log.recap().initiative {
            texts[creature] = narrate(cast, &Event::Joined { creature, d20 }).arithmetic;
        }
        for (id, text) in texts.into_iter().enumerate() {
            if let Some(creature) = self.creature(id) {
                creature.show_initiative(text);
            }
        }
    }

    pub(super) fn settle(&self, game: &Skirmish) {
        self.imp().game.replace(Some(Rc::new(game.clone())));
        self.imp().advised.set(None);
        let (won, rounds) = (game.winner() == Some(Side::Party), game.round());
        update!(
            self,
            round = tr!("Round {number}", number = rounds.max(1)),
            steps_left = match game.side_to_move() {
                Some(Side::Party) => trn!("{n} step left", "{n} steps left", game.steps()),
                _ => NOTHING.to_owned(),
            },
            phase = game.winner().map_or(Phase::Fighting, |_| Phase::Over),
            mood = if won { Mood::Won } else { Mood::Lost },
            verdict = if won { tr!("Victory!") } else { tr!("Defeat") },
            ending_summary = if won {
                trn!(
                    "The party won in {n} round",
                    "The party won in {n} rounds",
                    rounds
                )
            } else {
                trn!(
                    "The party held out for {n} round",
                    "The party held out for {n} rounds",
                    rounds
                )
            },
        );
        self.show_choices();
    }

    pub(super) fn game(&self) -> Option<Rc<Skirmish>> {
        self.imp().game.borrow().clone()
    }

    /// The fight, if it is a hero's turn and not a past game.
    pub(super) fn players_game(&self) -> Option<Rc<Skirmish>> {
        self.game()
            .filter(|game| self.page_state().playable() && game.side_to_move() == Some(Side::Party))
    }
}
