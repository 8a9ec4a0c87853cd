//! A log of any length, whose lines are put into words only when they scroll into view.

mod line;
mod lines;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gio::prelude::*;

pub use line::{LogLine, Tone};
use lines::LogLines;

/// An entry of a log.
pub trait Entry: 'static {
    /// Its line, as the `number`th, from 1.
    fn line(&self, number: usize) -> LogLine;
}

pub struct Log<T> {
    entries: Rc<RefCell<Vec<T>>>,
    lines: LogLines,
}

impl<T: Entry> Default for Log<T> {
    fn default() -> Self {
        let entries = Rc::new(RefCell::new(Vec::<T>::new()));
        let source = entries.clone();
        let line = move |index| {
            source
                .borrow()
                .get(index)
                .map(|entry: &T| entry.line(index + 1))
        };
        Self {
            lines: LogLines::new(line),
            entries,
        }
    }
}

impl<T> Log<T> {
    /// The lines, as a list of [`LogLine`].
    pub fn lines(&self) -> gio::ListModel {
        self.lines.clone().upcast()
    }

    pub fn entries(&self) -> Ref<'_, Vec<T>> {
        self.entries.borrow()
    }

    pub fn push(&self, entry: T) {
        self.entries.borrow_mut().push(entry);
        self.lines.splice_end(0, 1);
    }

    pub fn reset(&self, entries: Vec<T>) {
        let added = entries.len();
        let removed = self.entries.replace(entries).len();
        self.lines.splice_end(removed as u32, added as u32);
    }
}
