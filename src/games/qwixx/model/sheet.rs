use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::Advice;
use crate::games::qwixx::rules::{
    BOXES, Board, Mark, Phase, Player, Row, Rules, Sheet, Square, Step,
};
use crate::games::qwixx::text::level_name;
use crate::i18n::numbers::whole;
use crate::ui::{PageState, signals};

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

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SheetModel)]
    pub struct SheetModel {
        #[property(get)]
        pub(super) seat: Cell<u32>,
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// A computer's level; empty for a person.
        #[property(get)]
        pub(super) level: RefCell<String>,
        #[property(get)]
        pub(super) score: RefCell<String>,
        /// Whether the player is the one who rolls, in a game of several.
        #[property(get)]
        pub(super) rolling: Cell<bool>,
        /// Whether the player has won, in a game of several.
        #[property(get)]
        pub(super) winner: Cell<bool>,
        /// Whether the player is a person who is asked to decide on the white dice.
        #[property(get)]
        pub(super) may_pass_white: Cell<bool>,
        #[property(get)]
        pub(super) practice: Cell<bool>,
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        pub(super) face: Cell<Option<SheetFace>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetModel {
        const NAME: &str = "ParlorSheetModel";
        type Type = super::SheetModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::plain("changed"), signals::with_value("crossing")])
        }
    }
}

glib::wrapper! {
    /// One player's sheet.
    pub struct SheetModel(ObjectSubclass<imp::SheetModel>);
}

impl Default for SheetModel {
    fn default() -> Self {
        glib::Object::new()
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
    pub(super) fn new(seat: usize, player: &Player, page_state: &PageState) -> Self {
        let sheet = Self::default();
        update!(
            &sheet,
            seat = seat as u32,
            name = player.name.to_string(),
            level = player.computer.map(level_name).unwrap_or_default(),
            page_state = page_state.clone(),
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
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    /// Fires when the pen starts on a box.
    pub fn connect_crossing<V: ObjectType>(
        &self,
        view: &V,
        handler: impl Fn(&V, &Square) + 'static,
    ) {
        signals::connect_with_value(self, "crossing", view, handler);
    }

    pub(super) fn emit_crossing(&self, value: &Square) {
        signals::emit_with_value(self, "crossing", value.to_owned());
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
            self.emit_by_name::<()>("changed", &[]);
        }
    }
}
