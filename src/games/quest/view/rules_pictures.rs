//! The pictures in the rules.

use cairo::Context;

use super::paint::{RIM, SPAN, pictures, scenery, still};
use crate::games::quest::model::{Example, Journey};
use crate::games::quest::rules::{Kind, Objective};
use crate::ui::Picture;
use crate::ui::paint::{Brush, Rect};

pub fn all() -> Vec<Picture> {
    vec![
        Picture {
            section: 0,
            caption: tr!(
                "The rat is about to raid a wagon. The knight can step up and fell it first."
            ),
            draw: |cr| draw_example(cr, Example::Raid),
        },
        Picture {
            section: 1,
            caption: tr!(
                "Attack 1, an arrow, will hit the goblin, and attack 2 the wagon. Then a rat arrives on the ring."
            ),
            draw: |cr| draw_example(cr, Example::Order),
        },
        Picture {
            section: 2,
            caption: tr!("A blow of the warhammer would push the goblin into the pit"),
            draw: |cr| draw_example(cr, Example::Push),
        },
        Picture {
            section: 3,
            caption: tr!("Six fights in three lands. The last has the boss."),
            draw: |cr| {
                let journey = Journey {
                    boss: Some(Kind::Dragon),
                    ..Journey::default()
                };
                scenery::draw_way(cr, Rect::new(0.0, 27.0, 400.0, 56.0), &journey)
            },
        },
        Picture {
            section: 4,
            caption: tr!("The signs of the four objectives, in the order of the list"),
            draw: draw_objectives,
        },
        Picture {
            section: 6,
            caption: tr!("A longsword pierces two squares, and here it would fell both monsters"),
            draw: |cr| draw_example(cr, Example::Pierce),
        },
        Picture {
            section: 7,
            caption: tr!("The monsters in the order of the list. Bosses wear a crown."),
            draw: draw_bestiary,
        },
    ]
}

/// Shows the example's part of its board.
fn draw_example(cr: &Context, example: Example) {
    let Some(scene) = example.scene() else { return };
    let strip = Picture::DESIGN.fit(Example::LENGTH.into(), 1.0);
    let side = strip.height;
    let top = strip.y - side * (RIM + f64::from(Example::ROW));
    let board = Rect::new(strip.x - side * RIM, top, side * SPAN, side * SPAN);
    cr.scoped(|| {
        cr.rounded(strip, 8.0);
        cr.clip();
        still::draw(cr, board, &scene);
    });
}

fn draw_bestiary(cr: &Context) {
    for (top, kinds) in [0.0, 0.5].into_iter().zip(Kind::MONSTERS.chunks(6)) {
        pictures::draw_monsters(cr, Picture::DESIGN.part(0.0, top, 1.0, 0.5), kinds);
    }
}

fn draw_objectives(cr: &Context) {
    let objectives = [
        Objective::Guard,
        Objective::Escort,
        Objective::Nests,
        Objective::Rescue,
    ];
    for (left, objective) in [0.0, 0.25, 0.5, 0.75].into_iter().zip(objectives) {
        pictures::draw_objective(cr, Picture::DESIGN.part(left, 0.15, 0.25, 0.7), objective);
    }
}
