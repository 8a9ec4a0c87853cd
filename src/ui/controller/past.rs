//! What a page can learn from the history.

use std::rc::Rc;
use std::sync::atomic::Ordering;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Record, load};
use crate::storage::history;
use crate::ui::Worker;

impl<C: Controls> GameController<C> {
    /// Reads this mode's past games on the worker, without the one in play, and passes on what
    /// `digest` makes of each.
    pub fn read_past_games<T: Send + 'static>(
        &self,
        worker: &Worker,
        digest: fn(&Record<C::Game>) -> T,
        done: impl FnOnce(&Rc<Self>, Vec<T>) + 'static,
    ) {
        let (folder, catalog) = (self.context.data_folder.clone(), self.context.catalog);
        let this = self.this.clone();
        let Some((in_play, unsaved)) =
            self.with_autosave(|autosave| ([autosave.path().to_owned()], autosave.backlog()))
        else {
            return;
        };
        worker.run(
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
                records.map(|record| digest(&record)).collect::<Vec<_>>()
            },
            move |answer| {
                let Some(controller) = this.upgrade() else {
                    return;
                };
                match answer {
                    Ok(digests) => done(&controller, digests),
                    Err(failure) => controller.page_state.refuse(failure.to_string()),
                }
            },
        );
    }
}
