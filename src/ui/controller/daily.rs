//! How the page of one of Today's games differs from the ordinary one.

use std::rc::Rc;

use super::{Controls, GameController};
use crate::engine::{AnyRecord, Marks, Record};

impl<C: Controls> GameController<C> {
    /// Whether this is the page of one of Today's games.
    pub fn is_daily(&self) -> bool {
        self.heading.is_daily
    }

    pub(super) fn is_first_try(&self) -> bool {
        self.record()
            .is_some_and(|record| record.marks().is_first_try())
    }

    /// Practice would give the dice away, so it has to wait until the try that counts is over.
    pub(super) fn may_practice(&self) -> bool {
        self.real_record()
            .is_some_and(|record| record.is_over() || !record.marks().is_first_try())
    }

    /// A new game on this page is the same game again.
    pub(super) fn practice_again(self: &Rc<Self>) {
        self.confirm_replacing(&tr!("Try This Day Again?"), &tr!("_Start"), |controller| {
            let again = controller
                .real_record()
                .and_then(|record| Record::new(record.seed(), record.setup().clone()).ok());
            if let Some(mut again) = again {
                again.set_marks(Marks::default().as_practice());
                controller.replace(Some(again));
            }
        });
    }
}
