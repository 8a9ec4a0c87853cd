use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SavingStatus)]
    pub struct SavingStatus {
        /// Whether some moves have not reached the disk.
        #[property(get)]
        pub(super) unsaved: Cell<bool>,
        /// The banner that says so, and why.
        #[property(get)]
        pub(super) saving_trouble: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SavingStatus {
        const NAME: &str = "ParlorSavingStatus";
        type Type = super::SavingStatus;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SavingStatus {}
}

glib::wrapper! {
    /// Whether everything is saved, for the banner on each page.
    pub struct SavingStatus(ObjectSubclass<imp::SavingStatus>);
}

impl Default for SavingStatus {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl SavingStatus {
    pub fn set_saving_trouble(&self, reason: Option<&str>) {
        if let Some(reason) = reason {
            let banner = tr!(
                // Translators: {reason} is a short sentence such as "The disk is full".
                "Not saved yet, but you can play on. {reason}.",
                reason = reason
            );
            update!(self, saving_trouble = banner);
        }
        update!(self, unsaved = reason.is_some());
    }
}
