//! What the model says of bets that are yet to be decided: the forecast, the advice and the guide.

use glib::subclass::prelude::*;

use super::{CrapsModel, Guide};
use crate::games::craps::coach::{self as odds, Forecast, dealer};
use crate::games::craps::rules::{Craps, Resolution, Spot, Table};
use crate::games::craps::text::{spots, teaching};
use crate::i18n::numbers::parse_whole;

impl CrapsModel {
    /// At the Classic table it counts the typed bet, which Roll would place.
    pub fn forecast(&self) -> Vec<Forecast> {
        let game = self.imp().game.borrow();
        game.as_ref()
            .map(|game| odds::forecast(&self.with_typed_bet(game).unwrap_or_else(|| game.clone())))
            .unwrap_or_default()
    }

    fn with_typed_bet(&self, game: &Craps) -> Option<Craps> {
        let is_typing = game.table() == Table::Classic
            && game.check_open(Spot::PASS).is_ok()
            && self.page_state().playable();
        let (mut game, amount) = (
            is_typing.then(|| game.clone())?,
            parse_whole(&self.bet_text(), 0..=u64::MAX).ok()?,
        );
        if game.stake(Spot::PASS) > 0 {
            game.take_down(Spot::PASS, None, |_, _| {}).ok()?;
        }
        if amount > 0 {
            game.place(Spot::PASS, amount).ok()?;
        }
        Some(game)
    }

    pub(super) fn advise(&self) {
        let Some(game) = self.imp().game.borrow().clone() else {
            return;
        };
        let (game, spot, selected) = (
            self.with_typed_bet(&game).unwrap_or(game),
            self.inspected(),
            self.selected(),
        );
        let offer = match game.table() {
            Table::Casino => dealer::click_amount(&game, spot, self.chip()),
            Table::Classic => self.offer(),
        };
        self.advice().show(&game, spot, offer);
        let call_label = match game.is_off(selected) && game.stake(selected) > 0 {
            // Translators: a button that makes a craps bet count on the next roll.
            true => trc!("craps call", "Turn On"),
            // Translators: a button that makes a craps bet sit out the next roll.
            false => trc!("craps call", "Call Off"),
        };
        update!(
            self,
            selected_text = spots::spot_state(&game, selected),
            call_label = call_label
        );
    }

    /// The guide is finished once the player has seen odds of their own decided.
    pub(super) fn advance_guide(&self, roll: &Resolution) {
        let has_decided_odds = roll.results.iter().any(|result| result.spot.is_odds());
        if self.imp().guide.get() == Guide::Teaching && has_decided_odds && !self.following() {
            self.imp().guide.set(Guide::Finished);
        }
    }

    pub(super) fn coach(&self) {
        let imp = self.imp();
        let game = imp
            .game
            .borrow()
            .clone()
            .filter(|game| game.table() == Table::Casino && !game.is_priced_out());
        let system = imp.system.borrow().clone();
        let (text, spot) = match (game, &system) {
            (Some(_), Some(name)) => (
                tr!(
                    "Following {system}. It places the bets before each roll.",
                    system = name
                ),
                None,
            ),
            (Some(game), None) => match imp.guide.get() {
                Guide::Off => Default::default(),
                Guide::Teaching => teaching::guide(&game),
                Guide::Finished => teaching::closing(),
            },
            (None, _) => Default::default(),
        };
        if text != self.coaching() {
            imp.untold.borrow_mut().coaching = Some(text.clone());
            imp.is_step_new.set(!text.is_empty() && system.is_none());
        }
        self.suggest(spot);
        update!(
            self,
            following = system.is_some(),
            coached = !text.is_empty(),
            coaching = text
        );
    }
}
