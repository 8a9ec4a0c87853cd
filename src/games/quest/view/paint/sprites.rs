//! The small pictures that fly about during an animation.

use cairo::Context;

use super::{DANGER, OMEN, WATER, fill_edged, fill_path, floor, glyphs, stroke_edged, token};
use crate::games::heroes::rules::Arms;
use crate::i18n::numbers::signed;
use crate::ui::paint::{Brush, Color, Rect, art};

/// Those with a direction point east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Slash,
    Arrow,
    Orb,
    Curse,
    Flame,
    Ring,
    Portal,
    Spark,
    Dust,
    Crate,
    Blade,
    Hook,
    Shout,
    Rock,
    Tree,
    Splash,
    Plank,
}

pub fn draw(cr: &Context, within: Rect, sprite: Sprite) {
    const CENTER: (f64, f64) = (50.0, 50.0);
    cr.in_design(within, 100.0, || match sprite {
        Sprite::Slash => fill_path(
            cr,
            "M30 2C90 20 90 80 30 98C66 72 66 28 30 2Z",
            Color::WHITE,
        ),
        Sprite::Arrow => {
            art::path(
                cr,
                "M12 50H78M12 50L4 41M12 50L4 59M24 50L16 41M24 50L16 59",
            );
            stroke_edged(cr, Color::IVORY, 4.5);
            art::path(cr, "M96 50L74 39V61Z");
            fill_edged(cr, Color::WHITE, Color::INK, 2.0);
        }
        Sprite::Orb | Sprite::Curse => {
            let color = Color::hex(if sprite == Sprite::Orb {
                0x62b8ff
            } else {
                0x9be04a
            });
            for (radius, color) in [
                (34.0, color.faded(0.25)),
                (26.0, color.faded(0.5)),
                (18.0, color),
                (10.0, Color::WHITE),
            ] {
                cr.circle(CENTER, radius);
                cr.fill_with(color);
            }
        }
        Sprite::Flame => floor::draw_flame(cr, Rect::new(4.0, 0.0, 92.0, 92.0)),
        Sprite::Ring | Sprite::Portal => {
            let color = if sprite == Sprite::Ring {
                Color::hex(0xd6edff)
            } else {
                OMEN
            };
            for (width, opacity) in [(14.0, 0.3), (5.0, 1.0)] {
                cr.circle(CENTER, 41.0);
                cr.stroke_with(color.faded(opacity), width);
            }
        }
        Sprite::Spark => {
            cr.star(CENTER, 8, [46.0, 17.0]);
            cr.fill_with(Color::GOLD);
            cr.star(CENTER, 8, [28.0, 11.0]);
            cr.fill_with(Color::WHITE);
        }
        Sprite::Dust => {
            for (center, radius) in [
                ((30.0, 56.0), 20.0),
                ((54.0, 38.0), 23.0),
                ((72.0, 60.0), 18.0),
                ((50.0, 68.0), 17.0),
            ] {
                cr.circle(center, radius);
            }
            cr.fill_with(Color::IVORY.faded(0.85));
        }
        Sprite::Hook => {
            art::path(
                cr,
                "M4 50H62M62 50C92 50 92 18 66 20M62 50C92 50 92 82 66 80",
            );
            stroke_edged(cr, Color::hex(0xd8dee9), 6.0);
        }
        Sprite::Shout => {
            art::path(cr, "M30 36Q40 50 30 64M48 26Q64 50 48 74M66 14Q90 50 66 86");
            stroke_edged(cr, Color::GOLD, 6.0);
        }
        Sprite::Rock => {
            art::path(cr, "M24 38L44 20L70 26L82 52L66 78L34 78L18 60Z");
            fill_edged(cr, Color::hex(0x8d8f96), Color::INK, 2.5);
            fill_path(cr, "M28 40L45 25L66 30L52 46Z", Color::hex(0xb9bcc4));
        }
        Sprite::Tree => art::draw(cr, "quest/oak", Rect::around(CENTER, 100.0, 100.0)),
        Sprite::Splash => {
            for (width, radius) in [(9.0, 42.0), (6.0, 24.0)] {
                cr.circle(CENTER, radius);
                cr.stroke_with(WATER.lighter(0.4), width);
            }
            cr.star(CENTER, 9, [20.0, 9.0]);
            cr.fill_with(Color::WHITE);
        }
        Sprite::Plank => {
            cr.rounded(Rect::around(CENTER, 44.0, 11.0), 3.0);
            fill_edged(cr, Color::hex(0xcd9245), Color::hex(0x3d2814), 2.0);
        }
        Sprite::Crate => token::draw_crate(cr, Rect::around(CENTER, 46.0, 46.0)),
        Sprite::Blade => glyphs::draw(
            cr,
            Rect::around(CENTER, 64.0, 64.0),
            glyphs::of_arms(Arms::Shortsword),
            Color::WHITE,
        ),
    });
}

/// A change of hit points or supplies.
pub fn draw_number(cr: &Context, within: Rect, change: i8) {
    cr.in_design(within, 100.0, || {
        let badge = Rect::around((50.0, 50.0), 66.0, 44.0);
        cr.rounded(badge, 22.0);
        fill_edged(
            cr,
            if change < 0 {
                DANGER.darker(0.15)
            } else {
                Color::hex(0x1f8a52)
            },
            Color::WHITE,
            3.0,
        );
        cr.text(&signed(change), badge.inset(3.0), Color::WHITE);
    });
}

pub fn draw_banner(cr: &Context, within: Rect, text: &str) {
    cr.rounded(within, 0.0);
    cr.fill_with(Color::INK.faded(0.88));
    for edge in [0.07, 0.93] {
        cr.polyline([within.at(0.0, edge), within.at(1.0, edge)]);
    }
    cr.stroke_with(Color::GOLD, within.height / 50.0);
    cr.text(text, within.part(0.06, 0.27, 0.88, 0.46), Color::GOLD);
}
