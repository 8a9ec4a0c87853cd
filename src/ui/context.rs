use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

use adw::prelude::*;

use super::presenter::Pace;
use super::sound::Speaker;
use super::{SavingStatus, Sound, Window};
use crate::engine::{Catalog, Chance};
use crate::storage::DataFolder;

/// What the controllers of all games share.
pub struct Context {
    pub window: Window,
    pub data_folder: DataFolder,
    pub settings: gio::Settings,
    pub saving: SavingStatus,
    pub catalog: Catalog,
    /// The source of whatever no record fixes, such as new game numbers.
    pub luck: RefCell<Chance>,
    pub primary_menu: gio::Menu,
    pub(super) verbose: bool,
    speaker: Speaker,
    /// Why saving fails, for each mode in which it does.
    saving_troubles: RefCell<BTreeMap<&'static str, String>>,
}

impl Context {
    pub fn new(
        window: Window,
        data_folder: DataFolder,
        catalog: Catalog,
        settings: gio::Settings,
        verbose: bool,
    ) -> Self {
        Self {
            window,
            data_folder,
            catalog,
            settings,
            verbose,
            saving: SavingStatus::default(),
            luck: RefCell::new(Chance::unpredictable()),
            primary_menu: gio::Menu::new(),
            speaker: Speaker::default(),
            saving_troubles: RefCell::default(),
        }
    }

    pub fn pace(&self) -> Pace {
        let speed = self.settings.string("speed");
        let factor = match speed.as_str() {
            "relaxed" => 1.6,
            "fast" => 0.4,
            _ => 1.0,
        };
        let moves =
            speed != "off" && adw::is_animations_enabled(&self.window) && !self.wants_less_motion();
        Pace {
            motion: if moves { factor } else { 0.0 },
            pause: factor,
        }
    }

    /// GTK has this setting from version 4.22 on, as an enum in which 0 is no preference.
    fn wants_less_motion(&self) -> bool {
        const SETTING: &str = "gtk-interface-reduced-motion";
        let settings = self.window.settings();
        settings.has_property(SETTING)
            && glib::EnumValue::from_value(&settings.property_value(SETTING))
                .is_some_and(|(_, choice)| choice.value() != 0)
    }

    pub(super) fn play(&self, sound: Sound) {
        if self.settings.boolean("sounds") {
            self.speaker.play(sound);
        }
    }

    pub(super) fn note_saving(&self, mode: &'static str, result: io::Result<()>) {
        let mut troubles = self.saving_troubles.borrow_mut();
        match result {
            Ok(()) => troubles.remove(mode),
            Err(error) => troubles.insert(mode, crate::i18n::io_reason(&error)),
        };
        let reason = troubles.values().next().cloned();
        drop(troubles);
        self.saving.set_saving_trouble(reason.as_deref());
    }
}
