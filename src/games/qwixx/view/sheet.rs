use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::{Layout, boxes, paper};
use crate::games::qwixx::model::{BoxFace, SheetFace, SheetModel};
use crate::games::qwixx::rules::{BOXES, LAST_PLACE, Mark, Row, Square};
use crate::games::qwixx::text::{row_name, square_state};
use crate::ui::ViewExt;
use crate::ui::widgets::{Canvas, PieceLayout, motion};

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
        pub(super) layout: Cell<Layout>,
        /// Several people at one screen each need a pass button of their own.
        pub(super) has_pass_button: Cell<bool>,
        pub(super) pieces: OnceCell<Pieces>,
        pub(super) painted: Cell<Option<SheetFace>>,
        /// The box that has got a cross since. An undo may come before the model has it too.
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

    impl SheetView {
        fn model(&self) -> Option<SheetModel> {
            self.model.get().cloned()
        }

        fn set_model(&self, model: Option<SheetModel>) {
            if model.is_some_and(|model| self.model.set(model).is_ok()) {
                self.obj().setup();
            }
        }
    }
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
    total: Canvas,
}

impl Pieces {
    fn new(seat: u32) -> Self {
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
            boxes: Row::ALL.map(|row| std::array::from_fn(|place| numbered(row.square_at(place)))),
            locks: Row::ALL.map(|_| Canvas::image()),
            row_scores: Row::ALL.map(|_| Canvas::image()),
            penalties: Canvas::image(),
            total: Canvas::image(),
        }
    }

    fn at(&self, square: Square) -> &(gtk::Button, Canvas) {
        &self.boxes[square.row().index()][square.place()]
    }
}

impl SheetView {
    pub fn new(model: &SheetModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn model(&self) -> &SheetModel {
        self.imp()
            .model
            .get()
            .expect("the model is bound before the view is used")
    }

    pub fn button(&self, square: Square) -> gtk::Button {
        self.pieces().at(square).0.clone()
    }

    pub fn arrange(&self, layout: Layout, has_pass_button: bool) {
        let (imp, pieces) = (self.imp(), self.pieces());
        imp.layout.set(layout);
        imp.has_pass_button.set(has_pass_button);
        let (board, whole, mut heading) = (&imp.board, layout.whole(), layout.heading());
        heading.width -= if has_pass_button {
            layout.pass_button().width
        } else {
            0.0
        };
        board.set_design(whole.width, whole.height);
        board.put(&pieces.paper, whole);
        board.put(&pieces.heading, heading);
        for row in Row::ALL {
            row.squares()
                .for_each(|square| board.put(&pieces.at(square).0, layout.square(square)));
            board.put(&pieces.locks[row.index()], layout.lock(row));
            board.put(&pieces.row_scores[row.index()], layout.row_score(row));
        }
        board.put(&pieces.penalties, layout.penalties());
        board.put(&pieces.total, layout.total());
        board.put(&pieces.pass, layout.pass_button());
        imp.painted.take();
        self.show_heading();
        self.show_face();
    }

    fn pieces(&self) -> &Pieces {
        self.imp()
            .pieces
            .get_or_init(|| Pieces::new(self.model().seat()))
    }

    fn setup(&self) {
        let model = self.model();
        self.arrange(Layout::Wide, false);
        self.imp()
            .board
            .set_accessible_name(&tr!("Sheet of {name}", name = model.name()));
        self.pieces()
            .pass
            .set_accessible_name(&tr!("Pass White for {name}", name = model.name()));
        self.watch(
            model,
            &["rolling", "winner", "may-pass-white", "practice"],
            |view, _| view.show_heading(),
        );
        model.connect_changed(self, |view| view.show_face());
        model.connect_crossing(self, |view, square| view.draw_cross(*square));
    }

    fn show_heading(&self) {
        let (model, pieces) = (self.model(), self.pieces());
        let title = match model.is_computer() {
            true => tr!(
                // Translators: a computer player's name, and its level, such as "Hard".
                "{name} ({level})",
                name = model.name(),
                level = model.level()
            ),
            false => model.name(),
        };
        pieces
            .heading
            .set_accessible_name(&match (model.rolling(), model.winner()) {
                (true, _) => tr!("{name}, whose turn it is", name = title),
                (_, true) => tr!("{name}, winner", name = title),
                _ => title.clone(),
            });
        let rules = model.practice().then(|| trc!("Qwixx rules", "Practice"));
        pieces
            .heading
            .set_accessible_description(rules.as_deref().unwrap_or_default());
        let heading = paper::Heading {
            rules,
            title,
            is_rolling: model.rolling(),
            is_winner: model.winner(),
        };
        pieces
            .heading
            .paint(move |cr, area, _| paper::draw_heading(cr, area, &heading));
        pieces
            .pass
            .set_visible(self.imp().has_pass_button.get() && model.may_pass_white());
        self.show_paper();
    }

    fn show_paper(&self) {
        let (imp, model) = (self.imp(), self.model());
        let Some(face) = model.face() else { return };
        let print = paper::Print {
            layout: imp.layout.get(),
            rules: face.rules,
            closed: closed_rows(&face),
            is_lit: model.rolling() || model.winner(),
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
        for square in Row::ALL.into_iter().flat_map(Row::squares) {
            let has_changed = painted.is_none_or(|painted| painted.at(square) != face.at(square));
            if has_changed || penned == Some(square) {
                self.show_box(square, face.at(square));
            }
        }
        let scoring = |face: SheetFace| (face.sheet, face.rules, closed_rows(&face));
        if painted.map(scoring) != Some(scoring(face)) {
            Row::ALL
                .into_iter()
                .for_each(|row| self.show_lock(row, &face));
            self.show_scores(&face);
        }
    }

    fn show_box(&self, square: Square, face: BoxFace) {
        let button = self.button(square);
        button.set_accessible_name(&square_state(square, face.mark));
        let advice = face.advice.map(|advice| advice.label()).unwrap_or_default();
        button.set_accessible_description(&advice);
        button.set_cursor_from_name(matches!(face.mark, Mark::Offered(_)).then_some("pointer"));
        self.paint_box(square, face, 1.0);
    }

    fn paint_box(&self, square: Square, face: BoxFace, pen: f64) {
        let ((_, canvas), layout) = (self.pieces().at(square), self.imp().layout.get());
        canvas.paint(move |cr, area, _| boxes::draw(cr, area, square, face, pen, layout));
    }

    fn show_lock(&self, row: Row, face: &SheetFace) {
        let (lock, color) = (&self.pieces().locks[row.index()], row_name(row));
        let is_closed = closed_rows(face)[row.index()];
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
        let (pieces, layout) = (self.pieces(), self.imp().layout.get());
        for (row, canvas) in Row::ALL.into_iter().zip(&pieces.row_scores) {
            let score = face.sheet.row_score(row, face.rules);
            canvas.set_accessible_name(&tr!(
                // Translators: {color} is the name of a row, such as "Red".
                "{color} scores {score}",
                color = row_name(row),
                score = score
            ));
            canvas.paint(move |cr, area, _| paper::draw_row_score(cr, area, row, score, layout));
        }
        let (taken, total) = (face.sheet.penalties(), face.sheet.score(face.rules));
        pieces
            .penalties
            .set_accessible_name(&trn!("{n} penalty", "{n} penalties", taken));
        pieces
            .penalties
            .paint(move |cr, area, _| paper::draw_penalties(cr, area, taken));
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
            is_fresh: true,
            is_closed: false,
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

fn closed_rows(face: &SheetFace) -> [bool; 4] {
    Row::ALL.map(|row| face.at(row.square_at(LAST_PLACE)).is_closed)
}
