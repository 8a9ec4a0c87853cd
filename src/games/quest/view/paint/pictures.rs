//! The pictures beside the board: cards, icons and the supplies.

use cairo::Context;

use super::scenery::{draw_landscape, draw_row};
use super::token::{self, Health, Rank};
use super::{DANGER, fill_edged, ghost, glyphs, stroke_edged};
use crate::games::quest::model::{Picture, portrait_of};
use crate::games::quest::rules::{Company, Gift, Kind, Objective, SUPPLIES};

use crate::ui::paint::{Brush, Color, Rect};

pub fn draw(cr: &Context, within: Rect, picture: &Picture) {
    let square = within.fit(1.0, 1.0);
    match picture {
        Picture::None => {}
        Picture::Hero {
            portrait,
            hp,
            max_hp,
            is_spent,
        } => {
            token::draw(
                cr,
                square,
                portrait,
                if *is_spent {
                    Rank::SpentHero
                } else {
                    Rank::Hero
                },
            );
            token::draw_health(
                cr,
                square,
                Health {
                    hp: *hp,
                    max_hp: *max_hp,
                    at_risk: 0,
                },
            );
        }
        Picture::Road(road) => {
            draw_landscape(cr, within, road.land);
            if road.is_rough() {
                cr.rounded(within, 10.0);
                cr.fill_shaded(
                    within,
                    Color::hex(0x3a0a18).faded(0.75),
                    Color::hex(0x3a0a18).faded(0.15),
                );
            }
            match road.objective {
                Some(objective) => {
                    draw_objective(cr, within.part(0.03, 0.08, 0.26, 0.84), objective);
                    draw_monsters(cr, within.part(0.32, 0.3, 0.64, 0.66), &road.monsters);
                }
                None => draw_monsters(cr, within.part(0.14, 0.3, 0.72, 0.66), &road.monsters),
            }
        }
        Picture::Healing => {
            draw_medallion(cr, square, Color::hex(0xa83248));
            glyphs::draw(
                cr,
                square.inset(square.width * 0.22),
                glyphs::HEART,
                Color::IVORY,
            );
        }
        Picture::Supplies => {
            draw_medallion(cr, square, Color::hex(0x2e7050));
            for (across, down) in [(0.22, 0.46), (0.5, 0.46), (0.36, 0.19)] {
                token::draw_crate(cr, square.part(across, down, 0.29, 0.29));
            }
        }
        Picture::Gift { gift, portrait } => {
            draw_medallion(cr, square, color_of(*gift));
            glyphs::draw(
                cr,
                square.inset(square.width * 0.24),
                glyphs::of_gift(*gift),
                Color::GOLD,
            );
            if let Some(portrait) = portrait {
                token::draw(
                    cr,
                    square.part(0.58, 0.58, 0.44, 0.44),
                    portrait,
                    Rank::Hero,
                );
            }
        }
        Picture::Taker { gift, portrait } => {
            token::draw(cr, square, portrait, Rank::Hero);
            draw_gifts(cr, square.part(0.6, 0.58, 0.4, 0.4), &[*gift]);
        }
    }
}

fn color_of(gift: Gift) -> Color {
    Color::hex(if gift.skill().is_some() {
        0x7a3fa0
    } else {
        0x3a4fa0
    })
}

/// In a row, which overlaps if it must. A skill is square, and any other gift round.
pub fn draw_gifts(cr: &Context, within: Rect, gifts: &[Gift]) {
    let size = within.height.min(within.width);
    let step = size.min((within.width - size) / (gifts.len().max(2) - 1) as f64);
    for (place, gift) in gifts.iter().enumerate() {
        let tile =
            Rect::new(within.x + step * place as f64, within.y, size, size).inset(size * 0.07);
        cr.rounded(
            tile,
            tile.width * if gift.skill().is_some() { 0.22 } else { 0.5 },
        );
        fill_edged(cr, color_of(*gift), Color::GOLD, size * 0.04);
        glyphs::draw(
            cr,
            tile.inset(size * 0.14),
            glyphs::of_gift(*gift),
            Color::IVORY,
        );
    }
}

pub fn draw_objective(cr: &Context, within: Rect, objective: Objective) {
    let square = within.fit(1.0, 1.0);
    draw_medallion(cr, square, Color::hex(0x33405c));
    glyphs::draw(
        cr,
        square.inset(square.width * 0.24),
        glyphs::of_objective(objective),
        Color::IVORY,
    );
}

/// Its three heroes and its skill, faint while it is closed.
pub fn draw_company(cr: &Context, within: Rect, company: Company, is_open: bool) {
    let square = within.fit(1.0, 1.0);
    ghost(cr, square, if is_open { 1.0 } else { 0.45 }, || {
        let places = [(0.2, 0.0), (0.0, 0.44), (0.44, 0.44)];
        for (hero, (across, down)) in company.heroes().iter().zip(places) {
            token::draw(
                cr,
                square.part(across, down, 0.56, 0.56),
                hero.portrait(),
                Rank::Hero,
            );
        }
        draw_gifts(
            cr,
            square.part(0.66, 0.04, 0.34, 0.34),
            &[company.skill().gift()],
        );
    });
}

fn draw_medallion(cr: &Context, square: Rect, color: Color) {
    let radius = square.width / 2.0;
    cr.star(square.center(), 20, [radius * 0.97, radius * 0.88]);
    cr.fill_shaded(square, Color::GOLD, Color::hex(0xc98a1f));
    cr.circle(square.center(), radius * 0.8);
    cr.fill_shaded(square, color.lighter(0.1), color.darker(0.3));
}

pub fn draw_monsters(cr: &Context, within: Rect, kinds: &[Kind]) {
    let token = |kind: &Kind| (portrait_of(*kind), Rank::of(*kind));
    draw_row(cr, within, &kinds.iter().map(token).collect::<Vec<_>>());
}

/// A crate for each supply, crossed out if End Turn would cost it.
pub fn draw_supplies(cr: &Context, within: Rect, left: u8, at_risk: u8) {
    let row = within.fit(SUPPLIES.into(), 1.0);
    for supply in 0..SUPPLIES {
        let place = Rect::new(
            row.x + row.height * f64::from(supply),
            row.y,
            row.height,
            row.height,
        )
        .inset(0.5);
        if supply >= left {
            cr.rounded(place.inset(place.width * 0.16), 2.0);
            cr.stroke_with(Color::WHITE.faded(0.35), 1.2);
            continue;
        }
        token::draw_crate(cr, place);
        if supply + at_risk >= left {
            token::draw_cross(cr, place.inset(place.width * 0.2));
            stroke_edged(cr, DANGER.lighter(0.15), place.width * 0.17);
        }
    }
}
