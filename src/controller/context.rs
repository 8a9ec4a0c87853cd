use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

use adw::prelude::*;

use super::presenter::Pace;
use crate::model::{AppModel, Sound};
use crate::rules::{Chance, GameId};
use crate::store::Home;
use crate::view::{Speaker, Window};
use crate::words;

/// What the controllers of all games share.
pub struct Context {
    pub window: Window,
    pub home: Home,
    pub settings: gio::Settings,
    pub model: AppModel,
    /// The source of whatever no record fixes, such as new game numbers.
    pub luck: RefCell<Chance>,
    pub(super) primary_menu: gio::Menu,
    pub(super) verbose: bool,
    speaker: Speaker,
    /// Why saving fails, for each game in which it does.
    saving_troubles: RefCell<BTreeMap<GameId, String>>,
}

impl Context {
    pub(super) fn new(window: Window, home: Home, settings: gio::Settings, verbose: bool) -> Self {
        Self {
            window,
            home,
            settings,
            verbose,
            model: AppModel::default(),
            luck: RefCell::new(Chance::unpredictable()),
            primary_menu: gio::Menu::new(),
            speaker: Speaker::default(),
            saving_troubles: RefCell::default(),
        }
    }

    pub(super) fn pace(&self) -> Pace {
        let speed = self.settings.string("speed");
        let factor = match speed.as_str() {
            "relaxed" => 1.6,
            "fast" => 0.4,
            _ => 1.0,
        };
        let moves = speed != "off" && adw::is_animations_enabled(&self.window);
        Pace {
            motion: if moves { factor } else { 0.0 },
            pause: factor,
        }
    }

    pub(super) fn play(&self, sound: Sound) {
        if self.settings.boolean("sounds") {
            self.speaker.play(sound);
        }
    }

    pub(super) fn note_saving(&self, id: GameId, result: io::Result<()>) {
        let mut troubles = self.saving_troubles.borrow_mut();
        match result {
            Ok(()) => troubles.remove(&id),
            Err(error) => troubles.insert(id, words::store::io_reason(&error)),
        };
        let reason = troubles.values().next().cloned();
        drop(troubles);
        self.model.set_saving_trouble(reason.as_deref());
    }
}
