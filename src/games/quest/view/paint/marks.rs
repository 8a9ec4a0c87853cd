//! What is drawn about the coming turn: arrivals, reach, shields and previews, with the threats.

use cairo::Context;

use super::threats::{self, along, draw_burst, draw_head};
use super::token::{self, Rank};
use super::{
    DANGER, FRIEND, OMEN, cell, fill_edged, floor, ghost, hazards, offset, on_board, stroke_edged,
};
use crate::games::quest::model::{Scene, portrait_of};
use crate::games::quest::rules::{Forecast, HEROES, Happening, Verb};
use crate::ui::paint::{Brush, Color, Rect, art};

const OWN_ATTACK: Color = Color::hex(0x2f7fe0);

/// What lies under the creatures.
pub fn draw_below(cr: &Context, within: Rect, scene: &Scene) {
    let fight = &scene.fight;
    on_board(cr, within, || {
        for square in scene.offered(Verb::Walk) {
            cr.rounded(cell(square).inset(0.06), 0.12);
            cr.fill_with(FRIEND.faded(0.3));
        }
        for fire in fight.terrain().fire {
            floor::draw_fire(cr, cell(fire));
        }
        if let Some(hazard) = fight.hazard() {
            hazards::draw_below(cr, hazard);
        }
        if let Some(at) = scene.selected.and_then(|hero| fight.creature(hero).at) {
            cr.rounded(cell(at).inset(0.03), 0.14);
            cr.fill_with(Color::GOLD.faded(0.6));
            cr.rounded(cell(at).inset(0.03), 0.14);
            cr.stroke_with(Color::GOLD, 0.05);
        }
        draw_next_places(cr, scene);
        for mark in fight.marks() {
            draw_omen(cr, cell(mark.at), portrait_of(mark.kind));
        }
        threats::draw_below(cr, scene);
        for barricade in fight.terrain().barricades {
            art::draw(cr, "quest/barricade", cell(barricade));
        }
        if let Some(tile) = fight
            .phantom()
            .map(cell)
            .filter(|_| fight.outcome().is_none())
        {
            ghost(cr, tile, 0.55, || {
                token::draw(cr, tile, scene.portrait(HEROES), Rank::Monster)
            });
        }
        for square in scene.roaming() {
            cr.star(cell(square).center(), 2, [0.2, 0.2]);
            stroke_edged(cr, DANGER.lighter(0.45), 0.035);
        }
        for square in scene.offered(Verb::Walk) {
            cr.circle(cell(square).center(), 0.075);
            fill_edged(cr, Color::WHITE, Color::INK.faded(0.5), 0.018);
        }
        for square in scene
            .preview
            .iter()
            .flat_map(Forecast::attacks)
            .flat_map(|attack| attack.struck)
        {
            cr.rounded(cell(square).inset(0.03), 0.1);
            cr.fill_with(Color::WHITE.faded(0.55));
        }
    });
}

/// What lies over the creatures, and under their hit points.
pub fn draw_above(cr: &Context, within: Rect, scene: &Scene) {
    on_board(cr, within, || {
        if let Some(hazard) = scene.fight.hazard() {
            hazards::draw_above(cr, hazard, scene.outlook().occupied());
        }
        if let Some(preview) = &scene.preview {
            draw_preview(cr, scene, preview);
        }
        for square in scene.outlook().shields() {
            cr.circle(cell(square).center(), 0.48);
            cr.fill_with(FRIEND.faded(0.25));
            cr.circle(cell(square).center(), 0.48);
            stroke_edged(cr, FRIEND.lighter(0.4), 0.05);
        }
        for square in
            scene.offered(Verb::Act) | scene.offered(Verb::Disarm) | scene.offered(Verb::Skill)
        {
            draw_brackets(cr, cell(square).inset(0.07));
        }
        if let Some(square) = scene.advised {
            draw_pointer(cr, cell(square));
        }
        threats::draw_above(cr, scene);
    });
}

/// Where End Turn would take the escorted wagon or the captive.
fn draw_next_places(cr: &Context, scene: &Scene) {
    let Some(Forecast { before, after, .. }) = &scene.forecast else {
        return;
    };
    for tile in (after.terrain().wagons - before.terrain().wagons).map(cell) {
        ghost(cr, tile, 0.45, || {
            art::draw(cr, "quest/wagon", tile.inset(0.1))
        });
    }
    for tile in (after.wards() - before.wards()).map(cell) {
        ghost(cr, tile, 0.45, || {
            token::draw(cr, tile.inset(0.14), scene.portrait(HEROES), Rank::Captive)
        });
    }
}

