//! What a page can learn from the history.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Catalog, Lines, Record, load, read_header};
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
        let (autosave, this) = (self.autosave.borrow(), self.this.clone());
        let (in_play, unsaved) = ([autosave.path().to_owned()], autosave.backlog().to_vec());
        worker.run(
            move |canceled| {
                let saved = history::list(&folder, &in_play)
                    .into_iter()
                    .take_while(|_| !canceled.load(Ordering::Relaxed))
                    .filter(|game| mode_of(&game.path, catalog) == Some(C::MODE))
                    .filter_map(|game| history::read(&game.path, catalog));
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

/// Only the header is read, as the games of other modes may be very long.
fn mode_of(path: &Path, catalog: Catalog) -> Option<&'static str> {
    let mut lines = Lines::new(BufReader::new(File::open(path).ok()?));
    Some(read_header(&mut lines, catalog).ok()?.mode())
}
