//! The monsters' attacks. One that would cost the party something is loud, and any other is quiet.

use cairo::Context;

use super::{DANGER, WARNING, cell, fill_edged, offset};
use crate::games::quest::model::Scene;
use crate::games::quest::rules::{Area, Attack, HAZARD_DAMAGE, Happening, Hazard, Pattern, Square};
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect};

type Point = (f64, f64);

/// Where a blow would cost something.
fn exposed(scene: &Scene) -> Area {
    scene.outlook().prey() - scene.outlook().shields()
}

fn color_of(scene: &Scene, attack: &Attack, threats: &[Attack]) -> Color {
    let inspected = scene
        .inspected
        .filter(|who| threats.iter().any(|attack| attack.who == *who));
    DANGER.lighter(0.08).faded(match inspected {
        Some(who) if who == attack.who => 1.0,
        Some(_) => 0.3,
        None if attack.struck.meets(exposed(scene)) => 1.0,
        None => 0.5,
    })
}

/// The squares that are struck and the lines that lead there, which lie under the creatures.
pub fn draw_below(cr: &Context, scene: &Scene) {
    let (threats, terrain) = (scene.threats(), scene.outlook().terrain());
    let struck = threats
        .iter()
        .fold(Area::EMPTY, |all, attack| all | attack.struck);
    for square in struck - terrain.walls - terrain.pits {
        draw_hatching(cr, cell(square), exposed(scene).has(square));
    }
    cr.scoped(|| {
        for square in !terrain.pits {
            cr.rectangle(square.x().into(), square.y().into(), 1.0, 1.0);
        }
        cr.clip();
        for attack in &threats {
            draw_flight(cr, attack, color_of(scene, attack, &threats));
        }
    });
}

/// Arrowheads and figures, which keep to the edges and corners of squares.
pub fn draw_above(cr: &Context, scene: &Scene) {
    let threats = scene.threats();
    for attack in &threats {
        draw_heads(cr, attack, color_of(scene, attack, &threats));
    }
    for attack in &threats {
        // On the attacker, even if it will be pushed first. A boss has its two in a column.
        let fight = scene.outlook();
        let phantom = fight.phantom().filter(|_| attack.is_spell);
        let (across, down) = match (phantom, fight.is_boss(attack.who)) {
            (None, true) => (-0.02, if attack.is_spell { 0.38 } else { 0.1 }),
            _ => (0.19, 0.18),
        };
        let Some(center) = phantom
            .or(fight.creature(attack.who).at)
            .map(|at| cell(at).at(across, down))
        else {
            continue;
        };
        cr.circle(center, 0.13);
        fill_edged(cr, Color::INK, Color::IVORY, 0.02);
        cr.text(
            &whole(attack.order),
            Rect::around(center, 0.22, 0.24),
            Color::WHITE,
        );
    }

    draw_damage(cr, scene, &threats);
}

fn draw_hatching(cr: &Context, tile: Rect, is_loud: bool) {
    let (tile, strength) = (tile.inset(0.035), if is_loud { 1.0 } else { 0.45 });
    cr.scoped(|| {
        cr.rounded(tile, 0.09);
        cr.clip_preserve();
        cr.fill_with(DANGER.faded(if is_loud { 0.6 } else { 0.1 }));
        for stripe in -3..4 {
            let start = f64::from(stripe) / 4.0;
            cr.polyline([tile.at(start, 1.0), tile.at(start + 1.0, 0.0)]);
        }
        cr.stroke_with(DANGER.faded(0.9 * strength), 0.07 * strength);
    });
    cr.rounded(tile, 0.09);
    cr.stroke_with(DANGER.faded(0.4 + 0.6 * strength), 0.06 * strength);
}

pub fn draw_head(cr: &Context, (x, y): Point, (across, down): Point, color: Color) {
    let corner = |back: f64, side: f64| {
        (
            x - across * back - down * side,
            y - down * back + across * side,
        )
    };
    cr.polyline([(x, y), corner(0.21, 0.15), corner(0.21, -0.15)]);
    cr.close_path();
    fill_edged(cr, color, Color::WHITE.faded(color.alpha), 0.028);
}

pub fn along(square: Square, (across, down): Point, distance: f64) -> Point {
    let (x, y) = cell(square).center();
    (x + across * distance, y + down * distance)
}

