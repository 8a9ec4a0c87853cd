//! A game's costliest mistakes, as part of its review.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Request, Window};
use crate::engine::{Analysis, Coached, Exercises, Mistake, Record};

template! {
    /// The heading of the mistakes, and the button to their trials.
    pub struct MistakeList(adw::PreferencesGroup) from "/io/github/parlor_games/Parlor/ui/mistakes.ui" {
        learn: adw::ButtonRow,
    }
}

/// Asks for the trials of a game's costliest mistakes, beginning with the one at this place.
pub fn learn<G: Coached>(
    from: &impl IsA<gtk::Widget>,
    record: &Record<G>,
    analysis: &Analysis,
    first: usize,
) {
    let mut mistakes = analysis.costliest();
    mistakes.rotate_left(first);
    if let Some(window) = from.root().and_downcast::<Window>() {
        window.request(Request::Learn(vec![Exercises::of(record, mistakes)]));
    }
}

/// A button that leads to the trials, above a row for each mistake.
pub fn list<G: Coached>(record: &Record<G>, analysis: Analysis) -> MistakeList {
    let (group, shared) = (MistakeList::default(), Rc::new((record.clone(), analysis)));
    let button = group.imp().learn.get();
    let (count, listed) = (shared.1.notable().count(), shared.1.costliest());
    group.set_description(Some(&match listed.len() {
        0 => tr!("The coach finds none worth mentioning"),
        listed if listed < count => trn!(
            "The worst {listed} of {n} turn that could have been better",
            "The worst {listed} of {n} turns that could have been better",
            count,
            listed = listed
        ),
        _ => trn!(
            "{n} turn could have been better",
            "{n} turns could have been better",
            count
        ),
    }));
    button.set_visible(!listed.is_empty());
    let learn_from = |first| {
        let shared = shared.clone();
        move |row: &gtk::Widget| learn(row, &shared.0, &shared.1, first)
    };
    let begin = learn_from(0);
    button.connect_activated(move |button| begin(button.upcast_ref()));
    for (place, mistake) in listed.into_iter().enumerate() {
        let (row, begin) = (row(mistake), learn_from(place));
        row.connect_activated(move |row| begin(row.upcast_ref()));
        group.add(&row);
    }
    group
}

fn row(mistake: &Mistake) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&mistake.title);
    row.set_subtitle(&mistake.lesson());
    let figure = gtk::Label::builder().label(&mistake.figure);
    row.add_suffix(
        &figure
            .visible(!mistake.figure.is_empty())
            .css_classes(["heading", "numeric"])
            .build(),
    );
    let arrow = gtk::Image::builder().icon_name("go-next-symbolic");
    row.add_suffix(
        &arrow
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build(),
    );
    row
}