/// Where a monster will arrive, and which.
fn draw_omen(cr: &Context, tile: Rect, portrait: &str) {
    cr.circle(tile.center(), 0.4);
    cr.fill_with(Color::hex(0x2b1247).faded(0.85));
    cr.scoped(|| {
        cr.circle(tile.center(), 0.3);
        cr.clip();
        art::draw(cr, &format!("avatars/{portrait}"), tile.inset(0.2));
        cr.circle(tile.center(), 0.32);
        cr.fill_with(Color::hex(0x2b1247).faded(0.5));
    });
    cr.scoped(|| {
        cr.set_dash(&[0.1, 0.13], 0.0);
        cr.circle(tile.center(), 0.44);
        stroke_edged(cr, OMEN, 0.05);
    });
}

fn draw_brackets(cr: &Context, tile: Rect) {
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let inward = |side: f64| 0.22 + 0.56 * side;
        cr.polyline([
            tile.at(inward(across), down),
            tile.at(across, down),
            tile.at(across, inward(down)),
        ]);
    }
    stroke_edged(cr, Color::WHITE, 0.05);
}

fn draw_pointer(cr: &Context, tile: Rect) {
    cr.rounded(tile.inset(0.01), 0.14);
    stroke_edged(cr, Color::GOLD, 0.07);
    let (x, y) = tile.at(0.5, 0.2);
    let corners = [
        (0.0, 0.0),
        (0.2, -0.22),
        (0.08, -0.22),
        (0.08, -0.42),
        (-0.08, -0.42),
        (-0.08, -0.22),
        (-0.2, -0.22),
    ];
    cr.polyline(corners.map(|(across, down)| (x + 0.8 * across, y + 0.6 * down)));
    cr.close_path();
    fill_edged(cr, Color::GOLD, Color::INK, 0.03);
}

fn draw_preview(cr: &Context, scene: &Scene, preview: &Forecast) {
    for (who, after) in preview.after.creatures().iter().enumerate() {
        if let Some(at) = after
            .at
            .filter(|at| Some(*at) != preview.before.creature(who).at)
        {
            let rank = after.kind.map_or(Rank::Hero, Rank::of);
            ghost(cr, cell(at), 0.75, || {
                token::draw(cr, cell(at).inset(0.04), scene.portrait(who), rank)
            });
        }
    }

    let gold = Color::hex(0xf5a623);
    for happening in &preview.happenings {
        match *happening {
            Happening::Attacked(attack) => {
                threats::draw_flight(cr, &attack, OWN_ATTACK);
                threats::draw_heads(cr, &attack, OWN_ATTACK);
            }
            Happening::Barricaded { at } => ghost(cr, cell(at), 0.75, || {
                art::draw(cr, "quest/barricade", cell(at))
            }),
            Happening::Slid { from, to, .. } | Happening::Flew { from, to, .. } => {
                let way = from.direction_to(to).map_or((0.0, 0.0), offset);
                cr.polyline([along(from, way, 0.2), along(to, way, -0.4)]);
                stroke_edged(cr, gold, 0.1);
                draw_head(cr, along(to, way, -0.2), way, gold);
            }
            Happening::Bumped { at, direction, .. } => {
                draw_head(
                    cr,
                    along(at, offset(direction), 0.42),
                    offset(direction),
                    gold,
                );
                cr.star(along(at, offset(direction), 0.56), 7, [0.2, 0.09]);
                fill_edged(cr, Color::GOLD, Color::INK, 0.02);
            }
            Happening::Felled { at, .. }
            | Happening::Plunged { at, .. }
            | Happening::Smashed { at } => {
                token::draw_cross(cr, cell(at).inset(0.28));
                stroke_edged(cr, Color::WHITE, 0.1);
            }
            Happening::Raided { at } => draw_burst(cr, cell(at).center(), 0.3, 1, gold),
            Happening::Ignited { at } => floor::draw_flame(cr, cell(at).part(0.0, 0.45, 0.4, 0.4)),
            _ => {}
        }
    }
}
