//! A table's life on disk: resuming, saving and replacing its game.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Controls, Table};
use crate::controller::Context;
use crate::controller::games::AnyTable;
use crate::controller::presenter::Presenter;
use crate::model::{Mirror, Stage};
use crate::rules::Game;
use crate::store::{AnyRecord, Record, Recovery, Session, Slot};
use crate::view::dialogs::alert;
use crate::words::{self, Described};

impl<C: Controls> Table<C> {
    pub(in crate::controller) fn resume(context: &Rc<Context>) -> Rc<Self> {
        let (slot, record, recovery) = Slot::open(&context.home, C::Game::ID);
        let stage = Stage::new(true);
        let model = C::Model::new(&stage);
        let table = Rc::new_cyclic(|this| Self {
            controls: C::default(),
            presenter: Rc::new(Presenter::new(&model, &stage)),
            model,
            stage,
            context: context.clone(),
            this: this.clone(),
            session: Default::default(),
            slot: slot.into(),
            page: Default::default(),
            actions: Default::default(),
            undo_sizes: Default::default(),
            redo_sizes: Default::default(),
            timer: Default::default(),
            thinker: Default::default(),
            is_shown: Default::default(),
            is_skipping: Default::default(),
        });
        table.seat(record.and_then(<dyn AnyRecord>::downcast));
        if table.record().is_some() || matches!(recovery, Some(Recovery::Damaged { .. })) {
            table.save();
        }
        if let Some(recovery) = recovery {
            let (heading, body) = words::store::recovery(&recovery, &words::title(C::Game::ID));
            alert::tell(&context.window, &heading, &body);
        }
        table
    }

    /// Moves the present game to the history, and goes on with this one or with none.
    pub fn replace(&self, record: Option<Record<C::Game>>) {
        if let Some(old) = self.record() {
            // A game that the new one only continues would be counted twice in the history.
            let is_continued = |new: &Record<C::Game>| {
                new.seed() == old.seed() && new.to_bytes().starts_with(&old.to_bytes())
            };
            match record.as_ref().is_some_and(is_continued) {
                true => self.slot.borrow_mut().rewind(),
                false => self.slot.borrow_mut().retire(&*old),
            }
        }
        self.seat(record);
        self.save();
        self.show_whole_state();
        self.advance();
    }

    pub fn save(&self) {
        self.write(self.record().as_deref());
    }

    fn write(&self, record: Option<&Record<C::Game>>) {
        let result = self
            .slot
            .borrow_mut()
            .save(record.map(|record| record as _));
        self.context
            .note_saving(C::Game::ID, result.and(C::save_own_data(self)));
    }

    fn seat(&self, record: Option<Record<C::Game>>) {
        let session = record.map(|record| {
            let mut session = Session::new(record);
            let presenter = self.presenter.clone();
            // Saving listens first, so that nobody hears of a move that a crash could still lose.
            let this = self.this.clone();
            session
                .listen(move |_, record| _ = this.upgrade().map(|table| table.write(Some(record))));
            session.listen(move |events, record| presenter.enqueue(events, record.game()));
            if self.context.verbose {
                session.listen(|events, _| log_to_console::<C::Game>(events));
            }
            session
        });
        self.session.replace(session);
        self.undo_sizes.take();
        self.redo_sizes.take();
    }
}

fn log_to_console<G: Game>(events: &[G::Event]) {
    use std::io::Write;
    for event in events {
        // A closed console is no reason to stop the game.
        let _ = writeln!(std::io::stdout(), "{}: {event:?}", G::ID.key());
    }
}

impl<C: Controls> AnyTable for Table<C> {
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

    fn path(&self) -> PathBuf {
        self.slot.borrow().path().to_owned()
    }

    fn continue_with(&self, record: Box<dyn AnyRecord>) {
        self.replace(record.downcast());
    }

    fn discard(self: Rc<Self>) {
        self.seat(None);
        self.replace(None);
        if self.page.get().is_some() {
            C::start_by_itself(&self);
        }
    }

    fn catch_up(&self) {
        self.save();
    }

    #[cfg(test)]
    fn as_any(self: Rc<Self>) -> Rc<dyn std::any::Any> {
        self
    }
}
