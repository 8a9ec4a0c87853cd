use std::cell::RefCell;

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::CreatureModel;
use crate::model::Cue;
use crate::rules::skirmish::Setup;
use crate::store::roster::Roster;

model! {
    /// The roster, and the party among it.
    pub struct CampModel {
        has_party: bool,
        has_members: bool,
    }
    state {
        members: Creatures,
        slots: RefCell<[Option<CreatureModel>; Setup::MAX_PARTY]>,
        reseated: Cue,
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
            has_members = !members.is_empty()
        );
        self.imp().slots.replace(slots);
        self.imp().members.replace(&members);
        self.reseated().emit(&());
    }

    pub fn members(&self) -> gio::ListModel {
        self.imp().members.0.clone().upcast()
    }

    pub fn slots(&self) -> [Option<CreatureModel>; Setup::MAX_PARTY] {
        self.imp().slots.borrow().clone()
    }

    /// Fires when the slots may have changed.
    pub fn reseated(&self) -> &Cue {
        &self.imp().reseated
    }
}
