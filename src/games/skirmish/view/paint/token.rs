//! A creature's round token.

use cairo::Context;

use crate::games::skirmish::model::CreatureModel;
use crate::ui::paint::{Brush, Color, Rect, Token, art};

const CENTER: (f64, f64) = (50.0, 50.0);
const RADIUS: f64 = 38.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    portrait: String,
    is_hero: bool,
    health: Option<f64>,
    /// Hit points in figures, beside the bar, or nothing.
    hp_left: String,
    badge: String,
    disarmed: bool,
    active: bool,
    targeted: bool,
    removable: bool,
}

impl Look {
    pub fn of_avatar(id: &str) -> Self {
        Self {
            portrait: id.to_owned(),
            is_hero: true,
            ..Self::default()
        }
    }

    pub fn portrait(creature: &CreatureModel) -> Self {
        Self {
            is_hero: creature.is_hero(),
            ..Self::of_avatar(&creature.portrait())
        }
    }

    pub fn removable(creature: &CreatureModel) -> Self {
        Self {
            removable: true,
            badge: creature.badge(),
            ..Self::portrait(creature)
        }
    }

    pub fn in_strip(creature: &CreatureModel) -> Self {
        Self {
            health: Some(creature.health()),
            badge: creature.badge(),
            disarmed: creature.disarmed(),
            active: creature.active(),
            ..Self::portrait(creature)
        }
    }

    pub fn on_board(creature: &CreatureModel) -> Self {
        Self {
            targeted: creature.targeted(),
            hp_left: creature.hp_left(),
            ..Self::in_strip(creature)
        }
    }
}

pub fn draw(cr: &Context, within: Rect, look: &Look) {
    cr.in_design(within, 100.0, || {
        if look.active {
            for (radius, opacity) in [(49.5, 0.25), (47.5, 0.5), (45.5, 1.0)] {
                cr.circle(CENTER, radius);
                cr.fill_with(Color::GOLD.faded(opacity));
            }
        }
        let token = if look.is_hero {
            Token::HERO
        } else {
            Token::MONSTER
        };
        token.draw(cr, CENTER, RADIUS, &look.portrait);
        if look.targeted {
            for (color, width) in [(Color::INK, 9.0), (Color::WHITE, 5.0)] {
                art::path(cr, "M7 26V7h19M74 7h19v19M93 74v19H74M26 93H7V74");
                cr.stroke_with(color, width);
            }
        }
        if let Some(health) = look.health {
            draw_health(cr, health, &look.hp_left);
        }
        draw_badges(cr, look);
    });
}

fn draw_health(cr: &Context, health: f64, figures: &str) {
    const PLATE: Color = Color::hex(0x17131f);
    let bar = match figures {
        "" => Rect::new(17.0, 82.0, 66.0, 13.0),
        _ => Rect::new(46.0, 82.0, 46.0, 13.0),
    };
    cr.rounded(bar, 6.5);
    cr.fill_with(PLATE);
    if !figures.is_empty() {
        let plate = Rect::new(7.0, 69.0, 42.0, 28.0);
        cr.rounded(plate, 9.0);
        cr.fill_with(PLATE);
        cr.text(figures, plate.inset(2.5), Color::WHITE);
    }
    let full = bar.inset(2.5);
    cr.rounded(full.part(0.0, 0.0, health.max(0.08), 1.0), 4.0);
    cr.fill_with(Color::hex(match health {
        0.5.. => 0x57e389,
        0.25.. => 0xf8e45c,
        _ => 0xff7b63,
    }));
}

fn draw_badges(cr: &Context, look: &Look) {
    let badge = |center, color| {
        cr.circle(center, 15.0);
        cr.fill_with(Color::INK);
        cr.circle(center, 13.0);
        cr.fill_with(color);
    };
    if !look.badge.is_empty() {
        badge((82.0, 19.0), Color::IVORY);
        cr.text(
            &look.badge,
            Rect::around((82.0, 19.0), 20.0, 20.0),
            Color::INK,
        );
    }
    if look.removable {
        badge((82.0, 81.0), Color::IVORY);
        art::path(cr, "M77 76l10 10M87 76L77 86");
        cr.stroke_with(Color::INK, 3.5);
    }
    if look.disarmed {
        badge((18.0, 19.0), Color::hex(0xffa348));
        // A sword, broken in two.
        art::path(cr, "M11 26l6-6M11 19l7 7M21 15l4-4");
        cr.stroke_with(Color::INK, 3.4);
    }
}

/// The outline of a token, with a plus in it.
pub fn draw_vacancy(cr: &Context, within: Rect, color: Color) {
    cr.in_design(within, 100.0, || {
        art::path(cr, "M50 38v24M38 50h24");
        cr.stroke_with(color.faded(0.8), 4.0);
        cr.set_dash(&[RADIUS * std::f64::consts::TAU / 40.0], 0.0);
        cr.circle(CENTER, RADIUS);
        cr.stroke_with(color.faded(0.5), 2.0);
    });
}
