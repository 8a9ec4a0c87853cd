use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use adw::prelude::*;

use super::dialogs::alert;
use super::presenter::Pace;
use super::sound::Speaker;
use super::{PeopleModel, SavingStatus, Sound, Window, Worker};
use crate::engine::{Catalog, Chance};
use crate::storage::people::{People, PeopleFile};
use crate::storage::{DataFolder, history};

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
    /// They are read from disk when they are first needed.
    people: OnceCell<(PeopleModel, RefCell<PeopleFile>)>,
    history_reader: Worker,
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
            people: OnceCell::new(),
            history_reader: Worker::default(),
            saving_troubles: RefCell::default(),
        }
    }

    pub fn people(&self) -> &PeopleModel {
        let is_first_use = self.people.get().is_none();
        let (model, _) = self.people.get_or_init(|| {
            let (file, people) = PeopleFile::open(&self.data_folder);
            (PeopleModel::new(people), file.into())
        });
        if is_first_use {
            self.save_people();
        }
        model
    }

    pub fn change_people<T>(&self, change: impl FnOnce(&mut People) -> T) -> T {
        let mut people = self.people().get().clone();
        let answer = change(&mut people);
        if people != *self.people().get() {
            self.people().set(people);
            self.save_people();
        }
        answer
    }

    pub fn save_people(&self) {
        let Some((model, file)) = self.people.get() else {
            return;
        };
        let saved = file.borrow_mut().save(&model.get());
        self.note_saving("people", saved);
        let news = file.borrow_mut().take_news();
        if let Some(path) = news {
            let body = tr!(
                "It is damaged, comes from a newer Parlor or was changed by another program. Parlor goes on with a list of its own, and has kept that file as {path}",
                path = path.display().to_string()
            );
            alert::tell(
                &self.window,
                &tr!("The List of Players Was Set Aside"),
                &body,
            );
        }
    }

    /// Adds the people of past games to the list, in the background, unless that has been done.
    pub fn read_people_from_history(self: &Rc<Self>) {
        if self.people().get().has_read_history {
            return;
        }
        let (folder, catalog, context) =
            (self.data_folder.clone(), self.catalog, Rc::downgrade(self));
        self.history_reader.run(
            move |_| history::lineups(&folder, catalog),
            move |lineups| {
                if let Some((context, lineups)) = context.upgrade().zip(lineups.ok()) {
                    context.change_people(|people| {
                        lineups
                            .iter()
                            .for_each(|lineup| people.note_past_lineup(lineup));
                        people.has_read_history = true;
                    });
                }
            },
        );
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
