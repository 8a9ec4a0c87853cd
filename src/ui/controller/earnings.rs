//! What a mode's games have earned the player, such as rivals and bests. It is stored nowhere, but
//! added up from the history.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use adw::prelude::*;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Record, load};
use crate::storage::history;
use crate::ui::Worker;

pub trait EarningControls: Controls {
    /// What one game has earned.
    type Share: Copy + Default + Send;
    type Total: Copy + Default + Send;

    fn earnings(&self) -> &Earnings<Self>;
    fn share_of(record: &Record<Self::Game>) -> Self::Share;
    fn add(total: Self::Total, share: Self::Share) -> Self::Total;
    /// `past` leaves out the game in play.
    fn show_earnings(controller: &Rc<GameController<Self>>, past: Self::Total);
}

pub struct Earnings<C: EarningControls> {
    reader: Worker,
    /// `None` until the history has been read.
    past: Cell<Option<C::Total>>,
    /// The share of the game in play, as far as it has been shown.
    present: Cell<C::Share>,
    /// That game's number, and whether it was over.
    seen: Cell<Option<(u32, bool)>>,
}

impl<C: EarningControls> Default for Earnings<C> {
    fn default() -> Self {
        Self {
            reader: Worker::default(),
            past: Cell::default(),
            present: Cell::default(),
            seen: Cell::default(),
        }
    }
}

impl<C: EarningControls> GameController<C> {
    /// With the game in play.
    pub fn earned(&self) -> C::Total {
        let earnings = self.controls.earnings();
        C::add(
            earnings.past.get().unwrap_or_default(),
            earnings.present.get(),
        )
    }

    /// For `Controls::page_built`. Past games may be deleted while another page is on show.
    pub fn read_earnings_whenever_shown(&self) {
        let this = self.this.clone();
        self.view().connect_map(move |_| {
            if let Some(controller) = this.upgrade() {
                controller.read_earnings();
            }
        });
    }

    /// For `Controls::settled`. It reads the history again if a game may have moved there.
    pub fn follow_earnings(self: &Rc<Self>) {
        let earnings = self.controls.earnings();
        let now = self
            .record()
            .map(|record| (record.seed(), record.is_over()));
        let share = self.record().map(|record| C::share_of(&record));
        let (before, last_share) = (
            earnings.seen.replace(now),
            earnings.present.replace(share.unwrap_or_default()),
        );
        if before != now && before.is_some_and(|(_, was_over)| was_over) {
            // That game counts while the history is being read.
            earnings
                .past
                .update(|past| past.map(|past| C::add(past, last_share)));
        }
        // One finished game can replace another of the same number, when it is opened from a file.
        if before != now || now.is_some_and(|(_, is_over)| is_over) {
            self.read_earnings();
        }
        if let Some(past) = earnings.past.get() {
            C::show_earnings(self, past);
        }
    }

    pub fn read_earnings(&self) {
        if !self.is_ordinary() {
            return;
        }
        let (folder, catalog) = (self.context.data_folder.clone(), self.context.catalog);
        let this = self.this.clone();
        let Some((in_play, unsaved)) =
            self.with_autosave(|autosave| ([autosave.path().to_owned()], autosave.backlog()))
        else {
            return;
        };
        self.controls.earnings().reader.run(
            move |canceled| {
                let saved = history::list(&folder, &in_play)
                    .into_iter()
                    .take_while(|_| !canceled.load(Ordering::Relaxed))
                    .filter(|game| {
                        history::header(&game.path, catalog)
                            .is_some_and(|game| game.mode() == C::MODE)
                    })
                    .filter_map(|game| Some(history::read(&game.path, catalog).ok()?.record));
                let unsaved = unsaved
                    .iter()
                    .filter_map(|bytes| Some(load(&bytes[..], catalog).ok()?.record));
                let records = saved
                    .chain(unsaved)
                    .filter_map(<dyn AnyRecord>::downcast::<C::Game>);
                records
                    .map(|record| C::share_of(&record))
                    .fold(C::Total::default(), C::add)
            },
            move |answer| {
                let Some(controller) = this.upgrade() else {
                    return;
                };
                match answer {
                    Ok(past) => {
                        controller.controls.earnings().past.set(Some(past));
                        C::show_earnings(&controller, past);
                    }
                    Err(failure) => controller.page_state.refuse(failure.to_string()),
                }
            },
        );
    }
}
