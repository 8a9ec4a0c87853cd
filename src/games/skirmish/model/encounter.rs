use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::CreatureModel;
use super::camp::Creatures;
use crate::games::heroes::rules::Monster;
use crate::games::skirmish::rules::Setup;
use crate::i18n::numbers::{NOTHING, percent};
use crate::ui::signals;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::EncounterModel)]
    pub struct EncounterModel {
        /// The party's chance to win as a percentage, or a dash.
        #[property(get)]
        pub(super) chance_text: RefCell<String>,
        /// Whether monsters are being picked, or the chance worked out.
        #[property(get)]
        pub(super) working: Cell<bool>,
        /// Whether no monster is chosen.
        #[property(get)]
        pub(super) is_empty: Cell<bool>,
        /// "3 of 40 monsters".
        #[property(get)]
        pub(super) count: RefCell<String>,
        /// Whether some of the monsters on offer came from a file.
        #[property(get)]
        pub(super) has_loaded: Cell<bool>,
        pub(super) bestiary: Creatures,
        pub(super) band: Creatures,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EncounterModel {
        const NAME: &str = "ParlorEncounterModel";
        type Type = super::EncounterModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for EncounterModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::with_value("announced")])
        }
    }
}

glib::wrapper! {
    /// The monsters that are being chosen for a fight.
    pub struct EncounterModel(ObjectSubclass<imp::EncounterModel>);
}

impl Default for EncounterModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl EncounterModel {
    pub fn new(bestiary: &[Monster], has_loaded: bool) -> Self {
        let model = Self::default();
        model.show_bestiary(bestiary, has_loaded);
        model.show_band(&[]);
        model
    }

    pub fn show_bestiary(&self, bestiary: &[Monster], has_loaded: bool) {
        self.imp().bestiary.replace(&numbered(bestiary));
        update!(self, has_loaded = has_loaded);
    }

    pub fn bestiary(&self) -> gio::ListModel {
        self.imp().bestiary.0.clone().upcast()
    }

    pub fn band(&self) -> gio::ListModel {
        self.imp().band.0.clone().upcast()
    }

    pub fn connect_announced<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &String) + 'static,
    ) {
        signals::connect_with_value(self, "announced", view, handler);
    }

    pub(super) fn emit_announced(&self, value: &str) {
        signals::emit_with_value(self, "announced", value.to_owned());
    }

    pub fn show_band(&self, band: &[Monster]) {
        self.imp().band.replace(&by_kind(band));
        let count = trn!(
            "{n} of {most} monsters",
            "{n} of {most} monsters",
            band.len(),
            most = Setup::MAX_MONSTERS
        );
        update!(self, is_empty = band.is_empty(), count = count);
        if band.is_empty() {
            update!(self, working = false, chance_text = NOTHING.to_owned());
        }
    }

    pub fn show_working(&self) {
        update!(self, working = true);
    }

    pub fn show_chance(&self, chance: f64) {
        // No number of trial fights makes a result certain.
        let text = percent(chance.clamp(0.01, 0.99), 0);
        self.emit_announced(&tr!(
            "The party’s chance to win is about {chance}",
            chance = text
        ));
        update!(self, working = false, chance_text = text);
    }
}

/// One model for each kind, with their count as its badge and the last one's place as its ID.
fn by_kind(band: &[Monster]) -> Vec<CreatureModel> {
    let firsts = band
        .iter()
        .enumerate()
        .filter(|(place, monster)| !band[..*place].contains(monster));
    firsts
        .map(|(first, kind)| {
            let last = band.iter().rposition(|monster| monster == kind);
            let count = band.iter().filter(|monster| *monster == kind).count();
            CreatureModel::counted(last.unwrap_or(first), kind, count)
        })
        .collect()
}

fn numbered(monsters: &[Monster]) -> Vec<CreatureModel> {
    monsters
        .iter()
        .enumerate()
        .map(|(id, monster)| CreatureModel::new(id, monster))
        .collect()
}
