//! A creature's round token, and its hit points.

use cairo::Context;

use super::{DANGER, fill_edged, in_design, star};
use crate::games::quest::model::Scene;
use crate::games::quest::rules::Kind;
use crate::ui::paint::{Brush, Color, Rect, art};

const CENTER: (f64, f64) = (50.0, 47.0);
const RADIUS: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Hero,
    /// A hero with nothing left to do in this round.
    SpentHero,
    Monster,
    Boss,
}

impl Rank {
    pub fn of(kind: Kind) -> Self {
        if kind.is_boss() {
            Self::Boss
        } else {
            Self::Monster
        }
    }
}

/// A hero's rim is smooth and a monster's has teeth, so that the sides differ by more than color.
pub fn draw(cr: &Context, within: Rect, portrait: &str, rank: Rank) {
    in_design(cr, within, 100.0, || {
        let disc = Rect::around(CENTER, 2.0 * RADIUS, 2.0 * RADIUS);
        cr.shadow(disc.shifted(0.0, 5.0).inset(-2.0), RADIUS + 2.0, 5.0, 0.5);
        let [cloth, rim_top, rim_bottom] = match rank {
            Rank::Hero => [0x3a6ea5, 0xf4f8ff, 0x93b4dc],
            Rank::SpentHero => [0x3a6ea5, 0x9aa3b2, 0x66728a],
            Rank::Monster => [0x7a2e35, 0xf0705f, 0xb5323a],
            Rank::Boss => [0x4a1d3d, 0xffe28a, 0xd18a1f],
        }
        .map(Color::hex);
        match rank {
            Rank::Hero | Rank::SpentHero => cr.circle(CENTER, RADIUS + 4.0),
            Rank::Monster => star(cr, CENTER, 18, [RADIUS + 6.5, RADIUS + 2.0]),
            Rank::Boss => star(cr, CENTER, 12, [RADIUS + 11.0, RADIUS + 2.5]),
        }
        cr.fill_shaded(disc, rim_top, rim_bottom);
        cr.circle(CENTER, RADIUS);
        cr.clip_preserve();
        cr.fill_shaded(disc, cloth.lighter(0.14), cloth.darker(0.12));
        art::draw(cr, &format!("avatars/{portrait}"), disc);
        if rank == Rank::SpentHero {
            cr.circle(CENTER, RADIUS);
            cr.fill_with(Color::hex(0x2a3040).faded(0.5));
        }
    });
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub hp: u8,
    pub max_hp: u8,
    /// How many of them are about to go.
    pub at_risk: u8,
}

impl Health {
    pub fn of(scene: &Scene, who: usize) -> Self {
        let creature = scene.fight.creature(who);
        Self {
            hp: creature.hp,
            max_hp: creature.max_hp,
            at_risk: scene.at_risk(who),
        }
    }
}

/// A full pip is a block, one at risk is a cross, and a lost one is a dash.
pub fn draw_health(
    cr: &Context,
    within: Rect,
    Health {
        hp,
        max_hp,
        at_risk,
    }: Health,
) {
    let rows = max_hp.div_ceil(8).max(1);
    let columns = max_hp.div_ceil(rows).max(1);
    let (width, height) = (
        (92.0 / f64::from(columns)).min(17.0),
        if rows == 1 { 16.0 } else { 11.0 },
    );
    in_design(cr, within, 100.0, || {
        let tall = height * f64::from(rows);
        let bar = Rect::around((50.0, 97.0 - tall / 2.0), width * f64::from(columns), tall);
        cr.rounded(bar.inset(-2.0), 5.0);
        cr.fill_with(Color::hex(0x17131f));
        for pip in 0..max_hp {
            let (column, row) = (f64::from(pip % columns), f64::from(pip / columns));
            let place =
                Rect::new(bar.x + width * column, bar.y + height * row, width, height).inset(1.6);
            if pip >= hp {
                cr.rounded(place.part(0.1, 0.4, 0.8, 0.2), 1.0);
                cr.fill_with(Color::WHITE.faded(0.35));
            } else if pip + at_risk >= hp {
                draw_cross(cr, place.inset(1.5));
                cr.stroke_with(DANGER.lighter(0.35), 3.2);
            } else {
                cr.rounded(place, 2.5);
                cr.fill_with(Color::hex(0x6bea9a));
            }
        }
    });
}

pub fn draw_cross(cr: &Context, within: Rect) {
    cr.polyline([within.at(0.0, 0.0), within.at(1.0, 1.0)]);
    cr.polyline([within.at(1.0, 0.0), within.at(0.0, 1.0)]);
}

/// One supply.
pub fn draw_crate(cr: &Context, within: Rect) {
    in_design(cr, within, 100.0, || {
        cr.rounded(Rect::new(10.0, 10.0, 80.0, 80.0), 9.0);
        fill_edged(cr, Color::hex(0xe9b866), Color::hex(0x5b3a1a), 6.0);
        art::path(cr, "M27 27H73V73H27ZM27 73L73 27");
        cr.stroke_with(Color::hex(0x9a6428), 8.0);
    });
}
