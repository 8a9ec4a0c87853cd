//! Messages and questions. Their text is never markup.

use std::cell::Cell;

use adw::prelude::*;

use crate::ui::Window;

pub fn tell(parent: &impl IsA<gtk::Widget>, heading: &str, body: &str) {
    let alert = adw::AlertDialog::new(Some(heading), Some(body));
    alert.add_response("close", &tr!("_Close"));
    alert.set_default_response(Some("close"));
    alert.present(Some(parent));
}

/// A question with Cancel and one other answer, which Enter gives unless it destroys something.
pub struct Question(adw::AlertDialog);

impl Question {
    pub fn new(heading: &str, body: &str, answer: &str) -> Self {
        let alert = adw::AlertDialog::new(Some(heading), Some(body));
        alert.add_responses(&[("close", &tr!("_Cancel")), ("yes", answer)]);
        alert.set_response_appearance("yes", adw::ResponseAppearance::Suggested);
        alert.set_default_response(Some("yes"));
        Self(alert)
    }

    pub fn destructive(self) -> Self {
        self.0
            .set_response_appearance("yes", adw::ResponseAppearance::Destructive);
        self.0.set_default_response(Some("close"));
        self
    }

    /// For something that is more often a slip than meant.
    pub fn with_cancel_as_default(self) -> Self {
        self.0
            .set_response_appearance("yes", adw::ResponseAppearance::Default);
        self.0.set_default_response(Some("close"));
        self
    }

    pub fn dialog(&self) -> &adw::AlertDialog {
        &self.0
    }

    /// Does nothing while the same question is waiting for its answer. An answer counts once, though
    /// its button can be hit again while the dialog fades out.
    pub fn ask(self, window: &Window, on_yes: impl FnOnce() + 'static) {
        let mut open = window.open_dialogs().into_iter();
        let is_same = |other: adw::AlertDialog| other.heading() == self.0.heading();
        if open.any(|dialog| dialog.downcast().is_ok_and(is_same)) {
            return;
        }
        let on_yes = Cell::new(Some(on_yes));
        self.0.connect_response(None, move |_, response| {
            if let Some(on_yes) = on_yes.take().filter(|_| response == "yes") {
                on_yes();
            }
        });
        self.0.present(Some(window));
    }
}
