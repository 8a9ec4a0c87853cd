//! Both sides' last throws, a column for each round.

use gtk::prelude::*;

use crate::games::rock_paper_scissors::model::{LAST_THROWS, RockPaperScissorsModel};
use crate::games::rock_paper_scissors::rules::{Gesture, Outcome};
use crate::games::rock_paper_scissors::text as words;
use crate::ui::ViewExt;

/// The first column of `strip` has the names of the sides.
pub fn lay(strip: &gtk::Grid, model: &RockPaperScissorsModel) {
    let columns: Vec<_> = (1..=LAST_THROWS as i32)
        .map(|column| {
            [0, 1].map(|row| {
                let place = gtk::Image::builder()
                    .accessible_role(gtk::AccessibleRole::Presentation)
                    .valign(gtk::Align::Center)
                    .build();
                strip.attach(&place, column, row, 1, 1);
                place
            })
        })
        .collect();
    let weak = model.downgrade();
    let refresh = move |strip: &gtk::Grid| {
        let Some(rounds) = weak.upgrade().map(|model| model.last_throws()) else {
            return;
        };
        strip.set_accessible_name(&words::last_throws(&rounds));
        for (index, [own, other]) in columns.iter().enumerate() {
            let round = rounds.get(index);
            let outcome = round.map(|round| round.outcome());
            for (place, gesture, winning) in [
                (own, round.map(|round| round.player), Outcome::Win),
                (other, round.map(|round| round.computer), Outcome::Loss),
            ] {
                place.set_icon_name(gesture.map(icon));
                place.set_css_class("winner", outcome == Some(winning));
                place.set_css_class("unplayed", round.is_none());
            }
        }
    };
    refresh(strip);
    model.connect_changed(strip, refresh);
}

/// That of the gesture's button, which is clearer at this size than a hand.
fn icon(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Rock => "parlor-rock-symbolic",
        Gesture::Paper => "parlor-paper-symbolic",
        Gesture::Scissors => "parlor-scissors-symbolic",
    }
}
