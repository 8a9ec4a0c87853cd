//! The pictures in the rules.

use cairo::Context;

use super::hands::art_of;
use crate::games::rock_paper_scissors::rules::{Gesture, Rival};
use crate::ui::Picture;
use crate::ui::paint::{Brush, Color, Rect, art};

pub fn gestures() -> Picture {
    Picture {
        section: 0,
        caption: tr!("Rock beats scissors, scissors beat paper, and paper beats rock"),
        draw: draw_gestures,
    }
}

pub fn rivals() -> Picture {
    Picture {
        section: 1,
        caption: tr!("The six rivals, from Boulder up to Mastermind"),
        draw: draw_rivals,
    }
}

fn draw_gestures(cr: &Context) {
    for (place, name) in (0..).zip(["rock", "scissors", "paper", "rock"]) {
        let x = 104.0 * f64::from(place);
        art::draw(cr, &format!("hands/{name}"), Rect::new(x, 15.0, 86.0, 80.0));
        if place > 0 {
            cr.polyline([(x - 12.0, 51.0), (x - 4.0, 59.0), (x - 12.0, 67.0)]);
            cr.stroke_with(Color::GOLD, 3.0);
        }
    }
}

fn draw_rivals(cr: &Context) {
    for (rung, rival) in (0..).zip(Rival::ALL) {
        let place = Rect::new(2.0, 52.0, 64.0, 52.0)
            .shifted(66.0 * f64::from(rung), -10.0 * f64::from(rung));
        art::draw(cr, &art_of(Some(rival), Gesture::Scissors), place);
        cr.polyline([place.at(0.05, 1.0), place.at(0.95, 1.0)]);
        cr.stroke_with(Color::GOLD, 3.0);
    }
}
