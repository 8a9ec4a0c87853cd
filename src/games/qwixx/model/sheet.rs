//! One player's sheet, and the list of everyone's.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::lines::{Advice, RatedChoice};
use crate::engine::{Game, Level, Player};
use crate::games::qwixx::coach::thumb;
use crate::games::qwixx::rules::pad::Pad;
use crate::games::qwixx::rules::{
    BOXES, Board, Layout, Mark, Phase, Row, Rules, Sheet, Square, Step,
};
use crate::i18n::numbers::whole;
use crate::ui::{PageState, signals};

/// How one box is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoxFace {
    pub mark: Mark,
    /// How many open boxes a cross here would leave behind, if one is offered.
    pub skipped: usize,
    /// What the rule of thumb counts for those, if that is on show.
    pub cost: Option<i32>,
    /// Whether it has only just been crossed.
    pub is_fresh: bool,
    /// Whether a click on it makes or erases a cross.
    pub is_inviting: bool,
    pub advice: Option<Advice>,
}

/// Everything that is written on a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetFace {
    pub rules: Rules,
    pub sheet: Sheet,
    pub closed: [bool; 4],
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
        /// The player's number, from 0.
        #[property(get)]
        pub(super) seat: Cell<u32>,
        /// The player's name, for a label of its own.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// The total so far.
        #[property(get)]
        pub(super) score: RefCell<String>,
        /// Whether the player is the one who rolls, in a game of several.
        #[property(get)]
        pub(super) rolling: Cell<bool>,
        /// Whether a game of several waits for this player.
        #[property(get)]
        pub(super) awaited: Cell<bool>,
        /// Whether the player has won, in a game of several.
        #[property(get)]
        pub(super) winner: Cell<bool>,
        /// Whether the player is a person who is asked to decide on the white dice.
        #[property(get)]
        pub(super) may_pass_white: Cell<bool>,
        /// A note beside the name: the Practice rules, or the player's wins tonight.
        #[property(get)]
        pub(super) tag: RefCell<String>,
        /// The pace of the page that the sheet lies on.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        pub(super) player: std::cell::OnceCell<Player>,
        pub(super) layout: Cell<Layout>,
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

/// What is shown on a sheet besides the board itself.
pub(super) struct Notes<'a> {
    /// Choices are offered only while it is for people to move.
    pub offers_choices: bool,
    pub shows_costs: bool,
    pub fresh: &'a [(usize, Square)],
    pub hint: &'a [RatedChoice],
    pub wins: &'a [u32],
}

impl SheetModel {
    fn new(seat: usize, player: &Player, layout: Layout, page_state: &PageState) -> Self {
        let sheet: Self = glib::Object::new();
        sheet.imp().player.get_or_init(|| player.clone());
        sheet.imp().layout.set(layout);
        update!(
            &sheet,
            seat = seat as u32,
            name = player.name.to_string(),
            page_state = page_state.clone()
        );
        sheet
    }

    pub fn player(&self) -> &Player {
        self.imp()
            .player
            .get()
            .expect("a sheet is made for a player")
    }

    pub fn level(&self) -> Option<Level> {
        self.player().computer
    }

