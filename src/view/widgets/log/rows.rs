//! A list with only as many rows as fit on screen. `GtkListView` keeps 200 and goes over them all
//! for each new line, which takes longer than a frame may.
//!
//! Scrolled to a share of its length, the list shows the point at that share of its lines at that
//! share of its height. This is exact at both ends, and needs the height of no line that is out of view.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ops::Range;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::DirectionType;
use gtk::ScrollablePolicy::{self, Minimum};

use super::row::Row;
use crate::view::ViewExt;

/// In pixels, until a row has been measured.
const GUESSED_LINE_HEIGHT: i32 = 20;
const FEWEST_ROWS: i32 = 8;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LogRows)]
    pub struct LogRows {
        #[property(get, set, override_interface = gtk::Scrollable)]
        hadjustment: RefCell<Option<gtk::Adjustment>>,
        #[property(get, set, override_interface = gtk::Scrollable)]
        vadjustment: RefCell<Option<gtk::Adjustment>>,
        #[property(override_interface = gtk::Scrollable, get = |_| Minimum, set = |_, _: ScrollablePolicy| {})]
        hscroll_policy: PhantomData<ScrollablePolicy>,
        #[property(override_interface = gtk::Scrollable, get = |_| Minimum, set = |_, _: ScrollablePolicy| {})]
        vscroll_policy: PhantomData<ScrollablePolicy>,
        pub lines: RefCell<Option<gio::ListModel>>,
        /// In the order of their lines, which follow one another.
        pub rows: RefCell<Vec<Row>>,
        /// How far it is from the newest line, as a share of the way to the oldest.
        pub scrolled_back: Cell<f64>,
        pub least_line_height: Cell<Option<i32>>,
        pub usual_line_height: Cell<f64>,
        pub is_refill_due: Cell<bool>,
        pub is_laying_out: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LogRows {
        const NAME: &str = "ParlorLogRows";
        type Type = super::LogRows;
        type ParentType = gtk::Widget;
        type Interfaces = (gtk::Scrollable,);

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("log");
            class.set_accessible_role(gtk::AccessibleRole::List);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LogRows {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_overflow(gtk::Overflow::Hidden);
            self.obj().connect_vadjustment_notify(|list| {
                if let Some(scroll) = list.vadjustment() {
                    list.watch(&scroll, &["value"], super::LogRows::follow_scrollbar);
                }
            });
        }

        fn dispose(&self) {
            self.rows
                .take()
                .iter()
                .for_each(|row| row.widget.unparent());
        }
    }

    impl WidgetImpl for LogRows {
        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            self.is_laying_out.set(true);
            self.obj().lay_out(width, height);
            self.is_laying_out.set(false);
        }

        fn focus(&self, direction: DirectionType) -> bool {
            self.obj().move_focus(direction).unwrap_or(false)
        }
    }

    impl ScrollableImpl for LogRows {}
}

