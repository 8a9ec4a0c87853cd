//! A whole board in one picture, where nothing has to move.

use cairo::Context;

use super::token::{self, Rank};
use super::{cell, floor, marks, on_board};
use crate::games::quest::model::Scene;
use crate::ui::paint::{Rect, art};

pub fn draw(cr: &Context, within: Rect, scene: &Scene) {
    let terrain = scene.fight.terrain();
    floor::draw(cr, within, floor::Ground::of(scene));
    marks::draw_below(cr, within, scene);
    on_board(cr, within, || {
        for wagon in terrain.wagons {
            art::draw(cr, "quest/wagon", cell(wagon));
        }
        for (who, creature) in scene.fight.creatures().iter().enumerate() {
            let Some(at) = creature.at else { continue };
            token::draw(
                cr,
                cell(at),
                scene.portrait(who),
                Rank::in_scene(scene, who),
            );
        }
    });
    marks::draw_above(cr, within, scene);
    on_board(cr, within, || {
        for (who, creature) in scene.fight.creatures().iter().enumerate() {
            if let Some(at) = creature.at {
                token::draw_health(cr, cell(at), token::Health::of(scene, who));
            }
        }
    });
}
