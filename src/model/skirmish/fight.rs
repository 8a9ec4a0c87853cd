use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::subclass::prelude::*;

use super::story::Happening;
use super::{CreatureModel, Inspection, SquareState};
use crate::coach::skirmish::Aim;
use crate::model::{Cue, Log, Sound, Stage};
use crate::rules::skirmish::{Event, Path, Side, Skirmish, Square};
use crate::store::Record;
use crate::words::numbers::NOTHING;
use crate::words::skirmish::entry;

model! {
    /// A fight as far as it has been shown.
    pub struct FightModel {
        stage: Stage,
        /// "Round 3".
        round: String,
        /// What the main button does: attack, charge or advance.
        strike_label: String,
        strike_detail: String,
        /// The odds against the target, while it can be attacked.
        attack_odds: String,
        disarm_odds: String,
        /// "3 steps left".
        steps_left: String,
        /// The creature whose turn it is, and its likely target, while there are such.
        actor: CreatureModel,
        has_actor: bool,
        target: CreatureModel,
        has_target: bool,
        over: bool,
        won: bool,
        verdict: String,
        epilogue: String,
    }
    state {
        game: RefCell<Option<Rc<Skirmish>>>,
        /// The fight before its first move, which gives the log its names.
        cast: RefCell<Option<Rc<Skirmish>>>,
        creatures: RefCell<Vec<CreatureModel>>,
        /// The enemy that the player last attacked or picked.
        preferred: Cell<Option<usize>>,
        aim: Cell<Option<Aim>>,
        /// The walk that Hint advises, until the next move.
        advised: Cell<Option<Path>>,
        /// Whether the status bar has the result of this turn's action.
        has_news: Cell<bool>,
        log: Log<Happening>,
        recast: Cue,
        changed: Cue,
        staged: Cue<Event>,
        inspected: Cue<Inspection>,
    }
}

impl FightModel {
    pub(super) fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(&model, stage = stage.clone());
        model
    }

    /// Fires when there are other creatures or another grid.
    pub fn recast(&self) -> &Cue {
        &self.imp().recast
    }

    /// Fires when places, squares or the aim may have changed.
    pub fn changed(&self) -> &Cue {
        &self.imp().changed
    }

    /// Fires when an event's animation should start.
    pub fn staged(&self) -> &Cue<Event> {
        &self.imp().staged
    }

    pub fn inspected(&self) -> &Cue<Inspection> {
        &self.imp().inspected
    }

    pub fn log(&self) -> gio::ListModel {
        self.imp().log.lines()
    }

    pub fn creatures(&self) -> Vec<CreatureModel> {
        self.imp().creatures.borrow().clone()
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

    pub(super) fn restore(&self, record: Option<&Record<Skirmish>>) {
        let imp = self.imp();
        if imp.cast.borrow().as_deref() != record.map(Record::opening) {
            let cast = record.map(|record| Rc::new(record.opening().clone()));
            let creatures = cast.iter().flat_map(|cast| {
                (0..cast.fighters().len()).map(|id| CreatureModel::in_fight(cast, id))
            });
            imp.creatures.replace(creatures.collect());
            imp.game.replace(cast.clone());
            imp.cast.replace(cast);
            imp.preferred.set(None);
            self.recast().emit(&());
        }
        imp.has_news.set(false);
        let (Some(record), Some(cast)) = (record, imp.cast.borrow().clone()) else {
            return imp.log.reset(Vec::new());
        };
        let mut latest = None;
        let events = record
            .events()
            .inspect(|event| latest = Some(event.clone()));
        imp.log.reset(
            events
                .filter_map(|event| Happening::of(&cast, event))
                .collect(),
        );
        self.stage().set_status(latest.map_or_else(
            || tr!("Ready to fight"),
            |event| entry(&cast, &event).summary,
        ));
    }

    pub(super) fn tell(&self, event: &Event) {
        let (imp, stage) = (self.imp(), self.stage());
        let Some(cast) = imp.cast.borrow().clone() else {
            return;
        };
        if let Some(happening) = Happening::of(&cast, event.clone()) {
            imp.log.push(happening);
        }
        let summary = entry(&cast, event).summary;
        imp.has_news.set(!matches!(
            event,
            Event::TurnBegan { .. } | Event::Walked { .. }
        ));
        match *event {
            Event::TurnBegan { .. } if self.is_opening() => stage.say(tr!(
                "Everyone has rolled for initiative, and the fight begins"
            )),
            Event::Joined { .. } | Event::TurnBegan { .. } => {}
            Event::Walked { .. } => stage.announce(&summary),
            _ => stage.say(summary),
        }
        match *event {
            Event::Attacked(attack) if attack.hit.is_some() => stage.sound(Sound::Hit),
            Event::Attacked(_) | Event::Grappled(_) => stage.sound(Sound::Dice),
            Event::Won(Side::Party) => stage.sound(Sound::Win),
            Event::Won(Side::Monsters) => stage.sound(Sound::Lose),
            _ => {}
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
            over = game.winner().is_some(),
            won = won,
            verdict = if won { tr!("Victory!") } else { tr!("Defeat") },
            epilogue = if won {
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
            .filter(|game| self.stage().playable() && game.side_to_move() == Some(Side::Party))
    }
}
