use std::cell::Cell;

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

model! {
    /// One line of a log.
    pub struct LogLine {
        /// A short mark in the margin, such as the round's number. It may be empty.
        mark: String,
        text: String,
    }
    state {
        tone: Cell<Tone>,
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
