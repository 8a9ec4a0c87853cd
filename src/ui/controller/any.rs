use std::path::PathBuf;
use std::rc::Rc;
use std::time::SystemTime;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Described, Exercises};

/// The controller of any mode, as the app sees it. The defaults suit a mode that has no records.
pub trait AnyController: std::any::Any {
    fn page(self: Rc<Self>) -> adw::NavigationPage;

    /// Where the game stands, once it has a move.
    fn standing(&self) -> Option<String> {
        None
    }

    fn copy_of_record(&self) -> Option<Box<dyn AnyRecord>> {
        None
    }

    /// The records of replaced games that could not be saved yet.
    fn unsaved_records(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    fn path(&self) -> Option<PathBuf> {
        None
    }

    /// Replaces the game with a record of the same mode.
    fn continue_with(&self, _record: Box<dyn AnyRecord>) {}

    /// Like `continue_with`, for a past game that leaves the history: from this file, or else from
    /// among the unsaved records.
    fn take_up(&self, _record: Box<dyn AnyRecord>, _file: Option<PathBuf>) {}

    /// Like `continue_with`, for a game from a backup.
    fn restore_game(&self, _record: Box<dyn AnyRecord>, _last_played: SystemTime) {}

    /// See `Controls::OWN_FILE`.
    fn own_file(&self) -> Option<&'static str> {
        None
    }

    /// See `Controls::restore_own_data`.
    fn restore_own_data(self: Rc<Self>, _bytes: &[u8]) -> Option<String> {
        None
    }

    /// Makes a try at one of Today's games stop counting.
    fn mark_as_uncounted(&self) {}

    /// Begins to try these mistakes again, on the page for trials.
    fn learn(&self, _games: Vec<Exercises>) {}

    /// Drops the game without keeping it in the history.
    fn discard(self: Rc<Self>) {}

    /// Saves whatever is not on disk as it should be.
    fn catch_up(&self) {}
}

impl<C: Controls> AnyController for GameController<C> {
    fn page(self: Rc<Self>) -> adw::NavigationPage {
        self.build_page()
    }

    fn standing(&self) -> Option<String> {
        let record = self.record().filter(|record| record.is_played())?;
        Some(record.game().standing())
    }

    fn copy_of_record(&self) -> Option<Box<dyn AnyRecord>> {
        Some(Box::new(self.record()?.clone()))
    }

    fn unsaved_records(&self) -> Vec<Vec<u8>> {
        self.with_autosave(|autosave| autosave.backlog())
            .unwrap_or_default()
    }

    fn path(&self) -> Option<PathBuf> {
        self.with_autosave(|autosave| autosave.path().to_owned())
    }

    fn continue_with(&self, record: Box<dyn AnyRecord>) {
        self.replace(record.downcast());
    }

    fn take_up(&self, record: Box<dyn AnyRecord>, file: Option<PathBuf>) {
        self.with_autosave(|autosave| autosave.take_from_history(&*record, file));
        self.continue_with(record);
    }

    fn restore_game(&self, record: Box<dyn AnyRecord>, last_played: SystemTime) {
        self.continue_with(record);
        self.with_autosave(|autosave| autosave.backdate(last_played));
    }

    fn own_file(&self) -> Option<&'static str> {
        C::OWN_FILE
    }

    fn restore_own_data(self: Rc<Self>, bytes: &[u8]) -> Option<String> {
        C::restore_own_data(&self, bytes)
    }

    fn mark_as_uncounted(&self) {
        if let Some(session) = self.session.borrow_mut().as_mut() {
            let marks = session.record().marks();
            session.record_mut().set_marks(marks.as_uncounted());
        }
        self.save();
        self.page_state.set_uncounted(true);
        self.refresh();
    }

    fn learn(&self, games: Vec<Exercises>) {
        self.begin_trials(games);
    }

    fn discard(self: Rc<Self>) {
        self.seat(None);
        self.replace(None);
        self.start_if_empty();
    }

    fn catch_up(&self) {
        self.save();
    }
}