/// A shot is a dashed line, a lob a dotted arc, and what runs along the ground a solid line.
pub fn draw_flight(cr: &Context, attack: &Attack, color: Color) {
    let (way, length) = (offset(attack.direction), attack.from.distance(attack.end));
    match attack.pattern {
        _ if length < 2 || attack.pattern == Pattern::Whirl => {}
        Pattern::Lob | Pattern::Blast if attack.struck.is_empty() => {}
        Pattern::Lob | Pattern::Blast | Pattern::Boulder | Pattern::Rockslide | Pattern::Embers => {
            let (start, end) = (cell(attack.from).center(), cell(attack.end).center());
            let (across, down) = (end.0 - start.0, end.1 - start.1);
            let span = across.hypot(down);
            let dots = (4.0 * span) as u8;
            for share in (1..dots).map(|dot| f64::from(dot) / f64::from(dots)) {
                let bulge = 1.6 * share * (1.0 - share) / span;
                let (x, y) = (start.0 + across * share, start.1 + down * share);
                cr.circle((x + bulge * down.abs(), y - bulge * across.abs()), 0.05);
                fill_edged(cr, color, Color::WHITE.faded(color.alpha), 0.018);
            }
        }
        pattern => cr.scoped(|| {
            if pattern == Pattern::Shot {
                cr.set_dash(&[0.12, 0.2], 0.0);
            }
            for (color, width) in [(Color::WHITE.faded(color.alpha), 0.115), (color, 0.075)] {
                cr.polyline([along(attack.from, way, 0.46), along(attack.end, way, -0.58)]);
                cr.stroke_with(color, width);
            }
        }),
    }
}

pub fn draw_heads(cr: &Context, attack: &Attack, color: Color) {
    let targets = match attack.pattern {
        Pattern::Whirl => attack.struck,
        Pattern::Swap | Pattern::Boulder | Pattern::Rockslide | Pattern::Embers => Area::EMPTY,
        Pattern::Lob | Pattern::Blast => attack.struck,
        _ => attack.end.into(),
    };
    for target in targets {
        if let Some(way) = attack.from.direction_to(target).map(offset) {
            // Hit points lie along a square's lower edge, so a head on that edge goes below it.
            let (x, y) = along(target, way, -0.38);
            let edge = if way.1 < 0.0 { 0.16 } else { 0.1 * way.1 };
            draw_head(cr, (x, y + edge), way, color);
        }
    }
}

/// On each square that is struck, the damage that it gets; on a wagon, the supplies that it loses.
fn draw_damage(cr: &Context, scene: &Scene, threats: &[Attack]) {
    let (fight, terrain) = (scene.outlook(), scene.outlook().terrain());
    let happenings = scene
        .forecast
        .iter()
        .flat_map(|forecast| &forecast.happenings);
    let hazard = fight
        .hazard()
        .filter(|hazard| !matches!(hazard, Hazard::Flood { .. }));
    for square in !terrain.walls - terrain.pits - fight.shields() {
        let blows = threats.iter().filter(|attack| attack.struck.has(square));
        let raids = happenings
            .clone()
            .filter(|happening| **happening == Happening::Raided { at: square });
        let of_hazard = hazard
            .filter(|hazard| hazard.squares().has(square))
            .map(|_| HAZARD_DAMAGE);
        let damage = match terrain.wagons.has(square) {
            true => blows.count().max(raids.count()),
            false => blows
                .map(|attack| attack.damage)
                .chain(of_hazard)
                .map(usize::from)
                .sum(),
        };
        let corner = cell(square).at(0.78, 0.2);
        match damage {
            0 => {}
            _ if exposed(scene).has(square) => draw_burst(cr, corner, 0.21, damage, DANGER),
            _ if fight.monster_squares().has(square) => {
                draw_burst(cr, corner, 0.18, damage, WARNING.darker(0.25))
            }
            _ => {
                cr.star(corner, 9, [0.16, 0.12]);
                cr.fill_with(DANGER.darker(0.3).faded(0.6));
                cr.text(
                    &whole(damage),
                    Rect::around(corner, 0.18, 0.19),
                    Color::WHITE.faded(0.9),
                );
            }
        }
    }
}

pub fn draw_burst(cr: &Context, center: Point, radius: f64, number: usize, color: Color) {
    cr.star(center, 9, [radius, radius * 0.74]);
    fill_edged(cr, color.darker(0.15), Color::WHITE, 0.018);
    cr.text(
        &whole(number),
        Rect::around(center, radius * 1.2, radius * 1.2),
        Color::WHITE,
    );
}
