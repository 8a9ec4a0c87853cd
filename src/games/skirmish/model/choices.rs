//! What a fight offers the hero whose turn it is.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{CreatureModel, FightModel};
use crate::games::skirmish::coach::{Aim, way_to};
use crate::games::skirmish::rules::{Move, Path, Side, Square};
use crate::games::skirmish::text::advice::{attack_odds, disarm_odds, hint, prompt, spoken_prompt};
use crate::games::skirmish::text::{creature_name, square_name};
use crate::i18n::numbers::NOTHING;
use crate::ui::Part;

/// A creature that the player asked about, and what the hero can do to it.
#[derive(Clone)]
pub struct Inspection {
    pub creature: CreatureModel,
    pub at: Square,
    pub attack: Option<String>,
    pub disarm: Option<String>,
    pub needs_walk: bool,
}

impl FightModel {
    /// The way that the hero would take to a square, or to the enemy on it.
    pub fn path_to(&self, square: Square) -> Option<Path> {
        let game = self.players_game()?;
        let enemy = game.on_board(Side::Monsters).find(|(_, at)| *at == square);
        let to = enemy.map_or(Some(square), |(enemy, _)| way_to(&game, enemy))?;
        game.check_walk(to).ok()
    }

    pub fn prefer(&self, target: usize) {
        self.imp().preferred.set(Some(target));
        self.show_choices();
    }

    pub fn inspect(&self, creature: usize) -> Option<()> {
        let model = self.creature(creature)?;
        let (game, at) = (self.game()?, self.place_of(creature)?);
        let needs_walk = way_to(&game, creature).is_some();
        let hero = self.players_game().and_then(|game| game.turn());
        let hero = hero.filter(|_| needs_walk || game.check_action(creature).is_ok());
        let pair = hero.map(|hero| (game.fighter(hero), game.fighter(creature)));
        if pair.is_some() {
            self.prefer(creature);
        }
        self.emit_inspected(&Inspection {
            creature: model,
            at,
            attack: pair.map(|(hero, enemy)| attack_odds(hero, enemy)),
            disarm: pair.map(|(hero, enemy)| disarm_odds(hero, enemy)),
            needs_walk,
        });
        Some(())
    }

    pub fn show_hint(&self, plan: &[Move]) {
        let Some(game) = self.game() else { return };
        for mv in plan {
            match *mv {
                Move::Walk { to } => self.imp().advised.set(game.check_walk(to).ok()),
                Move::Attack { target, .. } | Move::Disarm { target, .. } => {
                    self.imp().preferred.set(Some(target))
                }
                _ => {}
            }
        }
        self.show_choices();
        self.page_state().say(hint(&game, plan));
    }

    /// Says whose turn it is and what they can do. A result stays in the status bar, to be read.
    pub fn prompt(&self) {
        let Some((hero, game)) = self
            .players_game()
            .and_then(|game| Some((game.turn()?, game)))
        else {
            return;
        };
        let (state, prompt) = (self.page_state(), prompt(&game, hero));
        // A screen reader would pass over the button's own words if they were the same as last turn.
        let aim = self.aim().map(|_| self.strike_detail()).unwrap_or_default();
        state.announce_as(Part::Prompt, &[spoken_prompt(&game, hero), aim].join("\n"));
        if !self.imp().has_news.get() {
            state.set_status(prompt);
        }
    }

    pub(super) fn show_choices(&self) {
        let Some(game) = self.game() else { return };
        let aim = self
            .players_game()
            .and_then(|game| Aim::of(&game, self.imp().preferred.get()));
        let target = aim.and_then(Aim::target);
        let pair = game
            .turn()
            .zip(target)
            .map(|(hero, enemy)| (game.fighter(hero), game.fighter(enemy)));
        let odds = pair.map(|(hero, enemy)| [attack_odds(hero, enemy), disarm_odds(hero, enemy)]);
        let [attack, disarm] = odds
            .clone()
            .filter(|_| aim.and_then(Aim::walk).is_none())
            .unwrap_or([NOTHING; 2].map(String::from));
        let against = |target| {
            let [odds, _] = odds.unwrap_or_default();
            tr!(
                // Translators: an enemy and the odds of an attack, as in "Goblin: 65% for 3–12".
                "{target}: {odds}",
                target = creature_name(&game, target),
                odds = odds
            )
        };
        let (label, detail) = match aim {
            Some(Aim::Strike { target }) => (tr!("Attack and End Turn"), against(target)),
            // Translators: a button that runs up to an enemy, attacks and ends the turn.
            Some(Aim::Charge { target, .. }) => (trc!("action", "Charge"), against(target)),
            Some(Aim::Advance { to }) => (
                // Translators: a button that walks toward the enemy.
                trc!("action", "Advance"),
                tr!("Move to {square}", square = square_name(to)),
            ),
            None => (tr!("Attack and End Turn"), NOTHING.to_owned()),
        };
        update!(
            self,
            strike_label = label,
            strike_detail = detail,
            attack_odds = attack,
            disarm_odds = disarm
        );
        self.imp().aim.set(aim);
        for creature in self.creatures().iter::<CreatureModel>().flatten() {
            creature.follow(&game, target);
        }
        self.show_spotlight(target);
        self.emit_by_name::<()>("changed", &[]);
    }

    /// The target is the one that is aimed at, or else the nearest enemy.
    pub(super) fn show_spotlight(&self, aimed_at: Option<usize>) {
        let game = self.game();
        let actor = self.queue().first().copied().filter(|_| !self.is_over());
        let last = self.target().id() as usize;
        let nearest = || {
            let (game, actor) = (game?, actor?);
            let here = game.creature(actor).at?;
            let enemies = game.on_board(game.fighter(actor).side.other());
            let (enemy, _) =
                enemies.min_by_key(|(enemy, at)| (here.distance(*at), *enemy != last))?;
            Some(enemy)
        };
        let target = aimed_at.or_else(nearest);
        for (card, creature) in [(self.actor(), actor), (self.target(), target)] {
            if let Some(creature) = creature.and_then(|id| self.creature(id)) {
                card.stand_for(&creature);
            }
        }
        update!(
            self,
            has_actor = actor.is_some(),
            has_target = target.is_some()
        );
    }
}