    pub fn layout(&self) -> Layout {
        self.imp().layout.get()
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

    pub(super) fn emit_crossing(&self, square: Square) {
        signals::emit_with_value(self, "crossing", square);
    }

    pub(super) fn show_board(&self, board: &Board, notes: &Notes) {
        let seat = self.seat() as usize;
        let may_choose = notes.offers_choices && self.level().is_none();
        let boxes = self.box_faces(|square| {
            let is_about = |rated: &&RatedChoice| {
                (rated.choice.player, rated.choice.square) == (seat, Some(square))
            };
            let (mark, skipped) = match board.mark(seat, square) {
                Mark::Offered(_) | Mark::Upcoming if !may_choose => (Mark::Open, 0),
                mark @ (Mark::Offered(_) | Mark::Upcoming) => {
                    (mark, board.sheets()[seat].skipped_by(square))
                }
                mark => (mark, 0),
            };
            BoxFace {
                mark,
                skipped,
                cost: (notes.shows_costs && matches!(mark, Mark::Offered(_) | Mark::Upcoming))
                    .then(|| thumb::cost(board, seat, square)),
                is_fresh: notes.fresh.contains(&(seat, square)),
                is_inviting: may_choose && board.way_to_cross(seat, square).is_ok(),
                advice: notes.hint.iter().find(is_about).map(|rated| rated.advice),
            }
        });
        let (has_rivals, is_over) = (!board.is_solo(), board.phase() == Phase::Over);
        let is_awaited = match board.phase() {
            Phase::White => self.level().is_none() && board.step_of(seat).is_ok(),
            Phase::Roll | Phase::Color => board.active() == seat,
            Phase::Over => false,
        };
        update!(
            self,
            awaited = has_rivals && is_awaited,
            rolling = has_rivals && !is_over && board.active() == seat,
            winner = has_rivals && is_over && board.leaders().any(|leader| leader == seat),
            tag = match board.rules() {
                Rules::Official => wins_tag(notes.wins, seat),
                _ => trc!("Qwixx rules", "Practice"),
            },
            may_pass_white = may_choose && board.step_of(seat) == Ok(Step::White),
        );
        let closed = Row::ALL.map(|row| board.is_closed(row));
        self.show(SheetFace {
            rules: board.rules(),
            sheet: board.sheets()[seat],
            closed,
            boxes,
        });
    }

    pub(super) fn show_pad(&self, pad: &Pad, fresh: Option<Square>) {
        let seat = self.seat() as usize;
        let boxes = self.box_faces(|square| BoxFace {
            mark: pad.mark(seat, square),
            skipped: 0,
            cost: None,
            is_fresh: fresh == Some(square),
            is_inviting: !pad.is_over() && pad.mark(seat, square) != Mark::Lost,
            advice: None,
        });
        update!(
            self,
            winner = pad.sheets().len() > 1 && pad.is_over() && pad.leaders().contains(&seat),
            tag = wins_tag(&pad.wins(), seat),
        );
        let closed = Row::ALL.map(|row| pad.is_locked(row));
        self.show(SheetFace {
            rules: Pad::RULES,
            sheet: pad.sheets()[seat],
            closed,
            boxes,
        });
    }

    fn box_faces(&self, face: impl Fn(Square) -> BoxFace) -> [[BoxFace; BOXES]; 4] {
        Row::ALL.map(|row| std::array::from_fn(|place| face(self.layout().square_at(row, place))))
    }

    fn show(&self, face: SheetFace) {
        update!(self, score = whole(face.sheet.score(face.rules)));
        if self.imp().face.replace(Some(face)) != Some(face) {
            self.emit_by_name::<()>("changed", &[]);
        }
    }
}

fn wins_tag(wins: &[u32], seat: usize) -> String {
    let wins = wins.get(seat).filter(|wins| **wins > 0);
    wins.map(|wins| trn!("{n} win", "{n} wins", *wins))
        .unwrap_or_default()
}

/// A list of `SheetModel`s, in the order of the seats.
pub(super) struct Seats(gio::ListStore);

impl Default for Seats {
    fn default() -> Self {
        Self(gio::ListStore::new::<SheetModel>())
    }
}

impl Seats {
    pub fn list(&self) -> gio::ListModel {
        self.0.clone().upcast()
    }

    pub fn sheets(&self) -> Vec<SheetModel> {
        self.0.iter().flatten().collect()
    }

    /// Hands out new sheets, unless these players have sheets of this layout already.
    pub fn seat(&self, players: &[Player], layout: Layout, page_state: &PageState) {
        let old = self.sheets();
        if old.iter().map(SheetModel::player).eq(players)
            && old.iter().all(|sheet| sheet.layout() == layout)
        {
            return;
        }
        let sheet = |(seat, player)| SheetModel::new(seat, player, layout, page_state);
        let sheets: Vec<_> = players.iter().enumerate().map(sheet).collect();
        self.0.splice(0, self.0.n_items(), &sheets);
    }
}
