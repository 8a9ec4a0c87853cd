//! The people who play, as the window knows them.

use std::cell::{Cell, Ref, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::signals;
use crate::storage::people::People;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct PeopleModel {
        pub(super) people: RefCell<People>,
        pub(super) table_changes: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PeopleModel {
        const NAME: &str = "ParlorPeopleModel";
        type Type = super::PeopleModel;
    }

    impl ObjectImpl for PeopleModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::plain("changed")])
        }
    }
}

glib::wrapper! {
    /// It is changed through `Context::change_people`, which also saves it.
    pub struct PeopleModel(ObjectSubclass<imp::PeopleModel>);
}

impl PeopleModel {
    pub(super) fn new(people: People) -> Self {
        let model: Self = glib::Object::new();
        model.imp().people.replace(people);
        model
    }

    pub fn get(&self) -> Ref<'_, People> {
        self.imp().people.borrow()
    }

    /// How often the last lineup has changed since the app was started.
    pub(super) fn table_changes(&self) -> u32 {
        self.imp().table_changes.get()
    }

    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    pub(super) fn set(&self, people: People) {
        let old = self.imp().people.replace(people);
        if old.last_lineup() != self.get().last_lineup() {
            self.imp().table_changes.update(|count| count + 1);
        }
        self.emit_by_name::<()>("changed", &[]);
    }
}
