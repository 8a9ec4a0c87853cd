//! Messages and questions. Their text is never markup.

use adw::prelude::*;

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

    pub fn dialog(&self) -> &adw::AlertDialog {
        &self.0
    }

    pub fn ask(self, parent: &impl IsA<gtk::Widget>, on_yes: impl Fn() + 'static) {
        self.0.connect_response(Some("yes"), move |_, _| on_yes());
        self.0.present(Some(parent));
    }
}
