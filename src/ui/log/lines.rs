use std::cell::{Cell, OnceCell};

use gio::prelude::*;
use gio::subclass::prelude::*;

use super::LogLine;

type Source = Box<dyn Fn(usize) -> Option<LogLine>>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LogLines {
        pub count: Cell<u32>,
        pub source: OnceCell<Source>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LogLines {
        const NAME: &str = "ParlorLogLines";
        type Type = super::LogLines;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for LogLines {}

    impl ListModelImpl for LogLines {
        fn item_type(&self) -> glib::Type {
            LogLine::static_type()
        }

        fn n_items(&self) -> u32 {
            self.count.get()
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            let source = self.source.get().filter(|_| position < self.count.get())?;
            source(position as usize).map(Cast::upcast)
        }
    }
}

glib::wrapper! {
    /// A list model that makes each line when it is asked for.
    pub struct LogLines(ObjectSubclass<imp::LogLines>) @implements gio::ListModel;
}

impl LogLines {
    pub fn new(source: impl Fn(usize) -> Option<LogLine> + 'static) -> Self {
        let lines: Self = glib::Object::new();
        let _ = lines.imp().source.set(Box::new(source));
        lines
    }

    pub fn splice_end(&self, removed: u32, added: u32) {
        let kept = self.imp().count.get() - removed;
        self.imp().count.set(kept + added);
        self.items_changed(kept, removed, added);
    }
}
