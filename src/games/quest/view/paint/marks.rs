//! What is drawn about the coming turn: threats, arrivals, reach and previews.

use cairo::Context;

use super::token::{self, Rank};
use super::{DANGER, FRIEND, OMEN, cell, fill_edged, floor, offset, on_board, star, stroke_edged};
use crate::games::quest::model::{Scene, portrait_of};
use crate::games::quest::rules::{Area, Attack, Forecast, Form, HEROES, Happening, Square, Verb};
use crate::i18n::numbers::whole;
use crate::ui::paint::{Brush, Color, Rect, art};

type Point = (f64, f64);

/// What lies under the creatures.
pub fn draw_below(cr: &Context, within: Rect, scene: &Scene) {
    on_board(cr, within, || {
        for mark in scene.fight.marks() {
            draw_omen(cr, cell(mark.at), portrait_of(mark.kind));
        }
        for square in scene.offered(Verb::Walk) {
            cr.rounded(cell(square).inset(0.06), 0.12);
            cr.fill_with(FRIEND.faded(0.3));
            cr.circle(cell(square).center(), 0.075);
            fill_edged(cr, Color::WHITE, Color::INK.faded(0.4), 0.015);
        }
        let struck = scene
            .threats()
            .iter()
            .fold(Area::EMPTY, |all, attack| all | attack.struck);
        for square in struck - scene.fight.terrain().walls {
            draw_hatching(cr, cell(square), DANGER);
        }
        if let Some(at) = scene
            .selected
            .and_then(|hero| scene.fight.creature(hero).at)
        {
            cr.rounded(cell(at).inset(0.03), 0.14);
            cr.fill_with(Color::GOLD.faded(0.6));
            cr.rounded(cell(at).inset(0.03), 0.14);
            cr.stroke_with(Color::GOLD, 0.05);
        }
        for fire in scene.fight.terrain().fire {
            floor::draw_fire(cr, cell(fire));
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

/// What lies over the creatures.
pub fn draw_above(cr: &Context, within: Rect, scene: &Scene) {
    on_board(cr, within, || {
        if let Some(preview) = &scene.preview {
            draw_preview(cr, scene, preview);
        }
        let threats = scene.threats();
        let stands_out = |who| threats.iter().any(|attack| attack.who == who);
        let inspected = scene.inspected.filter(|who| stands_out(*who));
        for attack in &threats {
            let is_dimmed = inspected.is_some_and(|who| who != attack.who);
            draw_attack(
                cr,
                attack,
                DANGER
                    .lighter(0.08)
                    .faded(if is_dimmed { 0.3 } else { 1.0 }),
            );
        }
        for square in scene.offered(Verb::Act) | scene.offered(Verb::Disarm) {
            draw_brackets(cr, cell(square).inset(0.07));
        }
        for attack in &threats {
            let center = cell(attack.from).at(0.19, 0.18);
            cr.circle(center, 0.155);
            fill_edged(cr, Color::INK, Color::IVORY, 0.022);
            let order = whole(scene.fight.creature(attack.who).order);
            cr.text(&order, Rect::around(center, 0.25, 0.27), Color::WHITE);
        }
        draw_damage(cr, scene, &threats);
        if let Some(square) = scene.advised {
            draw_pointer(cr, cell(square));
        }
    });
}

fn draw_hatching(cr: &Context, tile: Rect, color: Color) {
    let tile = tile.inset(0.035);
    cr.scoped(|| {
        cr.rounded(tile, 0.09);
        cr.clip_preserve();
        cr.fill_with(color.faded(0.33));
        for stripe in -3..4 {
            let start = f64::from(stripe) / 4.0;
            cr.polyline([tile.at(start, 1.0), tile.at(start + 1.0, 0.0)]);
        }
        cr.stroke_with(color.faded(0.7), 0.06);
    });
    cr.rounded(tile, 0.09);
    cr.stroke_with(color, 0.05);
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

fn draw_head(cr: &Context, (x, y): Point, (across, down): Point, color: Color) {
    let corner = |back: f64, side: f64| {
        (
            x - across * back - down * side,
            y - down * back + across * side,
        )
    };
    cr.polyline([(x, y), corner(0.24, 0.16), corner(0.24, -0.16)]);
    cr.close_path();
    fill_edged(cr, color, Color::WHITE.faded(color.alpha), 0.028);
}

fn along(square: Square, (across, down): Point, distance: f64) -> Point {
    let (x, y) = cell(square).center();
    (x + across * distance, y + down * distance)
}

/// A blow is an arrowhead, a shot a dashed line, a lob a dotted arc and a charge a solid line.
fn draw_attack(cr: &Context, attack: &Attack, color: Color) {
    let way = offset(attack.direction);
    match attack.form {
        Form::Whirl => {
            for direction in attack
                .struck
                .filter_map(|square| attack.from.direction_to(square))
            {
                draw_head(
                    cr,
                    along(attack.from, offset(direction), 0.68),
                    offset(direction),
                    color,
                );
            }
        }
        _ if attack.end == attack.from || attack.form == Form::Swap => {}
        Form::Lob | Form::Blast if attack.struck.is_empty() => {}
        Form::Lob | Form::Blast => {
            let (start, end) = (along(attack.from, way, 0.4), along(attack.end, way, -0.3));
            let dots = 4 * attack.from.distance(attack.end);
            for dot in 0..dots - 1 {
                let share = f64::from(dot) / f64::from(dots);
                let bulge = 1.6 * share * (1.0 - share);
                let x = start.0 + (end.0 - start.0) * share + bulge * way.1.abs();
                cr.circle(
                    (x, start.1 + (end.1 - start.1) * share - bulge * way.0.abs()),
                    0.05,
                );
                fill_edged(cr, color, Color::WHITE.faded(color.alpha), 0.018);
            }
            draw_head(cr, along(attack.end, way, -0.24), way, color);
        }
        form => {
            if attack.from.distance(attack.end) > 1 {
                cr.scoped(|| {
                    if form == Form::Shot {
                        cr.set_dash(&[0.12, 0.2], 0.0);
                    }
                    for (color, width) in [(Color::WHITE.faded(color.alpha), 0.125), (color, 0.08)]
                    {
                        cr.polyline([along(attack.from, way, 0.46), along(attack.end, way, -0.52)]);
                        cr.stroke_with(color, width);
                    }
                });
            }
            draw_head(cr, along(attack.end, way, -0.3), way, color);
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
    for square in !terrain.walls {
        let blows = threats.iter().filter(|attack| attack.struck.has(square));
        let damage = match terrain.wagons.has(square) {
            true => blows.count().max(
                happenings
                    .clone()
                    .filter(|happening| **happening == Happening::Raided { at: square })
                    .count(),
            ),
            false => blows.map(|attack| usize::from(attack.damage)).sum(),
        };
        if damage > 0 {
            let matters = (fight.occupied() | terrain.wagons).has(square);
            draw_burst(
                cr,
                cell(square).at(0.78, 0.21),
                if matters { 0.22 } else { 0.18 },
                damage,
                DANGER,
            );
        }
    }
}

fn draw_burst(cr: &Context, center: Point, radius: f64, number: usize, color: Color) {
    star(cr, center, 9, [radius, radius * 0.74]);
    fill_edged(cr, color.darker(0.15), Color::WHITE, 0.018);
    cr.text(
        &whole(number),
        Rect::around(center, radius * 1.2, radius * 1.2),
        Color::WHITE,
    );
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
    let (x, y) = tile.at(0.5, 0.22);
    let corners = [
        (0.0, 0.0),
        (0.2, -0.22),
        (0.08, -0.22),
        (0.08, -0.42),
        (-0.08, -0.42),
        (-0.08, -0.22),
        (-0.2, -0.22),
    ];
    cr.polyline(corners.map(|(across, down)| (x + across, y + down)));
    cr.close_path();
    fill_edged(cr, Color::GOLD, Color::INK, 0.03);
}

fn draw_preview(cr: &Context, scene: &Scene, preview: &Forecast) {
    for (who, after) in preview.after.creatures().iter().enumerate() {
        if let Some(at) = after
            .at
            .filter(|at| Some(*at) != preview.before.creature(who).at)
        {
            cr.push_group();
            token::draw(
                cr,
                cell(at).inset(0.04),
                scene.portrait(who),
                if who < HEROES {
                    Rank::Hero
                } else {
                    Rank::Monster
                },
            );
            if cr.pop_group_to_source().is_ok() {
                // A failure only leaves the ghost out.
                cr.paint_with_alpha(0.75).ok();
            }
        }
    }
    let gold = Color::hex(0xf5a623);
    for happening in &preview.happenings {
        match *happening {
            Happening::Attacked(attack) => draw_attack(cr, &attack, Color::hex(0x2f7fe0)),
            Happening::Slid { from, to, .. } => {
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
                star(cr, along(at, offset(direction), 0.56), 7, [0.2, 0.09]);
                fill_edged(cr, Color::GOLD, Color::INK, 0.02);
            }
            Happening::Felled { at, .. } | Happening::Plunged { at, .. } => {
                token::draw_cross(cr, cell(at).inset(0.28));
                stroke_edged(cr, Color::WHITE, 0.1);
            }
            Happening::Raided { at } => draw_burst(cr, cell(at).center(), 0.3, 1, gold),
            Happening::Ignited { at } => floor::draw_flame(cr, cell(at).part(0.0, 0.45, 0.4, 0.4)),
            _ => {}
        }
    }
}
