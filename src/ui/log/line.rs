use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

/// What a line means for the player. Its words must say so too, as the tone only colors it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

impl Tone {
    pub fn of(gain: i64) -> Self {
        match gain {
            1.. => Self::Good,
            0 => Self::Neutral,
            _ => Self::Bad,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LogLine)]
    pub struct LogLine {
        /// A short mark in the margin, such as the round's number. It may be empty.
        #[property(get)]
        pub(super) mark: RefCell<String>,
        /// What happened.
        #[property(get)]
        pub(super) text: RefCell<String>,
        pub(super) tone: Cell<Tone>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LogLine {
        const NAME: &str = "ParlorLogLine";
        type Type = super::LogLine;
    }

    #[glib::derived_properties]
    impl ObjectImpl for LogLine {}
}

glib::wrapper! {
    /// One line of a log.
    pub struct LogLine(ObjectSubclass<imp::LogLine>);
}

impl Default for LogLine {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl LogLine {
    pub fn new(mark: String, text: String, tone: Tone) -> Self {
        let line = Self::default();
        update!(&line, mark = mark, text = text);
        line.imp().tone.set(tone);
        line
    }

    pub fn tone(&self) -> Tone {
        self.imp().tone.get()
    }
}
