//! The ways in which a new game begins.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Controls, GameController, Move};
use crate::engine::{Game, MAX_MOVES, Record};
use crate::ui::dialogs::alert::Question;
use crate::ui::dialogs::{Form, Problem};

type Setup<C> = <<C as Controls>::Game as Game>::Setup;

template! {
    /// The end of the form for a new game.
    pub struct GameNumberRows(gtk::Box) from "/io/github/parlor_games/Parlor/ui/game-number.ui" {
        number_fields: gtk::Box,
        number: adw::EntryRow,
        replaces: gtk::Label,
    }
}

impl<C: Controls> GameController<C> {
    /// Begins a game under a fresh number, or says in the status bar why not.
    pub fn start(&self, setup: Setup<C>) -> bool {
        self.start_with(setup, [])
    }

    /// Like `start`, for a game that begins with moves already made.
    pub fn start_with(&self, setup: Setup<C>, moves: impl IntoIterator<Item = Move<C>>) -> bool {
        match Record::with_moves(self.fresh_number(), setup, moves) {
            Ok(record) => self.replace(Some(record)),
            Err(error) => {
                self.page_state.refuse(error.to_string());
                return false;
            }
        }
        true
    }

    /// Whether the player chooses the games of this page, as on neither Today's nor that for trials.
    pub fn is_ordinary(&self) -> bool {
        !self.is_daily() && !self.is_trial()
    }

    /// Today's games are begun from Today's own page, which knows the date and what counts.
    pub(super) fn start_if_empty(self: &Rc<Self>) {
        if self.record().is_none() && self.page.get().is_some() && self.is_ordinary() {
            C::start_by_itself(self);
        }
    }

    /// Adds the game number to a form, shows it, and begins the game that `read` makes of it.
    pub fn ask_to_start(
        self: &Rc<Self>,
        form: Form,
        read: impl Fn() -> Result<Setup<C>, Problem> + 'static,
    ) {
        self.ask_for_record(form, move |seed| {
            Record::new(seed, read()?).map_err(Problem::new)
        });
    }

    /// Like `ask_to_start`, but leaves out the game number while the switch for real dice is on.
    pub fn ask_to_start_with_choice_of_dice(
        self: &Rc<Self>,
        form: Form,
        real_dice: &adw::SwitchRow,
        read: impl Fn() -> Result<Setup<C>, Problem> + 'static,
    ) {
        self.present_with_number(form, Some(real_dice), move |seed| {
            Record::new(seed, read()?).map_err(Problem::new)
        });
    }

    /// Like `ask_to_start`, for a game that begins with moves already made.
    pub fn ask_for_record(
        self: &Rc<Self>,
        form: Form,
        make: impl Fn(u32) -> Result<Record<C::Game>, Problem> + 'static,
    ) {
        self.present_with_number(form, None, make);
    }

    fn present_with_number(
        self: &Rc<Self>,
        form: Form,
        real_dice: Option<&adw::SwitchRow>,
        make: impl Fn(u32) -> Result<Record<C::Game>, Problem> + 'static,
    ) {
        let rows = GameNumberRows::default();
        let number_fields = rows.imp().number_fields.get();
        if let Some(switch) = real_dice {
            switch
                .bind_property("active", &number_fields, "visible")
                .invert_boolean()
                .sync_create()
                .build();
        }
        let number = rows.imp().number.get();
        number.set_text(&self.fresh_number().to_string());
        rows.imp().replaces.set_visible(self.is_under_way());
        form.append(&rows);
        let controller = self.clone();
        form.present(&self.context.window, move || {
            let seed = match number_fields.get_visible() {
                true => Form::whole(&number, 0..=u32::MAX.into())? as u32,
                false => controller.fresh_number(),
            };
            controller.replace(Some(make(seed)?));
            Ok(())
        });
    }

    /// Goes on at once if no game is under way, and otherwise asks first.
    pub fn confirm_replacing(
        self: &Rc<Self>,
        heading: &str,
        answer: &str,
        then: impl FnOnce(&Rc<Self>) + 'static,
    ) {
        if !self.is_under_way() {
            return then(self);
        }
        let controller = self.clone();
        Question::new(
            heading,
            &tr!("The game under way moves to the history."),
            answer,
        )
        .ask(&self.context.window, move || then(&controller));
    }

    /// Begins a new record if this one has no room for so many more moves.
    pub(super) fn roll_over_if_full(&self, moves: usize) -> bool {
        let full = self
            .record()
            .filter(|record| record.moves().len() + moves > MAX_MOVES);
        let Some((setup, opening)) = full.map(|record| C::sequel(&record)) else {
            return false;
        };
        self.page_state.set_busy(false);
        self.context.window.toast(&tr!(
            "That game reached the longest a record can be, so a new one has begun"
        ));
        let has_begun = self.start(setup);
        self.play_all(opening);
        has_begun
    }

    /// Six digits at most, so that it is easy to tell a friend. Any 32-bit number can be typed in.
    fn fresh_number(&self) -> u32 {
        self.context.luck.borrow_mut().below(999_999) as u32 + 1
    }
}
