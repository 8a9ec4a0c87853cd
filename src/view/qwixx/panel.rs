use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::qwixx::{Advice, QwixxModel, RatedChoice};
use crate::view::widgets::LogView;
use crate::words::numbers::decimal;

view! {
    /// The log, which gives way to a solo hint and to the solver's progress.
    pub struct CoachPanel(QwixxModel, "qwixx/panel") {
        log: LogView,
        choices: gtk::Box,
    }
}

impl CoachPanel {
    fn setup(&self) {
        let placeholder = tr!("Rolls and crosses are listed here");
        self.imp()
            .log
            .show_lines(&self.model().log_lines(), &tr!("Game log"), &placeholder);
        self.model().shown().connect(self, |panel, ()| {
            panel.show_hint();
        });
    }

    fn show_hint(&self) {
        let choices = &self.imp().choices;
        while let Some(old) = choices.first_child() {
            choices.remove(&old);
        }
        self.model()
            .hint()
            .iter()
            .for_each(|rated| choices.append(&row(rated)));
    }
}

fn row(rated: &RatedChoice) -> gtk::Box {
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.add_css_class(if rated.advice == Advice::Best {
        "best"
    } else {
        "worse"
    });
    let name = gtk::Label::builder()
        .label(&rated.name)
        .xalign(0.0)
        .hexpand(true);
    row.append(
        &name
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .build(),
    );
    for figure in [
        rated.advice.label(),
        rated.mean.map(|mean| decimal(mean, 1)).unwrap_or_default(),
    ] {
        row.append(
            &gtk::Label::builder()
                .label(figure)
                .width_chars(5)
                .xalign(1.0)
                .css_classes(["numeric"])
                .build(),
        );
    }
    row
}
