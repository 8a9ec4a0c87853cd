use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SystemModel)]
    pub struct SystemModel {
        /// Its name in actions.
        #[property(get)]
        pub(super) key: RefCell<String>,
        /// What the player calls it.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// A line on what it does.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// Whether the player made it, and so can delete it.
        #[property(get)]
        pub(super) own: Cell<bool>,
        /// Whether the lab plays it.
        #[property(get)]
        pub(super) chosen: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SystemModel {
        const NAME: &str = "ParlorSystemModel";
        type Type = super::SystemModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SystemModel {}
}

glib::wrapper! {
    /// A betting system in the list of the lab.
    pub struct SystemModel(ObjectSubclass<imp::SystemModel>);
}

impl Default for SystemModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl SystemModel {
    pub fn new(key: String, name: String, summary: String, is_own: bool) -> Self {
        let model = Self::default();
        update!(
            &model,
            key = key,
            name = name,
            summary = summary,
            own = is_own
        );
        model
    }

    pub fn choose(&self, is_chosen: bool) {
        update!(self, chosen = is_chosen);
    }
}
