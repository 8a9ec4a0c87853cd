//! What is said once the page is the player's again, when all that an action did is known.

use glib::subclass::prelude::*;

use super::CrapsModel;
use crate::engine::side_by_side;
use crate::games::craps::rules::names::spot_name;
use crate::games::craps::rules::{Craps, Resolution, Spot};
use crate::games::craps::text::play;
use crate::ui::Part;

#[derive(Default)]
pub struct Untold {
    /// The chips put down and taken back.
    pub changes: Vec<(Spot, i64)>,
    /// The bets that were called, and whether they are now off.
    pub calls: Vec<(Spot, bool)>,
    has_rolled: bool,
    /// Lost chips had left the bank already, but the player wants to hear it all the same.
    has_lost: bool,
    /// The lesson's new step, or what the system has done.
    pub coaching: Option<String>,
    /// Whether a lesson or a system has been taken up.
    pub is_title_new: bool,
    /// The bank as the player last knew it.
    pub known_bank: Option<u64>,
}

impl Untold {
    pub fn forget_moves(&mut self) {
        self.changes.clear();
        self.calls.clear();
    }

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
            // Translators: "Roll" is the button, and "bets" a verb.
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
        let title = untold.is_title_new.then(|| self.coaching_title());
        let coaching = title
            .into_iter()
            .chain(untold.coaching)
            .filter(|text| !text.is_empty());
        let coaching = Vec::from_iter(coaching).join("\n");
        match self.following() && !coaching.is_empty() {
            true => page_state.announce(&coaching),
            false => self.tell_of_bets(&untold.changes, untold.has_rolled),
        }
        if !untold.calls.is_empty() {
            page_state.say(play::calls(&untold.calls));
        }
        if let Some((known, bank)) = untold.known_bank.zip(bank)
            && (known != bank || untold.has_lost)
            && !self.over()
        {
            page_state.announce(&play::bank(bank));
        }
        if !self.following() && !coaching.is_empty() {
            let is_finished = self.course().is_some_and(|course| course.is_finished);
            let onward =
                (is_finished && self.can_go_on()).then(|| tr!("N goes on to the next lesson"));
            let lines = Vec::from_iter([coaching].into_iter().chain(onward));
            page_state.announce_as(Part::Prompt, &lines.join("\n"));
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
            // After a roll, only a winning line bet goes up by itself.
            _ if has_rolled => {
                for (spot, _) in changes {
                    let kept = tr!("{spot} stays up", spot = spot_name(*spot));
                    page_state.announce(&kept);
                    page_state
                        .set_status(side_by_side([page_state.status(), kept]).unwrap_or_default());
                }
            }
            // The player knows the spot. Orca reads its new name only if that differs enough.
            Some(spot) => page_state.announce(&match spot.stake() {
                0 => tr!("No bet"),
                // Translators: a noun; the chips on one spot.
                stake => tr!("Bet {amount}", amount = stake),
            }),
            None => page_state.announce(&sentence),
        }
        // A roll's result matters more, and stays.
        if !changes.is_empty() && !has_rolled {
            page_state.set_status(sentence);
        }
    }
}
