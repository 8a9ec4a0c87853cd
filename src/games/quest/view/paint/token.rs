//! A creature's round token, and its hit points.

use cairo::Context;

use super::{DANGER, fill_edged};
use crate::games::quest::model::Scene;
use crate::games::quest::rules::Kind;
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect, Token, art};

const CENTER: (f64, f64) = (50.0, 47.0);
const RADIUS: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Hero,
    /// A hero with nothing left to do in this round.
    SpentHero,
    Monster,
    Boss,
    EnragedBoss,
    Nest,
    Captive,
    CagedCaptive,
}

impl Rank {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Nest => Self::Nest,
            Kind::Captive => Self::Captive,
            _ if kind.is_boss() => Self::Boss,
            _ => Self::Monster,
        }
    }

    pub fn in_scene(scene: &Scene, who: usize) -> Self {
        let fight = &scene.fight;
        let is_spent =
            || scene.selected.is_some() && !fight.hero(who).may_act && fight.reach(who).is_empty();
        match fight.creature(who).kind.map(Self::of) {
            Some(Self::Boss) if fight.is_enraged() => Self::EnragedBoss,
            Some(Self::Captive) if !fight.cage().is_empty() => Self::CagedCaptive,
            Some(rank) => rank,
            None if is_spent() => Self::SpentHero,
            None => Self::Hero,
        }
    }
}

pub fn draw(cr: &Context, within: Rect, portrait: &str, rank: Rank) {
    cr.in_design(within, 100.0, || {
        let tile = Rect::new(0.0, 0.0, 100.0, 100.0);
        let token = |colors, teeth| Token { colors, teeth };
        let token = match rank {
            Rank::Hero => Token::HERO,
            Rank::Monster => Token::MONSTER,
            Rank::SpentHero => token([0x3a6ea5, 0x9aa3b2, 0x66728a], None),
            Rank::Captive | Rank::CagedCaptive => token([0x2e7d5b, 0xe6ffe9, 0x7fd0a0], None),
            Rank::Boss => token([0x4a1d3d, 0xffe28a, 0xd18a1f], Some((12, 9.0))),
            Rank::EnragedBoss => token([0xa3121f, 0xffd23f, 0xf0461d], Some((22, 11.0))),
            Rank::Nest => return art::draw(cr, "quest/nest", tile),
        };
        token.draw(cr, CENTER, RADIUS, portrait);
        match rank {
            Rank::SpentHero => {
                cr.circle(CENTER, RADIUS);
                cr.fill_with(Color::hex(0x2a3040).faded(0.5));
            }
            Rank::Boss | Rank::EnragedBoss => {
                art::path(cr, "M35 19L31 4L42 11L50 2L58 11L69 4L65 19Q50 15 35 19Z");
                fill_edged(cr, Color::GOLD, Color::INK, 1.5);
                cr.circle((50.0, 12.0), 2.6);
                cr.fill_with(DANGER);
            }
            Rank::CagedCaptive => art::draw(cr, "quest/cage", tile),
            _ => {}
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

/// A boss has too many to count, so it gets a figure on a bar, with a notch at the half.
fn draw_health_bar(
    cr: &Context,
    Health {
        hp,
        max_hp,
        at_risk,
    }: Health,
) {
    let bar = Rect::new(4.0, 76.0, 92.0, 22.0);
    cr.rounded(bar.inset(-2.0), 5.0);
    cr.fill_with(Color::hex(0x17131f));
    for (points, color) in [(hp, DANGER), (hp - at_risk, Color::hex(0x1f8a52))] {
        cr.rounded(
            bar.part(0.0, 0.0, f64::from(points) / f64::from(max_hp), 1.0),
            2.0,
        );
        cr.fill_with(color);
    }
    cr.polyline([bar.at(0.5, 0.0), bar.at(0.5, 0.12)]);
    cr.stroke_with(Color::GOLD, 3.0);
    let figure = match at_risk {
        0 => whole(hp),
        _ => format!("{} − {}", whole(hp), whole(at_risk)),
    };
    cr.text(&figure, bar.inset(-1.0), Color::WHITE);
}

/// A full pip is a block, one at risk is a cross, and a lost one is a dash.
pub fn draw_health(cr: &Context, within: Rect, health: Health) {
    let Health {
        hp,
        max_hp,
        at_risk,
    } = health;
    if max_hp > 12 {
        return cr.in_design(within, 100.0, || draw_health_bar(cr, health));
    }

    let rows = max_hp.div_ceil(8).max(1);
    let columns = max_hp.div_ceil(rows).max(1);
    let (width, height) = (
        (92.0 / f64::from(columns)).min(17.0),
        if rows == 1 { 16.0 } else { 11.0 },
    );
    cr.in_design(within, 100.0, || {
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
    cr.in_design(within, 100.0, || {
        cr.rounded(Rect::new(10.0, 10.0, 80.0, 80.0), 9.0);
        fill_edged(cr, Color::hex(0xe9b866), Color::hex(0x5b3a1a), 6.0);
        art::path(cr, "M27 27H73V73H27ZM27 73L73 27");
        cr.stroke_with(Color::hex(0x9a6428), 8.0);
    });
}