glib::wrapper! {
    pub struct LogRows(ObjectSubclass<imp::LogRows>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Scrollable;
}

impl LogRows {
    pub fn show_newest(&self, lines: &gio::ListModel, first_changed: u32) {
        let imp = self.imp();
        imp.lines.replace(Some(lines.clone()));
        for row in imp.rows.borrow_mut().iter_mut() {
            row.position.take_if(|position| *position >= first_changed);
        }
        imp.scrolled_back.set(0.0);
        self.refill_soon();
    }

    fn follow_scrollbar(&self, scroll: &gtk::Adjustment) {
        let reach = scroll.upper() - scroll.page_size();
        if !self.imp().is_laying_out.get() && reach > 0.0 {
            self.imp().scrolled_back.set(1.0 - scroll.value() / reach);
            self.refill();
        }
    }

    fn count(&self) -> u32 {
        let lines = self.imp().lines.borrow();
        lines.as_ref().map_or(0, ListModelExt::n_items)
    }

    fn share(&self) -> f64 {
        1.0 - self.imp().scrolled_back.get()
    }

    /// The lines that would fill the height even if none of them wrapped.
    fn wanted(&self) -> Range<u32> {
        let line_height = self.imp().least_line_height.get();
        let fitting = self.height() / line_height.unwrap_or(GUESSED_LINE_HEIGHT);
        let (count, filling) = (self.count(), (fitting + 1).max(FEWEST_ROWS) as u32);
        let first = (self.share() * f64::from(count.saturating_sub(filling))) as u32;
        // One more, since the first may be almost out of view.
        let end = count.min(first + filling + 1);
        end.saturating_sub(filling + 1)..end
    }

    /// Once for many new lines, and never in the middle of a layout.
    fn refill_soon(&self) {
        if !self.imp().is_refill_due.replace(true) {
            self.soon(Self::refill);
        }
    }

    fn refill(&self) {
        let (imp, wanted) = (self.imp(), self.wanted());
        imp.is_refill_due.set(false);
        let is_wanted = |row: &Row| row.position.is_some_and(|at| wanted.contains(&at));
        let (kept, mut spare): (Vec<_>, Vec<_>) = imp.rows.take().into_iter().partition(is_wanted);
        let loses_focus = spare.iter().any(|row| row.widget.is_focus());
        let (mut kept, mut rows) = (kept.into_iter().peekable(), Vec::<Row>::new());
        for position in wanted {
            let row = kept.next_if(|row| row.position == Some(position));
            let row = row.or_else(|| {
                let line = imp.lines.borrow().as_ref()?.item(position).and_downcast()?;
                let mut row = spare.pop().unwrap_or_else(Row::new);
                row.fill(position, &line);
                row.widget
                    .insert_after(self, rows.last().map(|row| &row.widget));
                Some(row)
            });
            rows.extend(row);
        }
        let in_view = (self.share() * rows.len().saturating_sub(1) as f64).round() as usize;
        if let Some(row) = rows.get(in_view).filter(|_| loses_focus) {
            row.widget.grab_focus();
        }
        spare.iter().for_each(|row| row.widget.unparent());
        imp.rows.replace(rows);
        self.queue_allocate();
    }

    fn lay_out(&self, width: i32, height: i32) {
        let (imp, page) = (self.imp(), f64::from(height));
        let rows = imp.rows.borrow();
        let sizes: Vec<_> = rows.iter().map(|row| row.size_at(width)).collect();
        let heights: Vec<_> = sizes.iter().map(|size| f64::from(size.1)).collect();
        let (total, count) = (heights.iter().sum::<f64>(), f64::from(self.count()));
        let first = rows.first().and_then(|row| row.position).unwrap_or(0);

        let (hidden_above, length) = if rows.len() as f64 >= count {
            (self.share() * (total - page).max(0.0), total)
        } else {
            // The scrollbar would jump under the pointer if its length changed while it is in use.
            if imp.scrolled_back.get() == 0.0 {
                imp.usual_line_height.set(total / rows.len().max(1) as f64);
            }
            let anchor = height_of(&heights, self.share() * count - f64::from(first));
            (
                anchor - self.share() * page,
                count * imp.usual_line_height.get(),
            )
        };
        let mut top = -hidden_above.round() as i32;
        for (row, (width, height)) in rows.iter().zip(&sizes) {
            row.widget
                .size_allocate(&gtk::Allocation::new(0, top, *width, *height), -1);
            top += height;
        }
        if let Some(scroll) = self.vadjustment() {
            let length = length.max(page);
            let value = self.share() * (length - page);
            scroll.configure(value, 0.0, length, page * 0.1, page * 0.9, page);
        }

        let measured = sizes.iter().map(|size| size.1.max(1));
        imp.least_line_height
            .update(|least| measured.chain(least).min());
        if self.wanted() != (first..first + rows.len() as u32) {
            self.refill_soon();
        }
    }

    /// Tab stops here once, and the arrow keys go from line to line.
    fn move_focus(&self, direction: DirectionType) -> Option<bool> {
        let last = self.count().checked_sub(1)?;
        let focused = self.focus_child().and_then(|widget| {
            let rows = self.imp().rows.borrow();
            rows.iter().find(|row| row.widget == widget)?.position
        });
        let next = match (focused, direction) {
            (None, _) => (self.share() * f64::from(last)).round() as u32,
            (Some(position), DirectionType::Up) => position.checked_sub(1)?,
            (Some(position), DirectionType::Down) if position < last => position + 1,
            _ => return None,
        };
        let share = f64::from(next) / f64::from(last.max(1));
        self.imp().scrolled_back.set(1.0 - share);
        self.refill();
        let rows = self.imp().rows.borrow();
        let row = rows.iter().find(|row| row.position == Some(next))?;
        Some(row.widget.grab_focus())
    }
}

/// The height of so many of the rows, the last of them in part.
fn height_of(heights: &[f64], rows: f64) -> f64 {
    let part = |(index, height): (usize, &f64)| height * (rows - index as f64).clamp(0.0, 1.0);
    heights.iter().enumerate().map(part).sum()
}
