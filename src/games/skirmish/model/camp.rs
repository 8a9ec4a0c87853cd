use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::CreatureModel;
use crate::games::heroes::roster::Roster;
use crate::games::heroes::rules::MAX_PARTY;
use crate::ui::signals;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CampModel)]
    pub struct CampModel {
        /// Whether anyone is in the party.
        #[property(get)]
        pub(super) has_party: Cell<bool>,
        /// Whether anyone is in the roster.
        #[property(get)]
        pub(super) has_members: Cell<bool>,
        /// Whether the camp offers the ready-made heroes, as it does while the roster is empty.
        #[property(get)]
        pub(super) offers_heroes: Cell<bool>,
        pub(super) members: Creatures,
        pub(super) slots: RefCell<[Option<CreatureModel>; MAX_PARTY]>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CampModel {
        const NAME: &str = "ParlorCampModel";
        type Type = super::CampModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CampModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::plain("reseated")])
        }
    }
}

glib::wrapper! {
    /// The roster, and the party among it.
    pub struct CampModel(ObjectSubclass<imp::CampModel>);
}

impl Default for CampModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

/// A list of [`CreatureModel`].
pub struct Creatures(pub(super) gio::ListStore);

impl Default for Creatures {
    fn default() -> Self {
        Self(gio::ListStore::new::<CreatureModel>())
    }
}

impl Creatures {
    pub(super) fn replace(&self, creatures: &[CreatureModel]) {
        self.0.splice(0, self.0.n_items(), creatures);
    }
}

impl CampModel {
    pub fn show(&self, roster: &Roster) {
        let members = roster.members().iter().enumerate();
        let members: Vec<_> = members
            .map(|(id, member)| CreatureModel::new(id, &member.character))
            .collect();
        let slots = roster
            .slots()
            .map(|slot| slot.map(|member| members[member].clone()));
        update!(
            self,
            has_party = slots.iter().any(Option::is_some),
            has_members = !members.is_empty(),
            offers_heroes = members.is_empty()
        );
        self.imp().slots.replace(slots);
        self.imp().members.replace(&members);
        self.emit_by_name::<()>("reseated", &[]);
    }

    pub fn members(&self) -> gio::ListModel {
        self.imp().members.0.clone().upcast()
    }

    pub fn slots(&self) -> [Option<CreatureModel>; MAX_PARTY] {
        self.imp().slots.borrow().clone()
    }

    /// Fires when the slots may have changed.
    pub fn connect_reseated<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "reseated", view, handler);
    }
}
