//! The ground of the three lands, with its walls, pits, road and fire.

use cairo::Context;

use super::{RIM, cell, fill_path, on_board, scatter};
use crate::engine::Chance;
use crate::games::quest::model::Scene;
use crate::games::quest::rules::{Area, Land, SIDE, Square};
use crate::games::quest::text::names;
use crate::ui::paint::{Brush, Color, Rect, art};

pub struct Palette {
    pub ground: Color,
    pub growth: Color,
    pub frame: Color,
    pub sky: [Color; 2],
    /// The art of its two kinds of wall.
    pub walls: [&'static str; 2],
}

pub fn palette(land: Land) -> Palette {
    let (colors, walls) = match land {
        Land::Greenwood => (
            [0x74a152, 0xa9d06f, 0x3b2c1e, 0x7fc4ec, 0xf1f3c8],
            ["quest/oak", "quest/pine"],
        ),
        Land::Fen => (
            [0x6e9282, 0x9db88a, 0x1d2c2e, 0x3d5a73, 0xb9d3b8],
            ["quest/willow", "quest/menhir"],
        ),
        Land::Cinders => (
            [0x7d6f76, 0x3f353f, 0x241a20, 0x3a1f3d, 0xf08a4b],
            ["quest/crag", "quest/basalt"],
        ),
    };
    let [ground, growth, frame, zenith, horizon] = colors.map(Color::hex);
    Palette {
        ground,
        growth,
        frame,
        sky: [zenith, horizon],
        walls,
    }
}

/// What of a board seldom changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    land: Land,
    walls: Area,
    pits: Area,
    road: Area,
}

impl Ground {
    pub fn of(scene: &Scene) -> Self {
        let terrain = scene.fight.terrain();
        Self {
            land: scene.land,
            walls: terrain.walls,
            pits: terrain.pits,
            road: terrain.road,
        }
    }
}

pub fn draw(
    cr: &Context,
    within: Rect,
    Ground {
        land,
        walls,
        pits,
        road,
    }: Ground,
) {
    let palette = palette(land);
    on_board(cr, within, || {
        let frame = Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()).inset(-RIM);
        cr.rounded(frame, 0.22);
        cr.fill_shaded(
            frame,
            palette.frame.lighter(0.06),
            palette.frame.darker(0.25),
        );
        cr.rounded(frame.inset(0.015), 0.21);
        cr.stroke_with(Color::GOLD.faded(0.4), 0.025);
        for line in 0..SIDE {
            let (name, middle) = (
                names::square(Square::new(line, line)),
                f64::from(line) + 0.5,
            );
            let (letter, number) = name.split_at(1);
            for (text, at) in [
                (letter, (middle, -RIM / 2.0)),
                (number, (-RIM / 2.0, middle)),
            ] {
                cr.text(text, Rect::around(at, 0.2, 0.2), Color::IVORY.faded(0.8));
            }
        }
        let mut chance = Chance::for_draw(land as u32, 0);
        for square in Area::ALL {
            draw_ground(cr, square, land, &mut chance);
        }
        draw_road(cr, road);
        for pit in pits {
            draw_pit(cr, cell(pit), land);
        }
        for wall in walls {
            art::draw(
                cr,
                palette.walls[usize::from((wall.x() + 2 * wall.y()) % 3 == 0)],
                cell(wall),
            );
        }
    });
}

fn draw_ground(cr: &Context, square: Square, land: Land, chance: &mut Chance) {
    let (palette, tile) = (palette(land), cell(square));
    let checker = 0.07 * f64::from((square.x() + square.y()) % 2);
    let color = palette.ground.darker(checker + 0.03 * scatter(chance));
    cr.rounded(tile, 0.0);
    cr.fill_with(palette.ground.darker(0.25));
    cr.rounded(tile.inset(0.012), 0.07);
    cr.fill_shaded(tile, color.lighter(0.04), color.darker(0.03));
    for _ in 0..chance.below(3) {
        let (x, y) = tile.inset(0.18).at(scatter(chance), scatter(chance));
        match (land, chance.below(5)) {
            (Land::Greenwood, 0) => {
                cr.circle((x, y), 0.035);
                cr.fill_with(Color::IVORY.faded(0.8));
                cr.circle((x, y), 0.015);
                cr.fill_with(Color::GOLD);
            }
            (Land::Fen, 0 | 1) => {
                cr.rounded(Rect::around((x, y), 0.26, 0.09), 0.045);
                cr.fill_with(Color::hex(0x8fb7b8).faded(0.4));
            }
            (Land::Cinders, 0) => {
                cr.circle((x, y), 0.02);
                cr.fill_with(Color::hex(0xffa348).faded(0.7));
            }
            (Land::Cinders, _) => {
                cr.polyline([
                    (x - 0.11, y - 0.04),
                    (x - 0.03, y + 0.02),
                    (x + 0.03, y - 0.02),
                    (x + 0.11, y + 0.05),
                ]);
                cr.stroke_with(palette.growth.faded(0.5), 0.018);
            }
            _ => {
                for lean in [-1.0, 0.0, 1.0] {
                    cr.polyline([
                        (x + 0.025 * lean, y + 0.04),
                        (x + 0.06 * lean, y - 0.06 + 0.02 * f64::abs(lean)),
                    ]);
                }
                cr.stroke_with(palette.growth.faded(0.55), 0.02);
            }
        }
    }
}

