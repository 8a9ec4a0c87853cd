//! What a screen reader gets from the window.

use adw::prelude::*;

use super::TestApp;
use crate::ui::Heard;

impl TestApp {
    /// Waits until the page and the voice are at rest, without skipping, and gives what was announced
    /// since the last call. Fails unless that is at most one announcement, after all moves of the focus.
    #[track_caller]
    pub fn listen(&self) -> String {
        let voice = self.window().voice();
        let is_at_rest = || !self.is_enabled("game.skip", None) && !voice.is_waiting();
        self.wait_until("the page is at rest", is_at_rest);
        self.wait_for_layout();
        self.wait_until("the voice is at rest", is_at_rest);
        let mut heard = voice.take_heard();
        let last = heard.pop_if(|last| matches!(last, Heard::Announcement(_)));
        for earlier in &heard {
            let Heard::Focus(widget) = earlier else {
                panic!("an announcement was cut off: {heard:#?} {last:?}");
            };
            assert_ne!(widget.accessible_role(), gtk::AccessibleRole::Status);
        }
        match last {
            Some(Heard::Announcement(text)) => text,
            _ => String::new(),
        }
    }

    /// Presses a key, lets its animation run, and listens.
    #[track_caller]
    pub fn hear(&self, key: &str) -> String {
        self.forget_speech();
        self.xdotool(&["key", key]);
        self.listen()
    }

    fn forget_speech(&self) {
        let voice = self.window().voice();
        self.wait_until("the voice is at rest", || !voice.is_waiting());
        voice.take_heard();
    }
}
