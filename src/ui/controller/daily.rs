//! How the page of one of Today's games differs from the ordinary one.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Described, Game, Marks, Record, against_par};
use crate::ui::{Part, Request, Worker};

/// The coach's game with the dice or the board of the one on the table.
pub(super) struct Par<G: Game> {
    worker: Worker,
    /// The number and setup of the game for which it is known, or is being worked out.
    origin: RefCell<Option<(u32, String)>>,
    record: RefCell<Option<Record<G>>>,
}

impl<G: Game> Default for Par<G> {
    fn default() -> Self {
        Self {
            worker: Worker::default(),
            origin: RefCell::default(),
            record: RefCell::default(),
        }
    }
}

impl<C: Controls> GameController<C> {
    /// Whether this is the page of one of Today's games.
    pub fn is_daily(&self) -> bool {
        self.heading.is_daily
    }

    pub(super) fn is_first_try(&self) -> bool {
        self.record()
            .is_some_and(|record| record.marks().is_first_try())
    }

    /// A second try would give the dice away, so it has to wait until the try that counts is over.
    pub(super) fn may_play_again(&self) -> bool {
        self.record()
            .is_some_and(|record| record.is_over() || !record.marks().is_first_try())
    }

    /// A new game on this page is the same game again.
    pub(super) fn play_again_uncounted(self: &Rc<Self>) {
        self.confirm_replacing(&tr!("Try This Day Again?"), &tr!("_Start"), |controller| {
            let again = controller.record().map(|record| record.restarted());
            if let Some(mut again) = again {
                again.set_marks(Marks::default().as_uncounted());
                controller.replace(Some(again));
            }
        });
    }

    /// Shows par. It is worked out only while the page is on show.
    pub(super) fn follow_par(&self) {
        let Some(record) = self
            .record()
            .filter(|_| self.is_daily())
            .map(|record| record.restarted())
        else {
            return;
        };
        let origin = Some((record.seed(), record.header_json()["setup"].to_string()));
        if !self.is_shown.get() && self.par.record.borrow().is_none() {
            self.par.worker.cancel();
            self.par.origin.take();
        } else if self.par.origin.replace(origin.clone()) != origin {
            self.par.record.take();
            let this = self.this.clone();
            self.par.worker.run(
                move |canceled| record.par(canceled),
                move |par| {
                    if let Some(controller) = this.upgrade() {
                        controller.par.record.replace(par.ok().flatten());
                        controller.show_par();
                        controller.refresh();
                    }
                },
            );
        }
        self.show_par();
    }

    fn show_par(&self) {
        let Some(par) = self
            .par
            .record
            .borrow()
            .as_ref()
            .map(|par| par.game().clone())
        else {
            return self.page_state.set_par(tr!("Par is being worked out…"));
        };
        let score = |game: &C::Game| Some(game.scores().first()?.value);
        // An ending that is still being shown must not be given away.
        let own = self.game().filter(|_| !self.page_state.busy());
        let verdict = own.as_ref().and_then(score).zip(score(&par));
        let mut parts = vec![tr!("Par: {result}", result = par.standing())];
        parts.extend(verdict.map(|(own, par)| against_par(own, par)));
        let text = parts.join(" · ");
        if verdict.is_some() && text != self.page_state.par() {
            self.page_state.announce_as(Part::Outcome, &text);
        }
        self.page_state.set_par(text);
    }

    pub(super) fn can_watch_par(&self) -> bool {
        self.par.record.borrow().is_some()
    }

    pub(super) fn watch_par(self: &Rc<Self>) {
        let par = self.par.record.borrow().clone();
        if let Some(par) = par {
            self.context
                .window
                .request(Request::WatchPar(Box::new(par)));
        }
    }
}