/// A track with two ruts, and a flag at its end.
fn draw_road(cr: &Context, road: Area) {
    const EARTH: Color = Color::hex(0xc2a06b);
    let Some(end) = road.max_by_key(|square| square.x()) else {
        return;
    };
    let trace = || {
        for (from, to) in road.flat_map(|from| (from.neighbors() & road).map(move |to| (from, to)))
        {
            cr.polyline([cell(from).center(), cell(to).center()]);
        }
    };
    for (color, width) in [
        (EARTH.darker(0.3), 0.76),
        (EARTH, 0.7),
        (EARTH.darker(0.2), 0.42),
        (EARTH, 0.3),
    ] {
        trace();
        cr.stroke_with(color, width);
    }
    art::draw(cr, "quest/flag", cell(end));
}

fn draw_pit(cr: &Context, tile: Rect, land: Land) {
    const MOUTH: &str = "M14 16L38 9L62 12L84 10L92 34L89 60L92 84L66 92L40 89L14 91L8 64L11 40Z";
    let [edge, side, depth] = match land {
        Land::Greenwood => [0x4a3a22, 0x7a5a36, 0x120c08],
        Land::Fen => [0x2c433c, 0x3d5148, 0x04100f],
        Land::Cinders => [0x2c2229, 0x4a2e2e, 0x140508],
    }
    .map(Color::hex);
    cr.in_design(tile, 100.0, || {
        art::path(cr, MOUTH);
        cr.stroke_with(edge, 7.0);
        art::path(cr, MOUTH);
        cr.clip();
        cr.rounded(Rect::new(0.0, 0.0, 100.0, 100.0), 0.0);
        cr.fill_shaded(Rect::new(0.0, 8.0, 100.0, 44.0), side, depth);
        art::path(cr, "M38 9V34M62 12V30M22 14V28M80 10V36");
        cr.stroke_with(depth.faded(0.55), 2.5);
        if land == Land::Cinders {
            cr.rounded(Rect::new(0.0, 56.0, 100.0, 44.0), 0.0);
            cr.fill_shaded(
                Rect::new(0.0, 56.0, 100.0, 44.0),
                depth.faded(0.0),
                Color::hex(0xb8361a).faded(0.8),
            );
        }
    });
}

pub fn draw_fire(cr: &Context, tile: Rect) {
    cr.in_design(tile, 100.0, || {
        cr.rounded(Rect::new(3.0, 3.0, 94.0, 94.0), 10.0);
        cr.fill_shaded(
            Rect::new(0.0, 0.0, 100.0, 100.0),
            Color::hex(0xff7800).faded(0.15),
            Color::hex(0xff7800).faded(0.6),
        );
        // The outer flames still show beside a creature that stands here.
        for (x, y, size) in [(22.0, 14.0, 58.0), (-8.0, 52.0, 44.0), (64.0, 52.0, 44.0)] {
            draw_flame(cr, Rect::new(x, y, size, size));
        }
    });
}

pub fn draw_flame(cr: &Context, within: Rect) {
    cr.in_design(within, 100.0, || {
        fill_path(
            cr,
            "M52 0C56 22 84 36 84 66C84 88 68 100 50 100C32 100 16 88 16 66C16 52 24 44 28 34C32 42 34 46 38 48C36 28 42 12 52 0Z",
            Color::hex(0xf0561d),
        );
        fill_path(
            cr,
            "M54 34C58 50 72 58 72 76C72 90 62 98 50 98C38 98 28 90 28 76C28 70 32 66 34 62L42 68C42 54 46 44 54 34Z",
            Color::hex(0xffa92e),
        );
        fill_path(
            cr,
            "M51 66C56 74 61 79 61 86C61 93 56 97 50 97C44 97 39 93 39 86C39 79 47 74 51 66Z",
            Color::hex(0xfff2a8),
        );
    });
}
