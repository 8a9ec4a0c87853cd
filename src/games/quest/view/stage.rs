//! The board's layers and moving parts. Animation poses them, so nothing is repainted on the way.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::paint::sprites::{self, Sprite};
use super::paint::{RIM, SPAN};
use crate::games::quest::rules::{Area, HEROES, MAX_CREATURES, SIDE, Square};
use crate::ui::PageState;
use crate::ui::paint::{Rect, art};
use crate::ui::widgets::{Canvas, PieceLayout, Pose, motion};

pub struct Stage {
    pub layout: PieceLayout,
    pub floor: Canvas,
    pub below: Canvas,
    pub wagons: [Canvas; 3],
    /// For each creature, its portrait and its hit points.
    pub tokens: [[Canvas; 2]; MAX_CREATURES],
    pub above: Canvas,
    /// Enough for a breath across the board.
    sprites: [Canvas; SIDE as usize],
    pub number: Canvas,
    pub banner: Canvas,
    pub page_state: PageState,
    pub wagon_squares: Cell<Area>,
    pub token_squares: [Cell<Option<Square>>; MAX_CREATURES],
    has_boss: Cell<bool>,
    sprites_in_use: Rc<Cell<usize>>,
}

impl Stage {
    /// The order here is the order from bottom to top.
    pub fn new(layout: &PieceLayout, page_state: &PageState) -> Self {
        let add = |place, is_visible| {
            let canvas = Canvas::decoration();
            canvas.set_visible(is_visible);
            layout.put(&canvas, place);
            canvas
        };
        let (whole, corner) = (
            Rect::new(0.0, 0.0, SPAN, SPAN),
            Self::place_of(Square::new(0, 0)),
        );
        let (floor, below) = (add(whole, true), add(whole, true));
        let wagons = std::array::from_fn(|_| add(corner, false));
        let portraits: [_; MAX_CREATURES] = std::array::from_fn(|_| add(corner, false));
        let above = add(whole, true);
        let stage = Self {
            layout: layout.clone(),
            floor,
            below,
            wagons,
            above,
            // Over the marks, so that none covers hit points.
            tokens: portraits.map(|portrait| [portrait, add(corner, false)]),

            sprites: std::array::from_fn(|_| add(corner, false)),
            number: add(corner, false),
            banner: add(Rect::around(whole.center(), SIDE.into(), 1.5), false),
            page_state: page_state.clone(),
            wagon_squares: Cell::default(),
            token_squares: Default::default(),
            has_boss: Cell::default(),
            sprites_in_use: Rc::default(),
        };
        for wagon in &stage.wagons {
            wagon.paint(|cr, within, _| art::draw(cr, "quest/wagon", within));
        }
        stage
    }

    pub fn place_of(square: Square) -> Rect {
        Rect::new(
            RIM + f64::from(square.x()),
            RIM + f64::from(square.y()),
            1.0,
            1.0,
        )
    }

    pub fn place_wagons(&self, squares: Area) {
        if self.wagon_squares.replace(squares) != squares {
            let mut squares = squares;
            for wagon in &self.wagons {
                let square = squares.next();
                wagon.set_visible(square.is_some());
                if let Some(square) = square {
                    self.layout.put(wagon, Self::place_of(square));
                }
            }
        }
    }

    pub fn place_token(&self, who: usize, at: Option<Square>, is_boss: bool) {
        let has_moved = self.token_squares[who].replace(at) != at;
        // A boss is too large for its square. Its number may have been a lesser creature's before.
        let has_grown = who == HEROES && self.has_boss.replace(is_boss) != is_boss;
        let overhangs = [if is_boss { 0.17 } else { 0.0 }, 0.0];
        for (canvas, overhang) in self.tokens[who].iter().zip(overhangs) {
            // One that has just fallen stays for its animation, so as to keep its picture.
            if at.is_some() || self.page_state.motion_ms() == 0 {
                canvas.set_visible(at.is_some());
            } else if has_moved {
                self.page_state.at_motion_end(glib::clone!(
                    #[weak]
                    canvas,
                    move || canvas.set_visible(false)
                ));
            }
            if let Some(at) = at.filter(|_| has_moved || has_grown) {
                self.layout.put(
                    canvas,
                    Self::place_of(at)
                        .inset(-overhang)
                        .shifted(0.0, -overhang * 0.7),
                );
            }
        }
    }

    /// `pose` takes the progress, and measures in squares.
    pub fn animate(&self, canvases: &[Canvas], pose: impl Fn(f64) -> Pose + 'static) {
        let canvases: Vec<_> = canvases.iter().map(Canvas::downgrade).collect();
        motion::animate(&self.layout, &self.page_state, move |layout, progress| {
            let pose = if progress < 1.0 {
                pose(progress)
            } else {
                Pose::REST
            };
            for canvas in canvases.iter().filter_map(glib::WeakRef::upgrade) {
                canvas.set_pose(Pose {
                    x: pose.x * layout.scale(),
                    y: pose.y * layout.scale(),
                    ..pose
                });
            }
        });
    }

    /// Shows a canvas for the length of the present event.
    pub fn flash(&self, canvas: &Canvas, pose: impl Fn(f64) -> Pose + 'static) {
        canvas.set_visible(true);
        self.animate(std::slice::from_ref(canvas), pose);
        let (canvas, in_use) = (canvas.clone(), self.sprites_in_use.clone());
        self.page_state.at_motion_end(move || {
            canvas.set_visible(false);
            in_use.set(0);
        });
    }

    pub fn sprite(&self, sprite: Sprite, at: Square, pose: impl Fn(f64) -> Pose + 'static) {
        if let Some(canvas) = self.sprites.get(self.sprites_in_use.get()) {
            self.sprites_in_use.update(|count| count + 1);
            canvas.paint_afresh(move |cr, within, _| sprites::draw(cr, within, sprite));
            self.layout.put(canvas, Self::place_of(at));
            self.flash(canvas, pose);
        }
    }
}
