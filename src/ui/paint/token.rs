//! A creature's round token.

use cairo::Context;

use super::{Brush, Color, Rect, art};

/// A hero's rim is smooth and a monster's has teeth, so that the sides differ by more than color.
#[derive(Clone, Copy)]
pub struct Token {
    /// The colors behind the portrait, and at the top and the bottom of the rim.
    pub colors: [u32; 3],
    /// How many there are, and how far they reach beyond the portrait.
    pub teeth: Option<(u8, f64)>,
}

impl Token {
    pub const HERO: Self = Self {
        colors: [0x3a6ea5, 0xf4f8ff, 0x93b4dc],
        teeth: None,
    };
    pub const MONSTER: Self = Self {
        colors: [0x7a2e35, 0xf0705f, 0xb5323a],
        teeth: Some((18, 6.5)),
    };

    /// In a design that is 100 wide.
    pub fn draw(self, cr: &Context, center: (f64, f64), radius: f64, portrait: &str) {
        let disc = Rect::around(center, 2.0 * radius, 2.0 * radius);
        let [cloth, rim_top, rim_bottom] = self.colors.map(Color::hex);
        cr.shadow(disc.shifted(0.0, 5.0).inset(-2.0), radius + 2.0, 5.0, 0.5);
        match self.teeth {
            Some((count, reach)) => cr.star(center, count, [radius + reach, radius + 2.0]),
            None => cr.circle(center, radius + 4.0),
        }
        cr.fill_shaded(disc, rim_top, rim_bottom);
        cr.scoped(|| {
            cr.circle(center, radius);
            cr.clip_preserve();
            cr.fill_shaded(disc, cloth.lighter(0.14), cloth.darker(0.12));
            art::draw(cr, &format!("avatars/{portrait}"), disc);
        });
    }
}
