use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::arrangement::{self, Arrangement};
use super::paint::Format;
use super::sheet::SheetView;
use crate::ui::paint::Rect;
use crate::ui::{BoundView, ViewExt};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SheetLayout {
        pub sheets: RefCell<Vec<SheetView>>,
        /// The only sheet on show, and its format.
        pub single: Cell<Option<(usize, Format)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetLayout {
        const NAME: &str = "ParlorSheetLayout";
        type Type = super::SheetLayout;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for SheetLayout {
        fn dispose(&self) {
            self.obj().set_sheets(Vec::new());
        }
    }

    impl WidgetImpl for SheetLayout {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        /// It asks for just the height that one sheet of this width needs.
        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let format = self.single.get().map_or(Format::Wide, |(_, format)| format);
            let natural = match orientation {
                gtk::Orientation::Horizontal => format.whole().width,
                _ if width < 0 => format.whole().height,
                _ => f64::from(width) / format.ratio(),
            };
            (0, natural.ceil() as i32, -1, -1)
        }

        fn size_allocate(&self, _: i32, _: i32, _: i32) {
            let (table, sheets) = (self.obj(), self.sheets.borrow().clone());
            let places = table.arrangement();
            for (sheet, (_, place)) in sheets
                .iter()
                .zip(&places)
                .filter(|(sheet, _)| sheet.should_layout())
            {
                let [x, y, width, height] =
                    [place.x, place.y, place.width, place.height].map(|side| side.round() as i32);
                sheet.measure(gtk::Orientation::Vertical, width);
                sheet.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
            }
            // A new format moves a sheet's pieces, which must not happen in the middle of a layout.
            if sheets
                .iter()
                .zip(&places)
                .any(|(sheet, (format, _))| sheet.format() != *format)
            {
                table.soon(super::SheetLayout::set_formats);
            }
        }
    }
}

glib::wrapper! {
    /// Lays out sheets so that they fill it, or shows one of them.
    pub struct SheetLayout(ObjectSubclass<imp::SheetLayout>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SheetLayout {
    pub fn sheets(&self) -> Vec<SheetView> {
        self.imp().sheets.borrow().clone()
    }

    pub fn set_sheets(&self, sheets: Vec<SheetView>) {
        for old in self.imp().sheets.replace(sheets) {
            old.unparent();
        }
        for sheet in self.sheets() {
            sheet.set_parent(self);
        }
    }

    /// Shows only the sheet of one seat, in this format, or else all of them.
    pub fn show_single(&self, single: Option<(usize, Format)>) {
        self.imp().single.set(single);
        for (seat, sheet) in self.sheets().iter().enumerate() {
            sheet.set_visible(single.is_none_or(|(shown, _)| shown == seat));
        }
        self.set_formats();
        self.queue_resize();
    }

    fn set_formats(&self) {
        for (sheet, (format, _)) in self.sheets().iter().zip(self.arrangement()) {
            sheet.set_format(format);
        }
    }

    fn arrangement(&self) -> Arrangement {
        let sheets = self.sheets();
        let table = Rect::new(
            0.0,
            0.0,
            self.width().max(1).into(),
            self.height().max(1).into(),
        );
        if let Some((_, format)) = self.imp().single.get() {
            return vec![(format, table.fit(format.ratio(), 1.0)); sheets.len()];
        }
        let mut people = (0..sheets.len()).filter(|seat| sheets[*seat].model().level().is_none());
        let featured = people.next().filter(|_| people.next().is_none());
        arrangement::best(sheets.len(), featured, table)
    }
}
