//! What the model says of bets that are yet to be decided: the forecast and the advice.

use glib::subclass::prelude::*;

use super::CrapsModel;
use crate::games::craps::coach::{self as odds, Forecast, dealer};
use crate::games::craps::rules::{Craps, Spot, Table};
use crate::games::craps::text::spots;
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
        let (game, spot) = (self.with_typed_bet(&game).unwrap_or(game), self.inspected());
        let offer = match game.table() {
            Table::Casino => dealer::click_amount(&game, spot, self.chip()),
            Table::Classic => self.offer(),
        };
        self.advice().show(&game, spot, offer);
        let selection = self.selection();
        for spot in self.spots() {
            spot.select(self.casino() && selection.has(spot.spot()));
        }
        let up = selection.and(game.in_play());
        let call_label = match !up.is_empty() && up.iter().all(|spot| game.is_off(spot)) {
            // Translators: a button that makes a craps bet count on the next roll.
            true => trc!("craps call", "Turn On"),
            // Translators: a button that makes a craps bet sit out the next roll.
            false => trc!("craps call", "Call Off"),
        };
        update!(
            self,
            selected_text = match self.imp().selected_group.get() {
                Some(group) => spots::group_state(&game, group),
                None => spots::spot_state(&game, self.selected()),
            },
            call_label = call_label
        );
    }
}
