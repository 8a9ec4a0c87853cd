//! The pictures in the rules.

use cairo::Context;

use super::paint::{marks, token};
use crate::ui::Picture;
use crate::ui::paint::{Rect, art};

pub fn all() -> Vec<Picture> {
    vec![Picture {
        section: 3,
        caption: tr!("A roll of 14, with +2 to hit, reaches the goblin’s armor class of 15"),
        draw: attack,
    }]
}

fn attack(cr: &Context) {
    token::draw(
        cr,
        Rect::new(10.0, 5.0, 100.0, 100.0),
        &token::Look::of_avatar("knight"),
    );
    marks::draw_verdict(cr, Rect::new(115.0, 32.0, 170.0, 46.0), 14, "+2 ≥ 15", true);
    art::draw(cr, "avatars/goblin", Rect::new(295.0, 10.0, 90.0, 90.0));
}
