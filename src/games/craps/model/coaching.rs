//! The banner above the table, which gives a lesson or tells what a system does.

use glib::subclass::prelude::*;

use super::CrapsModel;
use crate::games::craps::coach::lesson::{Course, Lesson};
use crate::games::craps::rules::{Craps, Event, Table};
use crate::games::craps::text::lessons;

/// The system that places the bets.
#[derive(Clone, Debug)]
pub struct Followed {
    name: String,
    /// What it did before the coming roll, and why. Empty if it did nothing.
    changes: String,
}

impl CrapsModel {
    pub fn course(&self) -> Option<Course> {
        self.imp().course.get()
    }

    pub fn teach(&self, lesson: Option<Lesson>) {
        self.imp().course.set(lesson.map(Course::new));
        self.coach();
    }

    pub fn skip_step(&self) {
        self.change_course(Course::skip);
        self.coach();
    }

    /// Whether the lesson has just come to a step, whose control is then to get the focus.
    pub fn is_step_new(&self) -> bool {
        self.imp().is_step_new.get()
    }

    pub fn is_step_only_read(&self) -> bool {
        let step = self.course().zip(self.casino_game());
        step.is_some_and(|(course, game)| course.step(&game).is_only_read(&game))
    }

    /// Takes the name of the system that is followed, if one is.
    pub fn set_system(&self, name: Option<String>) {
        let changes = String::new();
        self.imp()
            .system
            .replace(name.map(|name| Followed { name, changes }));
        self.coach();
    }

    pub fn set_system_changes(&self, changes: String) {
        self.imp().untold.borrow_mut().coaching = Some(changes.clone());
        if let Some(system) = self.imp().system.borrow_mut().as_mut() {
            system.changes = changes;
        }
        self.coach();
    }

    /// Tells whether this event finishes the lesson.
    pub(super) fn advance_lesson(&self, event: &Event) -> bool {
        let is_finished = || self.course().is_some_and(|course| course.is_finished);
        let was_finished = is_finished();
        if let Some(before) = self.casino_game().filter(|_| !self.following()) {
            self.change_course(|course| course.note(event, &before));
        }
        is_finished() && !was_finished
    }

    fn change_course(&self, change: impl FnOnce(&mut Course)) {
        if let Some(mut course) = self.course() {
            change(&mut course);
            self.imp().course.set(Some(course));
        }
    }

    fn casino_game(&self) -> Option<Craps> {
        let game = self.imp().game.borrow().clone();
        game.filter(|game| game.table() == Table::Casino && !game.is_priced_out())
    }

    pub(super) fn coach(&self) {
        let (imp, system) = (self.imp(), self.imp().system.borrow().clone());
        let (mut spot, mut onward) = (None, String::new());
        let (title, text) = match (self.casino_game(), &system, self.course()) {
            (Some(_), Some(Followed { name, changes }), _) => (
                tr!("Following {system}", system = name),
                match changes.is_empty() {
                    true => tr!("No change before this roll."),
                    false => changes.clone(),
                },
            ),
            (Some(game), None, Some(course)) => {
                spot = course.step(&game).spot(&game);
                if course.can_skip() {
                    onward = tr!("Next Step");
                } else if course.is_finished && course.lesson.next().is_some() {
                    onward = tr!("Next Lesson");
                }
                (lessons::title(course.lesson), lessons::step(&course, &game))
            }
            _ => Default::default(),
        };
        if title != self.coaching_title() {
            imp.untold.borrow_mut().is_title_new = true;
        }
        if text != self.coaching() && system.is_none() {
            imp.untold.borrow_mut().coaching = Some(text.clone());
            imp.is_step_new.set(!text.is_empty());
        }
        self.suggest(spot);
        update!(
            self,
            following = system.is_some(),
            coached = !text.is_empty(),
            can_go_on = !onward.is_empty(),
            onward = onward,
            coaching_title = title,
            coaching = text
        );
    }
}
