//! How the model follows the events of a move.

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::CrapsModel;
use super::selecting::Adding;
use crate::engine::Position;
use crate::games::craps::coach::dealer;
use crate::games::craps::rules::{Call, Craps, Event, Resolution, Spot};
use crate::games::craps::text::play;
use crate::i18n::numbers::NOTHING;
use crate::ui::{Beat, GameModel, PageState, Part, Sound, signals};

const FIRST_CHIP: u64 = 5;
const FIRST_OFFER: u64 = 10;

impl GameModel for CrapsModel {
    type Game = Craps;

    fn page_standing(&self) -> String {
        self.next_stake()
    }

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone(), chip = FIRST_CHIP);
        page_state.connect_settled(&model, Self::tell);
        page_state.connect_moved(&model, |model| model.imp().is_step_new.set(false));
        model.connect_bet_text_notify(|model| {
            model.advise();
            model.emit_by_name::<()>("changed", &[]);
        });
        model
    }

    fn restore(&self, position: Option<&Position<Craps>>) {
        let imp = self.imp();
        imp.past.go_to(position);
        imp.untold.borrow_mut().forget_moves();
        imp.line_due.take();
        if position.is_none_or(Position::is_new_record) {
            imp.untold.borrow_mut().known_bank = None;
        }
        if position.is_none_or(Position::is_new_record) {
            imp.course
                .update(|course| course.filter(|course| !course.is_finished));
        }
        let Some(game) = position.map(Position::game) else {
            imp.game.take();
            return self.page_state().set_status(tr!("Choose a table to start"));
        };
        if position.is_some_and(Position::is_new_record) {
            imp.inspected.take();
            imp.selected.take();
            imp.selected_group.take();
        }
        let last_bet = self.ledger().last_bets.get(&Spot::PASS).copied();
        let placed =
            Some(game.stake(Spot::PASS)).filter(|stake| *stake > 0 || game.point().is_some());
        update!(
            self,
            offer = placed.unwrap_or(last_bet.unwrap_or(FIRST_OFFER).min(game.bank()))
        );
        self.page_state().set_status(play::prompt(game));
        // Play Again and the ending say the rest themselves.
        if !game.awaits_again() && !game.is_priced_out() {
            self.page_state()
                .announce_as(Part::Prompt, &play::prompt(game));
        }
    }

    fn beat(&self, event: &Event) -> Beat {
        match event {
            Event::Rolled(_) => Beat::new(750, 0),
            Event::Resolved(roll) if roll.call != Call::NoDecision || !roll.results.is_empty() => {
                Beat::new(600, 0)
            }
            _ => Beat::INSTANT,
        }
    }

    fn begin(&self, event: &Event) {
        match event {
            Event::Rolled(dice) => {
                self.show_dice(None);
                update!(self, winner = NOTHING.to_owned());
                if let Some(game) = &*self.imp().game.borrow() {
                    for spot in self.spots() {
                        spot.show(game, 0);
                    }
                }
                self.page_state().set_status(tr!("Rolling…"));
                self.page_state().sound(Sound::Dice);
                signals::emit_with_value(self, "thrown", *dice);
            }
            Event::Resolved(roll) => signals::emit_with_value(self, "resolving", roll.clone()),
            Event::Placed { .. } | Event::TakenDown { .. } | Event::Called { .. } => {
                self.page_state().sound(Sound::Chip)
            }
            Event::RoundBegun => {}
        }
    }

    fn end(&self, event: &Event) {
        let (imp, page_state) = (self.imp(), self.page_state());
        imp.past.note(event);
        let ends_lesson = self.advance_lesson(event);
        match *event {
            Event::Rolled(dice) => self.show_dice(Some(dice)),
            Event::Resolved(ref roll) => {
                imp.adding.set(Adding::Nowhere);
                // The next lesson begins with an empty line.
                if !ends_lesson {
                    imp.line_due.replace(self.line_kept_after(roll));
                }
                self.tell_of(roll);
            }
            Event::Placed { spot, amount } => {
                imp.untold.borrow_mut().changes.push((spot, amount as i64))
            }
            Event::TakenDown { spot, amount } => imp
                .untold
                .borrow_mut()
                .changes
                .push((spot, -(amount as i64))),
            Event::Called { spot, is_off } => imp.untold.borrow_mut().calls.push((spot, is_off)),
            Event::RoundBegun => page_state.set_status(tr!("Set your bet, then roll")),
        }
    }

    fn settle(&self, game: &Craps) {
        self.imp().game.replace(Some(game.clone()));
        match game.stake(Spot::PASS) {
            0 if game.check_open(Spot::PASS).is_ok() => {
                update!(self, offer = self.offer().min(game.bank()))
            }
            0 => {}
            stake => update!(self, offer = stake),
        }
        if self.decided() && game.check_open(Spot::PASS).is_ok() && game.last_roll().is_none() {
            // Roll gets the focus, and would place this bet unheard.
            let offer = tr!("Your bet is {amount}", amount = self.offer());
            self.page_state().announce_as(Part::Prompt, &offer);
        }
        self.show_dice(game.last_roll().map(|(dice, _)| dice));
        self.show_figures(game);
        self.show_ending(game);
        self.show_spots(game);
        self.advise();
        self.coach();
        self.emit_by_name::<()>("changed", &[]);
    }
}

impl CrapsModel {
    /// The winning line bets that stay up. A system sees to its own.
    pub fn line_kept_after(&self, roll: &Resolution) -> Vec<(Spot, u64)> {
        match self.keeps_line() && self.casino() && !self.following() {
            true => dealer::line_to_keep(roll),
            false => Vec::new(),
        }
    }

    fn tell_of(&self, roll: &Resolution) {
        let (page_state, table) = (self.page_state(), self.ledger().table);
        self.imp().untold.borrow_mut().note_roll(roll);
        page_state.announce(&play::roll_aloud(table, roll));
        page_state.set_status(play::roll(table, roll));
        match roll.net() {
            0 => {}
            1.. => page_state.sound(Sound::Win),
            _ => page_state.sound(Sound::Lose),
        }
    }
}
