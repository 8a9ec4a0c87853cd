use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gio::prelude::*;

use super::line::LogLine;
use super::lines::LogLines;

/// An entry of a log.
pub trait LogEntry: 'static {
    /// Its line, as the `number`th, from 1.
    fn line(&self, number: usize) -> LogLine;
}

pub struct Log<T> {
    entries: Rc<RefCell<Vec<T>>>,
    lines: LogLines,
}

impl<T: LogEntry> Default for Log<T> {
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

    /// The entries on show.
    pub fn entries(&self) -> Ref<'_, [T]> {
        Ref::map(self.entries.borrow(), |all| &all[..self.len()])
    }

    pub(super) fn len(&self) -> usize {
        self.lines.n_items() as usize
    }

    /// Shows the first `count` entries. The later ones are kept, for stepping forward again.
    pub(super) fn show_first(&self, count: usize) {
        let (shown, count) = (self.len() as u32, count as u32);
        self.lines
            .splice_end(shown.saturating_sub(count), count.saturating_sub(shown));
    }

    /// Keeps the entry at this index without showing it, unless it is there already.
    pub(super) fn keep(&self, index: usize, entry: T) {
        let mut entries = self.entries.borrow_mut();
        if index == entries.len() {
            entries.push(entry);
        }
    }

    pub(super) fn forget_hidden(&self) {
        self.entries.borrow_mut().truncate(self.len());
    }

    pub fn push(&self, entry: T) {
        self.forget_hidden();
        self.entries.borrow_mut().push(entry);
        self.lines.splice_end(0, 1);
    }

    pub fn reset(&self, entries: Vec<T>) {
        let added = entries.len();
        let removed = self.len();
        self.entries.replace(entries);
        self.lines.splice_end(removed as u32, added as u32);
    }
}
