//! A controller's life on disk: resuming, saving and replacing its game.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Game, Listeners, Position, Record, Session};
use crate::storage::history::Shelf;
use crate::storage::{Autosave, Recovery};
use crate::ui::dialogs::alert;
use crate::ui::presenter::Presenter;
use crate::ui::{Context, GameModel, Heading, PageState};

impl<C: Controls> GameController<C> {
    pub fn resume(context: &Rc<Context>, heading: Heading) -> Rc<Self> {
        let shelf = match heading.is_daily {
            true => Shelf::Today,
            false => Shelf::Main,
        };
        let (autosave, record, recovery) =
            Autosave::open(&context.data_folder, heading.mode, shelf, context.catalog);
        let controller = Self::new(context, heading, Some(autosave));
        controller.seat(record.and_then(<dyn AnyRecord>::downcast));
        if controller.record().is_some() || matches!(recovery, Some(Recovery::Damaged { .. })) {
            controller.save();
        }
        if let Some(recovery) = recovery {
            controller.tell_of(&recovery);
        }
        controller
    }

    pub(super) fn new(
        context: &Rc<Context>,
        heading: Heading,
        autosave: Option<Autosave>,
    ) -> Rc<Self> {
        let mut listeners = Listeners::default();
        if context.verbose && !heading.is_trial {
            listeners.add(log_to_console::<C::Game>);
        }
        let page_state = PageState::new(true);
        page_state.set_in_trial(heading.is_trial);
        let model = C::Model::new(&page_state);
        Rc::new_cyclic(|this| Self {
            controls: C::default(),
            presenter: Presenter::new(&model, &page_state),
            listeners,
            heading,
            model,
            page_state,
            context: context.clone(),
            this: this.clone(),
            session: Default::default(),
            autosave: autosave.map(RefCell::new),
            page: Default::default(),
            trials: Default::default(),
            par: Default::default(),
            seat_watch: Default::default(),
            revision: Default::default(),
            timer: Default::default(),
            thinker: Default::default(),
            is_shown: Default::default(),
            is_skipping: Default::default(),
        })
    }

    pub(super) fn with_autosave<T>(&self, act: impl FnOnce(&mut Autosave) -> T) -> Option<T> {
        Some(act(&mut self.autosave.as_ref()?.borrow_mut()))
    }

    /// Moves the present game to the history, and goes on with this one or with none.
    pub fn replace(&self, record: Option<Record<C::Game>>) {
        if let Some(old) = self.record() {
            // A game that the new one only continues would be counted twice in the history.
            // But a copy that goes on from an unaided game must not cost that game its record.
            let is_continued = |new: &Record<C::Game>| {
                new.marks().is_unaided() == old.marks().is_unaided()
                    && (new as &dyn AnyRecord).continues(&*old)
            };
            self.with_autosave(|autosave| match record.as_ref().is_some_and(is_continued) {
                true => autosave.rewind(),
                false => autosave.retire(&*old),
            });
        }
        self.seat(record);
        self.save();
        self.show_whole_state(|record| Position::newly_opened(record));
        self.advance();
    }

    pub fn save(&self) {
        let save = |autosave: &mut Autosave| {
            autosave.save(self.record().as_deref().map(|record| record as _))
        };
        let Some(result) = self.with_autosave(save) else {
            return;
        };
        self.context
            .note_saving(self.heading.mode, result.and(C::save_own_data(self)));
        if let Some(news) = self.with_autosave(Autosave::take_news).flatten() {
            self.tell_of(&news);
        }
    }

    fn tell_of(&self, recovery: &Recovery) {
        let (heading, body) = recovery.message(&self.heading.full_title());
        alert::tell(&self.context.window, &heading, &body);
    }

    pub(super) fn seat(&self, record: Option<Record<C::Game>>) {
        self.session.replace(record.map(Session::new));
    }
}

fn log_to_console<G: Game>(events: &[G::Event]) {
    use std::io::Write;
    for event in events {
        // A closed console is no reason to stop the game.
        let _ = writeln!(std::io::stdout(), "{}: {event:?}", G::KEY);
    }
}
