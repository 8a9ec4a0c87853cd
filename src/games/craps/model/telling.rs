//! What is said once the page is the player's again, when all that an action did is known.

use glib::subclass::prelude::*;

use super::CrapsModel;
use crate::games::craps::rules::{Craps, Resolution, Spot};
use crate::games::craps::text::play;
use crate::ui::Part;

#[derive(Default)]
pub struct Untold {
    /// The chips put down and taken back.
    pub changes: Vec<(Spot, i64)>,
    has_rolled: bool,
    /// Lost chips had left the bank already, but the player wants to hear it all the same.
    has_lost: bool,
    /// The guide's new step, or the system that is now followed.
    pub coaching: Option<String>,
    /// The bank as the player last knew it.
    pub known_bank: Option<u64>,
}

impl Untold {
    pub fn note_roll(&mut self, roll: &Resolution) {
        self.has_rolled = true;
        self.has_lost |= roll.net() < 0;
    }
}

impl CrapsModel {
    /// What the next key would bet.
    pub(super) fn next_stake(&self) -> String {
        match self.casino() {
            _ if !self.page_state().playable() || self.over() => String::new(),
            true => [
                play::chosen_chip(self.chip()),
                tr!("E explains the spot that has the focus"),
            ]
            .join("\n"),
            false if self.is_typing_bet() => tr!("Roll bets {amount}", amount = self.bet_text()),
            false => String::new(),
        }
    }

    fn is_typing_bet(&self) -> bool {
        let game = self.imp().game.borrow();
        game.as_ref()
            .is_some_and(|game| game.check_open(Spot::PASS).is_ok() && game.on_table() == 0)
    }

    pub(super) fn tell(&self) {
        let (imp, page_state) = (self.imp(), self.page_state());
        let bank = imp.game.borrow().as_ref().map(Craps::bank);
        let untold = imp.untold.replace(Untold {
            known_bank: bank,
            ..Untold::default()
        });
        let coaching = untold.coaching.filter(|text| !text.is_empty());
        if let Some(system) = coaching.as_ref().filter(|_| self.following()) {
            page_state.announce(system);
        }
        self.tell_of_bets(&untold.changes, untold.has_rolled);
        if let Some((known, bank)) = untold.known_bank.zip(bank)
            && (known != bank || untold.has_lost)
            && !self.over()
        {
            page_state.announce(&play::bank(bank));
        }
        if let Some(step) = coaching.filter(|_| !self.following()) {
            page_state.announce_as(Part::Prompt, &step);
        }
    }

    /// One sentence for all the bets of an action.
    fn tell_of_bets(&self, changes: &[(Spot, i64)], has_rolled: bool) {
        let (page_state, sentence) = (self.page_state(), play::bets_changed(changes));
        let focused = self
            .spots()
            .iter()
            .find(|spot| spot.focused() && self.casino() && !self.is_step_new());
        match focused.filter(|spot| changes.iter().all(|(other, _)| *other == spot.spot())) {
            // The Classic bet that Roll places is the one that the player has typed.
            _ if changes.is_empty() || has_rolled && !self.casino() => {}
            // The player knows the spot. Orca reads its new name only if that differs enough.
            Some(spot) if !has_rolled => page_state.announce(&match spot.stake() {
                0 => tr!("No bet"),
                stake => tr!("Bet {amount}", amount = stake),
            }),
            _ => page_state.announce(&sentence),
        }
        // A roll's result matters more, and stays.
        if !changes.is_empty() && !has_rolled {
            page_state.set_status(sentence);
        }
    }
}
