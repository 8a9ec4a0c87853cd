use std::cell::Cell;

use glib::subclass::prelude::*;

use super::Advice;
use crate::model::{Cue, Stage};
use crate::rules::qwixx::{BOXES, Board, Mark, Phase, Player, Row, Rules, Sheet, Square, Step};
use crate::words::numbers::whole;
use crate::words::qwixx::level_name;

/// How one box is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxFace {
    pub mark: Mark,
    /// Whether it was crossed on the latest roll.
    pub is_fresh: bool,
    pub is_closed: bool,
    pub advice: Option<Advice>,
}

/// Everything that is written on a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetFace {
    pub rules: Rules,
    pub sheet: Sheet,
    boxes: [[BoxFace; BOXES]; 4],
}

impl SheetFace {
    pub fn at(&self, square: Square) -> BoxFace {
        self.boxes[square.row().index()][square.place()]
    }
}

model! {
    /// One player's sheet.
    pub struct SheetModel {
        seat: u32,
        name: String,
        /// A computer's level; empty for a person.
        level: String,
        score: String,
        /// Whether the player is the one who rolls, in a game of several.
        rolling: bool,
        /// Whether the player has won, in a game of several.
        winner: bool,
        /// Whether the player is a person who is asked to decide on the white dice.
        may_pass_white: bool,
        practice: bool,
        stage: Stage,
    }
    state {
        face: Cell<Option<SheetFace>>,
        changed: Cue,
        crossing: Cue<Square>,
    }
}

/// What is shown on a sheet besides the board itself.
pub(super) struct Notes<'a> {
    /// Choices are offered only while it is for people to move.
    pub offers_choices: bool,
    pub fresh: &'a [(usize, Square)],
    pub advice: &'a dyn Fn(usize, Square) -> Option<Advice>,
}

impl SheetModel {
    pub(super) fn new(seat: usize, player: &Player, stage: &Stage) -> Self {
        let sheet = Self::default();
        update!(
            &sheet,
            seat = seat as u32,
            name = player.name.to_string(),
            level = player.computer.map(level_name).unwrap_or_default(),
            stage = stage.clone(),
        );
        sheet
    }

    pub fn is_computer(&self) -> bool {
        !self.level().is_empty()
    }

    pub fn face(&self) -> Option<SheetFace> {
        self.imp().face.get()
    }

    /// Fires when the face has changed.
    pub fn changed(&self) -> &Cue {
        &self.imp().changed
    }

    /// Fires when the pen starts on a box.
    pub fn crossing(&self) -> &Cue<Square> {
        &self.imp().crossing
    }

    pub(super) fn show(&self, board: &Board, notes: &Notes) {
        let seat = self.seat() as usize;
        let box_face = |square| BoxFace {
            mark: match board.mark(seat, square) {
                Mark::Offered(_) | Mark::Upcoming if !notes.offers_choices => Mark::Open,
                mark => mark,
            },
            is_fresh: notes.fresh.contains(&(seat, square)),
            is_closed: board.is_closed(square.row()),
            advice: (notes.advice)(seat, square),
        };
        let boxes = Row::ALL.map(|row| std::array::from_fn(|place| box_face(row.square_at(place))));
        let face = Some(SheetFace {
            rules: board.rules(),
            sheet: board.sheets()[seat],
            boxes,
        });
        let (has_rivals, is_over) = (!board.is_solo(), board.phase() == Phase::Over);
        update!(
            self,
            score = whole(board.score(seat)),
            rolling = has_rivals && !is_over && board.active() == seat,
            winner = has_rivals && is_over && board.leaders().any(|leader| leader == seat),
            practice = board.rules() != Rules::Official,
            may_pass_white = notes.offers_choices && board.step_of(seat) == Ok(Step::White),
        );
        if self.imp().face.replace(face) != face {
            self.changed().emit(&());
        }
    }
}
