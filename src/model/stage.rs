use std::cell::RefCell;

use glib::subclass::prelude::*;

use super::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Dice,
    Card,
    Chip,
    Mark,
    Hit,
    Win,
    Lose,
}

model! {
    /// What the pages of all games have in common: the status bar, the pace and the voice.
    pub struct Stage {
        /// What to do next, or what just happened.
        status: String,
        /// Whether the status is the reason for a refusal.
        refused: bool,
        /// Whether events are still being shown, or the computer is moving.
        busy: bool,
        /// Whether there is a game at all.
        started: bool,
        /// "No. 123", or nothing.
        game_number: String,
        /// False while a past game is stepped through, when the page hides its controls.
        playable: bool,
        /// How long the present event's animation lasts; 0 when nothing may move.
        motion_ms: u32,
    }
    state {
        announced: Cue<String>,
        sounded: Cue<Sound>,
        settled: Cue,
        at_motion_end: RefCell<Vec<Box<dyn FnOnce()>>>,
    }
}

impl Stage {
    pub fn new(playable: bool) -> Self {
        let stage = Self::default();
        update!(&stage, playable = playable);
        stage
    }

    pub fn set_status(&self, status: String) {
        update!(self, status = status, refused = false);
    }

    /// Tells a screen reader.
    pub fn announce(&self, text: &str) {
        self.announced().emit(&text.to_owned());
    }

    /// Tells both the status bar and a screen reader.
    pub fn say(&self, text: String) {
        self.announce(&text);
        self.set_status(text);
    }

    /// Says why something cannot be done.
    pub fn refuse(&self, reason: String) {
        self.announce(&reason);
        update!(self, status = reason, refused = true);
    }

    pub fn sound(&self, sound: Sound) {
        self.sounded().emit(&sound);
    }

    pub fn announced(&self) -> &Cue<String> {
        &self.imp().announced
    }

    pub fn sounded(&self) -> &Cue<Sound> {
        &self.imp().sounded
    }

    /// Fires whenever the page is the player's again.
    pub fn settled(&self) -> &Cue {
        &self.imp().settled
    }

    /// Runs once when the present event's animation is over or skipped.
    pub fn at_motion_end(&self, finish: impl FnOnce() + 'static) {
        self.imp().at_motion_end.borrow_mut().push(Box::new(finish));
    }

    pub fn set_game(&self, seed: Option<u32>) {
        // Ungrouped, as it is a label rather than an amount.
        let number = |seed: u32| {
            // Translators: a game's number, short enough for the header bar of a phone.
            tr!("No. {number}", number = seed.to_string())
        };
        update!(
            self,
            started = seed.is_some(),
            game_number = seed.map(number).unwrap_or_default()
        );
    }

    pub fn set_busy(&self, busy: bool) {
        update!(self, busy = busy);
    }

    pub fn begin_motion(&self, milliseconds: u32) {
        update!(self, motion_ms = milliseconds);
    }

    pub fn end_motion(&self) {
        update!(self, motion_ms = 0);
        self.imp()
            .at_motion_end
            .take()
            .into_iter()
            .for_each(|finish| finish());
    }

    pub fn hand_back(&self) {
        self.settled().emit(&());
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use glib::prelude::*;

    use super::*;

    #[test]
    fn a_property_notifies_only_when_it_changes() {
        let (stage, notified) = (Stage::new(true), Rc::new(Cell::new(0)));
        let count = notified.clone();
        stage.connect_notify_local(Some("game-number"), move |_, _| count.set(count.get() + 1));
        for seed in [1234, 1234, 5] {
            stage.set_game(Some(seed));
        }
        assert_eq!(notified.get(), 2);
        assert_eq!(stage.property::<String>("game-number"), "No. 5");
    }
}
