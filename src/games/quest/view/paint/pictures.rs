//! The pictures beside the board: cards, the supplies, and the way of the quest.

use cairo::Context;

use super::token::{self, Health, Rank};
use super::{DANGER, fill_edged, floor, glyphs, star, stroke_edged};
use crate::games::quest::model::{Picture, portrait_of};
use crate::games::quest::rules::{FIGHTS, Kind, Land, SUPPLIES, ready_made_party};
use crate::ui::paint::{Brush, Color, Rect, art};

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
            draw_monsters(cr, within.part(0.14, 0.3, 0.72, 0.66), &road.monsters);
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
            draw_medallion(cr, square, Color::hex(0x3a4fa0));
            glyphs::draw(
                cr,
                square.inset(square.width * 0.24),
                glyphs::of_gift(*gift),
                Color::GOLD,
            );
            token::draw(
                cr,
                square.part(0.58, 0.58, 0.44, 0.44),
                portrait,
                Rank::Hero,
            );
        }
    }
}

fn draw_medallion(cr: &Context, square: Rect, color: Color) {
    let radius = square.width / 2.0;
    star(cr, square.center(), 20, [radius * 0.97, radius * 0.88]);
    cr.fill_shaded(square, Color::GOLD, Color::hex(0xc98a1f));
    cr.circle(square.center(), radius * 0.8);
    cr.fill_shaded(square, color.lighter(0.1), color.darker(0.3));
}

pub fn draw_monsters(cr: &Context, within: Rect, kinds: &[Kind]) {
    let token = |kind: &Kind| (portrait_of(*kind), Rank::of(*kind));
    draw_row(cr, within, &kinds.iter().map(token).collect::<Vec<_>>());
}

fn draw_row(cr: &Context, within: Rect, tokens: &[(&str, Rank)]) {
    let row = within.fit(tokens.len().max(1) as f64, 1.0);
    for (place, (portrait, rank)) in tokens.iter().enumerate() {
        let square = Rect::new(
            row.x + row.height * place as f64,
            row.y,
            row.height,
            row.height,
        );
        token::draw(cr, square, portrait, *rank);
    }
}

fn draw_landscape(cr: &Context, within: Rect, land: Land) {
    let palette = floor::palette(land);
    cr.scoped(|| {
        cr.rounded(within, 10.0);
        cr.clip_preserve();
        cr.fill_shaded(
            within.part(0.0, 0.0, 1.0, 0.6),
            palette.sky[0],
            palette.sky[1],
        );
        cr.circle(within.at(0.76, 0.24), within.height * 0.11);
        cr.fill_with(Color::IVORY.faded(0.8));
        for (level, swing, haze) in [(0.42, 9.0, 0.5), (0.54, 6.0, 0.22), (0.68, 3.5, 0.0)] {
            let crest = (0..=48).map(|step| {
                let across = f64::from(step) / 48.0;
                let wave = (across * swing + level * 20.0).sin();
                let rise = if land == Land::Cinders {
                    0.16 - 0.2 * wave.abs()
                } else {
                    0.06 * wave
                };
                within.at(across, level - rise * (haze + 0.5))
            });
            cr.polyline(crest.chain([within.at(1.0, 1.0), within.at(0.0, 1.0)]));
            cr.fill_with(palette.ground.mixed(palette.sky[0], haze));
        }
        for (across, down, size, wall) in [
            (0.17, 0.47, 0.3, 0),
            (0.86, 0.52, 0.28, 1),
            (0.04, 0.55, 0.55, 0),
            (0.98, 0.58, 0.5, 0),
        ] {
            let size = size * within.height;
            art::draw(
                cr,
                palette.walls[wall],
                Rect::around(within.at(across, down), size, size),
            );
        }
    });
}

/// The wagons on their way through the Greenwood, with the ready-made party before them.
pub fn draw_departure(cr: &Context, within: Rect) {
    let within = within.fit(2.3, 1.0);
    draw_landscape(cr, within, Land::Greenwood);
    for across in [0.3, 0.5, 0.7] {
        art::draw(
            cr,
            "quest/wagon",
            Rect::around(
                within.at(across, 0.46),
                within.height * 0.42,
                within.height * 0.42,
            ),
        );
    }
    let party = ready_made_party().map(|hero| (hero.portrait(), Rank::Hero));
    draw_row(cr, within.part(0.1, 0.62, 0.8, 0.37), &party);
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

/// The six fights in their lands, with the wagon after those that are won.
pub fn draw_way(cr: &Context, within: Rect, won: u8) {
    let (size, road) = (within.height, within.inset(within.height / 2.0));
    let at = |fight: f64| road.at(fight / f64::from(FIGHTS - 1), 0.5);
    cr.scoped(|| {
        cr.set_dash(&[0.0, 8.0], 0.0);
        cr.polyline([road.at(0.0, 0.5), road.at(1.0, 0.5)]);
        cr.stroke_with(Color::IVORY.faded(0.7), 3.0);
    });
    for fight in 0..FIGHTS {
        let (center, palette) = (
            at(fight.into()),
            floor::palette(Land::ALL[usize::from(fight / 2)]),
        );
        match fight + 1 == FIGHTS {
            true => star(cr, center, 10, [size * 0.45, size * 0.34]),
            false => cr.circle(center, size * 0.32),
        }
        fill_edged(
            cr,
            palette.ground.lighter(if fight < won { 0.0 } else { 0.35 }),
            if fight < won { Color::GOLD } else { Color::INK },
            2.0,
        );
        let inside = Rect::around(center, size * 0.5, size * 0.5);
        match fight < won {
            true => glyphs::draw(cr, inside, "M4 13L10 19L20 6", Color::WHITE),
            false => art::draw(cr, palette.walls[0], inside),
        }
    }
    let place = at((f64::from(won) - 0.5).max(0.0));
    art::draw(
        cr,
        "quest/wagon",
        Rect::around(place, size * 0.8, size * 0.8),
    );
}
