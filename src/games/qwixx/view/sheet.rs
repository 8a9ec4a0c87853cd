use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::{Format, boxes, paper};
use crate::games::qwixx::model::{Advice, BoxFace, SheetFace, SheetModel};
use crate::games::qwixx::rules::{BOXES, Layout, MAX_PENALTIES, Mark, Row, Square};
use crate::games::qwixx::text::{row_name, square_state};
use crate::ui::widgets::{Canvas, PieceLayout, motion};
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SheetView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/sheet.ui")]
    pub struct SheetView {
        /// What the view shows. It is set once.
        #[property(type = Option<SheetModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<SheetModel>,
        #[template_child]
        pub(super) board: TemplateChild<PieceLayout>,
        pub(super) format: Cell<Format>,
        /// Several people at one screen each need a pass button of their own.
        pub(super) has_pass_button: Cell<bool>,
        pub(super) pieces: OnceCell<Pieces>,
        pub(super) painted: Cell<Option<SheetFace>>,
        /// A box whose cross was animated after `painted`. An undo may come before the model has
        /// that cross, and the box must then be repainted all the same.
        pub(super) penned: Cell<Option<Square>>,
        pub(super) printed: Cell<Option<paper::Print>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetView {
        const NAME: &str = "ParlorSheetView";
        type Type = super::SheetView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetView {}
    impl WidgetImpl for SheetView {}
    impl BinImpl for SheetView {}
}

glib::wrapper! {
    /// A score sheet. Each box is a button, and each figure has a name.
    pub struct SheetView(ObjectSubclass<imp::SheetView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub struct Pieces {
    paper: Canvas,
    heading: Canvas,
    pass: gtk::Button,
    boxes: [[(gtk::Button, Canvas); BOXES]; 4],
    locks: [Canvas; 4],
    row_scores: [Canvas; 4],
    penalties: Canvas,
    penalty_boxes: [(gtk::Button, Canvas); MAX_PENALTIES as usize],
    total: Canvas,
}

impl Pieces {
    fn new(seat: u32, layout: Layout) -> Self {
        let button = |canvas: &Canvas, action: &str, target: glib::Variant| {
            let button = canvas.in_button();
            button.set_action_target_value(Some(&target));
            button.set_action_name(Some(action));
            button
        };
        let numbered = |square: Square| {
            let (canvas, target) = (
                Canvas::decoration(),
                (seat, square.row().index() as u8, square.number()),
            );
            (button(&canvas, "game.cross", target.into()), canvas)
        };
        let pill = Canvas::decoration();
        pill.paint(|cr, area, _| paper::draw_pass_button(cr, area));
        Self {
            paper: Canvas::decoration(),
            heading: Canvas::image(),
            pass: button(&pill, "game.pass-white-for", seat.into()),
            boxes: Row::ALL
                .map(|row| std::array::from_fn(|place| numbered(layout.square_at(row, place)))),
            locks: Row::ALL.map(|_| Canvas::image()),
            row_scores: Row::ALL.map(|_| Canvas::image()),
            penalties: Canvas::image(),
            penalty_boxes: std::array::from_fn(|place| {
                let canvas = Canvas::decoration();
                (
                    button(&canvas, "game.penalty", (seat, place as u8).into()),
                    canvas,
                )
            }),
            total: Canvas::image(),
        }
    }

    fn at(&self, square: Square) -> &(gtk::Button, Canvas) {
        &self.boxes[square.row().index()][square.place()]
    }
}

impl BoundView for SheetView {
    type Model = SheetModel;

    fn model_cell(&self) -> &OnceCell<SheetModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let model = self.model();
        self.arrange();
        self.imp()
            .board
            .set_accessible_name(&tr!("Sheet of {name}", name = model.player().name));
        self.pieces()
            .pass
            .set_accessible_name(&tr!("Pass White for {name}", name = model.player().name));
        self.watch(
            model,
            &["rolling", "awaited", "winner", "may-pass-white", "tag"],
            |view, _| view.show_heading(),
        );
        model.connect_changed(self, |view| view.show_face());
        model.connect_crossing(self, |view, square| view.draw_cross(*square));
    }
}

impl SheetView {
    pub fn new(model: &SheetModel, has_pass_button: bool) -> Self {
        let view: Self = glib::Object::new();
        view.imp().has_pass_button.set(has_pass_button);
        view.set_property("model", model);
        view
    }

    pub fn button(&self, square: Square) -> gtk::Button {
        self.pieces().at(square).0.clone()
    }

    /// The first penalty box that is free, or else the last.
    pub fn next_penalty_button(&self) -> gtk::Button {
        let taken = self.model().face().map_or(0, |face| face.sheet.penalties());
        self.pieces().penalty_boxes[usize::from(taken.min(MAX_PENALTIES - 1))]
            .0
            .clone()
    }

    pub fn format(&self) -> Format {
        self.imp().format.get()
    }

    pub fn set_format(&self, format: Format) {
        if self.imp().format.replace(format) != format {
            self.arrange();
        }
    }

    fn arrange(&self) {
        let (imp, pieces, format) = (self.imp(), self.pieces(), self.format());
        let (board, whole) = (&imp.board, format.whole());
        board.set_design(whole.width, whole.height);
        board.put(&pieces.paper, whole);
        board.put(&pieces.heading, format.heading(false));
        for row in Row::ALL {
            self.model()
                .layout()
                .squares(row)
                .for_each(|square| board.put(&pieces.at(square).0, format.square(square)));
            board.put(&pieces.locks[row.index()], format.lock(row));
            board.put(&pieces.row_scores[row.index()], format.row_score(row));
        }
        board.put(&pieces.penalties, format.penalties());
        for (place, (button, _)) in (0..).zip(&pieces.penalty_boxes) {
            board.put(button, format.penalty(place));
        }
        board.put(&pieces.total, format.total());
        board.put(&pieces.pass, format.pass_button());
        imp.painted.take();
        self.show_heading();
        self.show_face();
    }

    fn pieces(&self) -> &Pieces {
        self.imp()
            .pieces
            .get_or_init(|| Pieces::new(self.model().seat(), self.model().layout()))
    }

    fn show_heading(&self) {
        let (model, pieces) = (self.model(), self.pieces());
        let title = match model.level() {
            Some(level) => tr!(
                // Translators: a computer player's name, and its level, such as "Hard".
                "{name} ({level})",
                name = model.player().name,
                level = level.name()
            ),
            None => model.name(),
        };
        pieces
            .heading
            .set_accessible_name(&match (model.rolling(), model.winner()) {
                (true, _) => tr!("{name}, whose turn it is", name = title),
                (_, true) => tr!("{name}, winner", name = title),
                _ => title.clone(),
            });
        pieces.heading.set_accessible_description(&model.tag());
        let has_pass = self.imp().has_pass_button.get() && model.may_pass_white();
        let place = self.format().heading(has_pass);
        self.imp().board.put(&pieces.heading, place);
        let heading = paper::Heading {
            tag: if has_pass { String::new() } else { model.tag() },
            computer: model.level().map(|_| model.player().clone()),
            title,
            name: model.name(),
            is_rolling: model.rolling(),
            is_winner: model.winner(),
        };
        pieces
            .heading
            .paint(move |cr, area, _| paper::draw_heading(cr, area, &heading));
        pieces.pass.set_visible(has_pass);
        self.show_paper();
    }

    fn show_paper(&self) {
        let (imp, model) = (self.imp(), self.model());
        let Some(face) = model.face() else { return };
        let print = paper::Print {
            format: imp.format.get(),
            layout: model.layout(),
            rules: face.rules,
            closed: face.closed,
            is_lit: model.awaited() || model.winner(),
        };
        if imp.printed.replace(Some(print)) != Some(print) {
            self.pieces()
                .paper
                .paint(move |cr, area, _| paper::draw(cr, area, print));
        }
    }

    /// Repaints what differs from the face that was painted last.
    fn show_face(&self) {
        let Some(face) = self.model().face() else {
            return;
        };
        let painted = self.imp().painted.replace(Some(face));
        let penned = self.imp().penned.take();
        self.show_paper();
        for square in self.model().layout().all_squares() {
            let has_changed = painted.is_none_or(|painted| painted.at(square) != face.at(square));
            if has_changed || penned == Some(square) {
                self.show_box(square, face.at(square));
            }
        }
        let scoring = |face: SheetFace| (face.sheet, face.rules, face.closed);
        if painted.map(scoring) != Some(scoring(face)) {
            Row::ALL
                .into_iter()
                .for_each(|row| self.show_lock(row, &face));
            self.show_scores(&face);
        }
    }

    fn show_box(&self, square: Square, face: BoxFace) {
        let button = self.button(square);
        button.set_accessible_name(&square_state(square, face.mark, face.skipped));
        // Translators: what a cross costs by the rule of thumb.
        let cost = face.cost.map(|cost| tr!("Costs {cost}", cost = cost));
        let note = face.advice.map(Advice::description).or(cost);
        button.set_accessible_description(&note.unwrap_or_default());
        button.set_cursor_from_name(face.is_inviting.then_some("pointer"));
        self.paint_box(square, face, 1.0);
    }

    fn paint_box(&self, square: Square, face: BoxFace, pen: f64) {
        let ((_, canvas), print) = (
            self.pieces().at(square),
            (self.model().layout(), self.format()),
        );
        canvas.paint(move |cr, area, _| boxes::draw(cr, area, square, face, pen, print));
    }

    fn show_lock(&self, row: Row, face: &SheetFace) {
        let (lock, color) = (&self.pieces().locks[row.index()], row_name(row));
        let is_closed = face.closed[row.index()];
        let has_lock = face.rules.has_locks();
        let is_crossed = has_lock && face.sheet.has_finished(row);
        lock.set_accessible_name(&match (is_crossed, is_closed) {
            // Translators: {color} is the name of a row, such as "Red".
            (true, _) => tr!("{color} is locked, for one more cross", color = color),
            (false, true) => tr!("{color} is closed", color = color),
            (false, false) => tr!("{color} is open", color = color),
        });
        let variant = u32::from_le_bytes([has_lock, is_closed, is_crossed, false].map(u8::from));
        lock.paint_variant(variant, move |cr, area, _| match has_lock {
            true => boxes::draw_lock(cr, area, row, is_closed, is_crossed),
            false => boxes::draw_row_end(cr, area, row),
        });
    }

    fn show_scores(&self, face: &SheetFace) {
        let (pieces, format) = (self.pieces(), self.imp().format.get());
        for (row, canvas) in Row::ALL.into_iter().zip(&pieces.row_scores) {
            let score = face.sheet.row_score(row, face.rules);
            canvas.set_accessible_name(&tr!(
                // Translators: {color} is the name of a row, such as "Red".
                "{color} scores {score}",
                color = row_name(row),
                score = score
            ));
            canvas.paint(move |cr, area, _| paper::draw_row_score(cr, area, row, score, format));
        }
        let (taken, total) = (face.sheet.penalties(), face.sheet.score(face.rules));
        pieces
            .penalties
            .set_accessible_name(&trn!("{n} penalty", "{n} penalties", taken));
        pieces
            .penalties
            .paint(move |cr, area, _| paper::draw_penalties(cr, area, taken));
        for (place, (button, canvas)) in (0_u8..).zip(&pieces.penalty_boxes) {
            let is_crossed = place < taken;
            button.set_accessible_name(&match is_crossed {
                true => tr!("Penalty {number}, crossed", number = place + 1),
                false => tr!("Penalty {number}", number = place + 1),
            });
            canvas.paint_variant(is_crossed.into(), move |cr, area, _| {
                paper::draw_penalty(cr, area, place, is_crossed)
            });
        }
        pieces
            .total
            .set_accessible_name(&tr!("Total: {score}", score = total));
        pieces
            .total
            .paint(move |cr, area, _| paper::draw_total(cr, area, total));
    }

    fn draw_cross(&self, square: Square) {
        let face = BoxFace {
            mark: Mark::Crossed,
            skipped: 0,
            cost: None,
            is_fresh: true,
            is_inviting: false,
            advice: None,
        };
        if self.imp().penned.replace(Some(square)).is_some() {
            self.imp().painted.take();
        }
        self.show_box(square, face);
        let page_state = self.model().page_state();
        motion::animate(self, &page_state, move |view, pen| {
            view.paint_box(square, face, pen)
        });
    }
}
