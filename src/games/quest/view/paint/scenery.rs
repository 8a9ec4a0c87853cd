//! The wide pictures of a quest: its lands, its start, its way and its ending.

use cairo::Context;

use super::token::{self, Rank};
use super::{DANGER, fill_edged, floor, glyphs, stroke_edged};
use crate::games::quest::model::{Journey, portrait_of};
use crate::games::quest::rules::{FIGHTS, Land, Outcome, ready_made_party};
use crate::ui::paint::{Brush, Color, Rect, art};

pub fn draw_row(cr: &Context, within: Rect, tokens: &[(&str, Rank)]) {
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

pub fn draw_landscape(cr: &Context, within: Rect, land: Land) {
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

/// The wagons before the gate of their town, or a wreck at night among those who made it.
pub fn draw_ending(cr: &Context, within: Rect, journey: &Journey) {
    let Some(last) = journey.chapters.last() else {
        return;
    };
    let within = within.fit((within.width / within.height).clamp(1.7, 3.6), 1.0);
    let sized = |across, down, size: f64| {
        Rect::around(
            within.at(across, down),
            within.height * size,
            within.height * size,
        )
    };
    draw_landscape(
        cr,
        within,
        if journey.is_won {
            Land::Greenwood
        } else {
            last.road.land
        },
    );
    cr.rounded(within, 10.0);
    if journey.is_won {
        cr.fill_shaded(
            within,
            Color::hex(0xffb347).faded(0.45),
            Color::GOLD.faded(0.05),
        );
        art::draw(cr, "quest/town", sized(0.7, 0.42, 0.78));
        for (across, down, size) in [(0.47, 0.6, 0.24), (0.34, 0.63, 0.28), (0.19, 0.67, 0.33)] {
            art::draw(cr, "quest/wagon", sized(across, down, size));
        }
        draw_row(
            cr,
            within.part(0.42, 0.7, 0.56, 0.29),
            &journey.portraits.map(|hero| (hero, Rank::Hero)),
        );
        return;
    }
    cr.fill_shaded(
        within,
        Color::hex(0x0d0a24).faded(0.85),
        Color::hex(0x0d0a24).faded(0.45),
    );
    let victors = Vec::from_iter(
        last.road
            .monsters
            .iter()
            .map(|kind| (portrait_of(*kind), Rank::of(*kind))),
    );
    draw_row(cr, within.part(0.54, 0.32, 0.42, 0.34), &victors);
    let wreck = sized(0.3, 0.5, 0.52);
    floor::draw_flame(cr, wreck.part(0.3, -0.25, 0.6, 0.6));
    cr.scoped(|| {
        let (x, y) = wreck.center();
        cr.translate(x, y);
        cr.rotate(-0.4);
        art::draw(cr, "quest/wagon", wreck.shifted(-x, -y));
    });
    for (across, down) in [(0.16, 0.72), (0.45, 0.7)] {
        token::draw_crate(cr, sized(across, down, 0.13));
    }
    draw_row(
        cr,
        within.part(0.42, 0.7, 0.56, 0.28),
        &journey.portraits.map(|hero| (hero, Rank::SpentHero)),
    );
}

/// The six fights in their lands. One that is over shows its objective, in gold if that was met and
/// crossed out if the fight was lost.
pub fn draw_way(cr: &Context, within: Rect, journey: &Journey) {
    let size = within.height.min(within.width / f64::from(FIGHTS));
    let road = Rect::around(within.center(), within.width - size, 0.0);
    let at = |fight: f64| road.at(fight / f64::from(FIGHTS - 1), 0.5);
    cr.scoped(|| {
        cr.set_dash(&[0.0, 8.0], 0.0);
        cr.polyline([road.at(0.0, 0.5), road.at(1.0, 0.5)]);
        cr.stroke_with(Color::IVORY.faded(0.7), 3.0);
    });
    for fight in 0..FIGHTS {
        let (center, chapter) = (at(fight.into()), journey.chapters.get(usize::from(fight)));
        let land = chapter.map_or(journey.lands[usize::from(fight / 2)], |chapter| {
            chapter.road.land
        });
        let (palette, inside) = (
            floor::palette(land),
            Rect::around(center, size * 0.48, size * 0.48),
        );
        match (journey.boss.filter(|_| fight + 1 == FIGHTS), chapter) {
            (Some(boss), _) => token::draw(
                cr,
                Rect::around(center, size, size),
                portrait_of(boss),
                Rank::Boss,
            ),
            (None, Some(chapter)) => {
                let color = if chapter.met_goal {
                    Color::GOLD
                } else {
                    Color::IVORY.darker(0.3)
                };
                match chapter.met_goal {
                    true => cr.star(center, 14, [size * 0.42, size * 0.36]),
                    false => cr.circle(center, size * 0.35),
                }
                fill_edged(cr, palette.ground.darker(0.4), color, 2.0);
                glyphs::draw(
                    cr,
                    inside,
                    glyphs::of_objective(chapter.road.objective()),
                    color,
                );
            }
            (None, None) => {
                cr.circle(center, size * 0.32);
                fill_edged(cr, palette.ground.lighter(0.35), Color::INK, 2.0);
                art::draw(cr, palette.walls[0], inside);
            }
        }
        if chapter.is_some_and(|chapter| chapter.outcome != Outcome::Won) {
            token::draw_cross(cr, inside);
            stroke_edged(cr, DANGER.lighter(0.15), size * 0.08);
        }
    }
    let won = journey
        .chapters
        .iter()
        .filter(|chapter| chapter.outcome == Outcome::Won)
        .count();
    if won < FIGHTS.into() && won == journey.chapters.len() {
        let place = at((won as f64 - 0.5).max(0.0));
        art::draw(
            cr,
            "quest/wagon",
            Rect::around(place, size * 0.7, size * 0.7),
        );
    }
}
