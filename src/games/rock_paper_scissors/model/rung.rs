use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::games::rock_paper_scissors::rules::{Rival, Standing};
use crate::games::rock_paper_scissors::text::ladder;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Rung)]
    pub struct Rung {
        /// The rival's name.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// The player's matches against the rival, in words.
        #[property(get)]
        pub(super) record: RefCell<String>,
        /// Whether a lower rival has to be beaten first.
        #[property(get)]
        pub(super) is_locked: Cell<bool>,
        /// Whether the player has won a match against the rival.
        #[property(get)]
        pub(super) is_beaten: Cell<bool>,
        /// Whether this is the rival at the table.
        #[property(get)]
        pub(super) is_present: Cell<bool>,
        pub(super) rival: Cell<Rival>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Rung {
        const NAME: &str = "ParlorRung";
        type Type = super::Rung;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Rung {}
}

glib::wrapper! {
    /// One rival on the ladder.
    pub struct Rung(ObjectSubclass<imp::Rung>);
}

impl Rung {
    pub(super) fn new(rival: Rival) -> Self {
        let rung: Self = glib::Object::new();
        rung.imp().rival.set(rival);
        update!(&rung, name = ladder::name(rival));
        rung
    }

    pub fn rival(&self) -> Rival {
        self.imp().rival.get()
    }

    pub(super) fn show(&self, standing: &Standing, present: Option<Rival>) {
        let rival = self.rival();
        update!(
            self,
            record = ladder::record(standing, rival),
            is_locked = rival > standing.reach(),
            is_beaten = standing.against(rival).0 > 0,
            is_present = present == Some(rival),
        );
    }
}
