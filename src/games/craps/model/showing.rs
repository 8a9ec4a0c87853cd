//! How the figures, the spots and the ending follow from the state.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::{CrapsModel, Phase, SpotModel, TableKind};
use crate::engine::Game;
use crate::games::craps::rules::{Craps, Dice, House, Spot, Table};
use crate::games::craps::text::{play, spots};
use crate::i18n::numbers::{NOTHING, whole};
use crate::ui::Part;

const ROUNDS_BEFORE_INVITING: u64 = 3;

impl CrapsModel {
    pub(super) fn show_dice(&self, dice: Option<Dice>) {
        let [first, second] = dice.map_or([0, 0], Dice::faces).map(u32::from);
        let total = dice.map_or(NOTHING.to_owned(), |dice| whole(dice.total()));
        update!(self, first_die = first, second_die = second, total = total);
    }

    pub(super) fn show_figures(&self, game: &Craps) {
        let (table, phase, [passed, missed, passes, misses]) = match game.table() {
            Table::Classic => (
                TableKind::Classic,
                Phase::Classic,
                [
                    trc!("winner", "You"),
                    trc!("winner", "House"),
                    tr!("Your Wins"),
                    tr!("House Wins"),
                ],
            ),
            Table::Casino => (
                TableKind::Casino,
                Phase::Casino,
                [
                    trc!("craps bet", "Pass"),
                    trc!("winner", "Don’t"),
                    // Translators: a caption over the count of craps rounds that the Pass line won.
                    tr!("Passes"),
                    // Translators: a caption over the count of craps rounds that the Pass line lost.
                    tr!("Misses"),
                ],
            ),
        };
        let winner = game
            .last_roll()
            .and_then(|(_, call)| call.passed())
            .map(|has_passed| if has_passed { passed } else { missed });
        update!(
            self,
            table = table,
            casino = table == TableKind::Casino,
            phase = if game.is_priced_out() {
                Phase::Ended
            } else {
                phase
            },
            house_rules = spots::house_rules(game.house()).join("\n"),
            point_number = game.point().unwrap_or(0).into(),
            point = game.point().map_or(NOTHING.to_owned(), whole),
            winner = winner.unwrap_or(NOTHING.to_owned()),
            wins = whole(game.wins()),
            losses = whole(game.losses()),
            wins_caption = passes,
            losses_caption = misses,
            bank = whole(game.bank()),
            bet = whole(game.on_table()),
            can_bet = game.check_open(Spot::PASS).is_ok(),
            decided = game.awaits_again(),
            invites = game.wins() + game.losses() >= ROUNDS_BEFORE_INVITING,
        );
    }

    pub(super) fn show_ending(&self, game: &Craps) {
        if game.is_priced_out() {
            let (rolls, totals) = (self.ledger().rolls, self.ledger().totals());
            let ending = if game.is_over() {
                tr!("Out of Chips")
            } else {
                tr!("Below the Minimum")
            };
            update!(
                self,
                ending = ending,
                summary = if rolls > 0 {
                    play::session(rolls, totals)
                } else {
                    tr!("Start a new session with a larger bank.")
                }
            );
            if !self.over() {
                self.page_state().set_status(play::prompt(game));
                self.page_state().announce_as(Part::Outcome, &self.ending());
                self.page_state().announce_as(Part::Prompt, &self.summary());
            }
        }
        update!(self, over = game.is_priced_out());
    }

    pub(super) fn show_spots(&self, game: &Craps) {
        let wants_extras = &self.imp().wants_extras;
        wants_extras
            .update(|wants| wants || game.in_play().iter().any(|spot| spot.bet().is_extra()));
        update!(
            self,
            has_extras = wants_extras.get() || *game.house() != House::LEARNERS
        );
        let last_roll = self
            .ledger()
            .last_roll
            .clone()
            .filter(|_| game.last_roll().is_some());
        for spot in self.spots() {
            let result = last_roll
                .iter()
                .flat_map(|roll| &roll.results)
                .find(|result| result.spot == spot.spot());
            spot.show(game, result.map_or(0, |result| result.net()));
        }
        // Rows that stay are left alone, so that they keep the focus.
        let listed = self.in_play();
        listed.retain(|spot| {
            spot.downcast_ref::<SpotModel>()
                .is_some_and(|spot| spot.stake() > 0)
        });
        for (place, spot) in (0..).zip(
            game.in_play()
                .iter()
                .map(|spot| &self.spots()[spot.index()]),
        ) {
            if listed.find(spot).is_none() {
                listed.insert(place, spot);
            }
        }
    }
}
