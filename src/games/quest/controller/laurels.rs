//! Keeps the model's companies, perils and best scores in step with the history.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::Controller;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::quest::rules::{Laurels, Quest};
use crate::ui::Worker;

#[derive(Default)]
pub struct History {
    reader: Worker,
    /// `None` until the history has been read.
    past: Cell<Option<Laurels>>,
    /// The game number of the latest record seen, and whether it was over.
    seen: Cell<Option<(u32, bool)>>,
}

/// Past quests may be deleted while another page is on show.
pub fn read_whenever_shown(controller: &Rc<Controller>) {
    let weak = Rc::downgrade(controller);
    controller.view().connect_map(move |_| {
        if let Some(controller) = weak.upgrade() {
            read(&controller);
        }
    });
}

/// Reads the history again if a quest may have moved there.
pub fn follow(controller: &Controller) {
    let present = controller
        .record()
        .map(|record| (record.seed(), record.game().is_over()));
    let has_changed = controller.controls.history.seen.replace(present) != present;
    // One finished quest can replace another of the same number, when it is opened from a file.
    if has_changed || controller.is(Game::is_over) {
        read(controller);
    }
    show(controller);
}

fn read(controller: &Controller) {
    if !controller.is_ordinary() {
        return;
    }
    let reader = &controller.controls.history.reader;
    let earned = |record: &Record<Quest>| Laurels::of(record.game(), record.marks());
    controller.read_past_games(reader, earned, |controller, all| {
        let past = all.into_iter().fold(Laurels::default(), Laurels::with);
        controller.controls.history.past.set(Some(past));
        show(controller);
    });
}

fn show(controller: &Controller) {
    if let Some(past) = controller.controls.history.past.get() {
        let record = controller.record();
        controller.model.show_laurels(past, record.as_deref());
    }
}
