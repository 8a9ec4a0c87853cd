//! Keeps the screen from going dark.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::Window;

/// After so long without being prolonged, the game has been left lying.
const SECONDS_AWAKE: u32 = 15 * 60;

#[derive(Clone, Default)]
pub struct Wakefulness(Rc<State>);

#[derive(Default)]
struct State {
    /// The application that was asked, and its receipt.
    request: Cell<Option<(gtk::Application, u32)>>,
    timer: Cell<Option<glib::SourceId>>,
}

impl Wakefulness {
    /// The desktop may show the reason.
    pub fn prolong(&self, window: &Window, reason: &str) {
        let request = self.0.request.take().or_else(|| {
            let app = window.application()?;
            let cookie = app.inhibit(
                Some(window),
                gtk::ApplicationInhibitFlags::IDLE,
                Some(reason),
            );
            Some((app, cookie))
        });
        self.0.request.set(request);
        self.stop_timer();
        let this = self.clone();
        self.0.timer.set(Some(glib::timeout_add_seconds_local_once(
            SECONDS_AWAKE,
            move || {
                this.0.timer.take();
                this.end();
            },
        )));
    }

    pub fn end(&self) {
        self.stop_timer();
        // A desktop that cannot be asked gives 0.
        if let Some((app, cookie @ 1..)) = self.0.request.take() {
            app.uninhibit(cookie);
        }
    }

    #[cfg(test)]
    pub fn is_asked_for(&self) -> bool {
        let request = self.0.request.take();
        let is_asked_for = request.is_some();
        self.0.request.set(request);
        is_asked_for
    }

    fn stop_timer(&self) {
        if let Some(timer) = self.0.timer.take() {
            timer.remove();
        }
    }
}
