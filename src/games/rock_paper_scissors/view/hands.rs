//! The two hands, which pump and then open together.

use std::cell::Cell;
use std::f64::consts::PI;

use gtk::prelude::*;

use crate::games::rock_paper_scissors::model::RockPaperScissorsModel;
use crate::games::rock_paper_scissors::rules::{Gesture, Outcome, Rival, Round};
use crate::games::rock_paper_scissors::text as words;
use crate::ui::ViewExt;
use crate::ui::paint::{Brush, Color, Rect, art};
use crate::ui::widgets::{Canvas, PieceLayout, Pose, motion};

const PUMPS: f64 = 3.0;
/// The share of the animation after which the fists open.
const REVEAL: f64 = 0.88;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Player,
    Computer,
}

impl Side {
    fn gesture(self, round: Round) -> Gesture {
        if self == Self::Player {
            round.player
        } else {
            round.computer
        }
    }

    fn wins(self, round: Round) -> bool {
        round.outcome()
            == if self == Self::Player {
                Outcome::Win
            } else {
                Outcome::Loss
            }
    }
}

/// The picture of a rival's hand, or without one that of the plain computer.
pub fn art_of(rival: Option<Rival>, gesture: Gesture) -> String {
    let owner = rival.map_or("robot".to_owned(), |rival| format!("{rival:?}"));
    format!("hands/{owner}-{gesture:?}").to_lowercase()
}

pub fn lay(board: &PieceLayout, model: &RockPaperScissorsModel) {
    board.set_design(440.0, 200.0);
    for (side, x) in [(Side::Player, 5.0), (Side::Computer, 235.0)] {
        let (hand, page_state) = (Canvas::image(), model.page_state());
        board.put(&hand, Rect::new(x, 0.0, 200.0, 200.0));
        show(&hand, side, None, None);
        let weak = model.downgrade();
        model.connect_changed(&hand, move |hand| {
            if let Some(model) = weak.upgrade() {
                show(hand, side, model.face(), model.round());
            }
        });
        let weak = model.downgrade();
        model.connect_throwing(&hand, move |hand, round| {
            let (round, is_open) = (*round, Cell::new(false));
            let face = weak.upgrade().and_then(|model| model.face());
            show(hand, side, face, None);
            motion::animate(hand, &page_state, move |hand, progress| {
                if progress >= REVEAL && !is_open.replace(true) {
                    show(hand, side, face, Some(round));
                }
                let lift = (motion::phase(progress, 0.0, REVEAL) * PUMPS * PI)
                    .sin()
                    .abs();
                let turn = if side == Side::Player { -16.0 } else { 16.0 };
                let height = f64::from(hand.height());
                hand.set_pose(Pose {
                    y: -lift * height * 0.14,
                    degrees: lift * turn,
                    ..Pose::REST
                });
            });
        });
    }
}

/// Without a round, the hand is a waiting fist.
fn show(hand: &Canvas, side: Side, face: Option<Rival>, round: Option<Round>) {
    let gesture = round.map(|round| side.gesture(round));
    hand.set_accessible_name(&match (side, gesture.map(words::gesture)) {
        (Side::Player, Some(gesture)) => tr!("Your hand: {gesture}", gesture = gesture),
        (Side::Computer, Some(gesture)) => tr!("The computer’s hand: {gesture}", gesture = gesture),
        (Side::Player, None) => tr!("Your hand, ready"),
        (Side::Computer, None) => tr!("The computer’s hand, ready"),
    });
    let gesture = gesture.unwrap_or(Gesture::Rock);
    let picture = match side {
        Side::Player => format!("hands/{gesture:?}").to_lowercase(),
        Side::Computer => art_of(face, gesture),
    };
    let is_winner = round.is_some_and(|round| side.wins(round));
    let owner = face.map_or(0, |rival| rival as u32 + 1);
    let variant = (owner * 3 + gesture as u32) * 2 + u32::from(is_winner);
    hand.paint_variant(variant, move |cr, area, _| {
        if side == Side::Computer {
            cr.transform(cairo::Matrix::new(-1.0, 0.0, 0.0, 1.0, area.width, 0.0));
        }
        if is_winner {
            draw_rays(cr, area);
        }
        art::draw(cr, &picture, area);
    });
}

fn draw_rays(cr: &cairo::Context, area: Rect) {
    const RAYS: u8 = 14;
    let (x, y) = area.center();
    for (reach, opacity) in [(0.5, 0.2), (0.4, 0.3)] {
        cr.polyline((0..2 * RAYS).map(|corner| {
            let radius = area.width * reach * if corner % 2 == 0 { 1.0 } else { 0.78 };
            let angle = f64::from(corner) * PI / f64::from(RAYS);
            (x + radius * angle.cos(), y + radius * angle.sin())
        }));
        cr.fill_with(Color::GOLD.faded(opacity));
    }
}
