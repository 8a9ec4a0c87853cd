use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::token::Look;
use super::paint::{floor, marks};
use super::parts;
use crate::games::skirmish::coach::Aim;
use crate::games::skirmish::model::{CreatureModel, FightModel, SquareState};
use crate::games::skirmish::rules::{Area, Path, Square};
use crate::ui::paint::Rect;
use crate::ui::widgets::{Canvas, PieceLayout, Pose};
use crate::ui::{BoundView, ModelProperty, ViewExt};

/// A grid that would have smaller squares than this, in pixels, scrolls instead.
const SMALLEST_SQUARE: f64 = 20.0;
/// The size of a square on a grid that scrolls.
const SCROLLING_SQUARE: f64 = 29.0;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FieldView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/field.ui")]
    pub struct FieldView {
        /// What the view shows. It is set once.
        #[property(type = Option<FightModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<FightModel>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub board: TemplateChild<PieceLayout>,
        #[template_child]
        pub(super) floor: TemplateChild<Canvas>,
        #[template_child]
        pub columns: TemplateChild<Canvas>,
        #[template_child]
        pub rows: TemplateChild<Canvas>,
        #[template_child]
        pub(super) trail: TemplateChild<Canvas>,
        #[template_child]
        pub verdict: TemplateChild<Canvas>,
        /// Row by row, each with the state that it shows.
        pub(super) squares: RefCell<Vec<(gtk::Button, Option<SquareState>)>>,
        pub(super) tokens: RefCell<Vec<(Canvas, Option<Square>)>>,
        /// The square under the pointer or the keyboard's focus.
        pub(super) pointed_at: Cell<Option<Square>>,
        pub(super) traced: Cell<Option<(Path, bool)>>,
        /// Counts the verdicts shown, so that a timer hides only its own.
        pub verdicts: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FieldView {
        const NAME: &str = "ParlorFieldView";
        type Type = super::FieldView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FieldView {}
    impl WidgetImpl for FieldView {}
    impl BinImpl for FieldView {}
}

glib::wrapper! {
    /// The grid. Each square is a button that says what is on it; tokens are pictures above them.
    pub struct FieldView(ObjectSubclass<imp::FieldView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

/// A square's place in the board's design, in which a square is one unit.
pub(super) fn place(Square(x, y): Square) -> Rect {
    Rect::new(
        f64::from(x) + floor::RIM,
        f64::from(y) + floor::RIM,
        1.0,
        1.0,
    )
}

impl BoundView for FieldView {
    type Model = FightModel;

    fn model_cell(&self) -> &OnceCell<FightModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let model = self.model();
        model.connect_recast(self, |field| field.lay_out());
        model.connect_changed(self, |field| field.show_state());
        model.connect_staged(self, Self::act_out);
        self.watch(&model.page_state(), &["busy"], |field, page_state| {
            field.set_css_class("busy", page_state.busy());
            field.show_trail();
        });
        let pointer = gtk::EventControllerMotion::new();
        let point = |pointer: &gtk::EventControllerMotion, at: Option<(f64, f64)>| {
            if let Some(field) = pointer.widget().and_downcast::<Self>() {
                field.point_at(at.and_then(|(x, y)| field.pick(x, y, gtk::PickFlags::DEFAULT)));
            }
        };
        pointer.connect_motion(move |pointer, x, y| point(pointer, Some((x, y))));
        pointer.connect_leave(move |pointer| point(pointer, None));
        self.add_controller(pointer);
        // A resumed fight has no size until it is on screen.
        let scroller = &self.imp().scroller;
        for adjustment in [scroller.hadjustment(), scroller.vadjustment()] {
            self.watch(&adjustment, &["value"], |field, _| field.pin_rulers());
            self.watch(&adjustment, &["page-size", "upper"], |field, _| {
                field.soon(|field| {
                    field.fit();
                    field.scroll_to_actor();
                });
            });
        }
        self.lay_out();
    }
}

impl FieldView {
    pub fn focus_actor(&self) {
        let at = self.model().place_of_actor();
        if let Some(button) = at.and_then(|at| self.button_at(at)) {
            button.grab_focus();
        }
    }

    pub fn focus_next_creature(&self) {
        let places = self
            .model()
            .queue()
            .into_iter()
            .filter_map(|creature| self.model().place_of(creature));
        let buttons: Vec<_> = places.filter_map(|at| self.button_at(at)).collect();
        let focused = buttons.iter().position(WidgetExt::is_focus).unwrap_or(0);
        if let Some(button) = buttons.get(focused + 1).or(buttons.first()) {
            button.grab_focus();
        }
    }

    pub fn bounds_of(
        &self,
        square: Square,
        within: &impl IsA<gtk::Widget>,
    ) -> Option<gtk::gdk::Rectangle> {
        self.scroll_to(square);
        // By the adjustments, since the board itself moves only with the next frame.
        let (board, scroller) = (&*self.imp().board, &self.imp().scroller);
        let origin = scroller.compute_bounds(within)?;
        let bounds = self.button_at(square)?.compute_bounds(board)?.offset_r(
            origin.x() - scroller.hadjustment().value() as f32,
            origin.y() - scroller.vadjustment().value() as f32,
        );
        let [x, y] = [(bounds.x(), within.width()), (bounds.y(), within.height())]
            .map(|(at, most)| (at as i32).clamp(0, most));
        Some(gtk::gdk::Rectangle::new(
            x,
            y,
            bounds.width() as i32,
            bounds.height() as i32,
        ))
    }

    pub(super) fn token(&self, creature: usize) -> Option<Canvas> {
        Some(self.imp().tokens.borrow().get(creature)?.0.clone())
    }

    /// Brings a square and its surroundings into view, on a grid that scrolls.
    pub(super) fn scroll_to(&self, square: Square) {
        let (imp, around) = (self.imp(), place(square).inset(-2.5));
        let Some(floor) = imp.floor.compute_bounds(&*imp.board) else {
            return;
        };
        let (scale, left, top) = (
            imp.board.scale(),
            f64::from(floor.x()),
            f64::from(floor.y()),
        );
        imp.scroller
            .hadjustment()
            .clamp_page(left + around.x * scale, left + around.right() * scale);
        imp.scroller
            .vadjustment()
            .clamp_page(top + around.y * scale, top + around.bottom() * scale);
    }

    /// The width and height of the board's design.
    fn side(&self) -> f64 {
        f64::from(self.model().size()) + 2.0 * floor::RIM
    }

    fn fit(&self) {
        let room = f64::from(self.width().min(self.height()));
        let least = if room >= self.side() * SMALLEST_SQUARE {
            -1
        } else {
            (self.side() * SCROLLING_SQUARE) as i32
        };
        self.imp().board.set_size_request(least, least);
    }

    fn lay_out(&self) {
        let (imp, size, side) = (self.imp(), self.model().size(), self.side());
        imp.board.clear();
        imp.traced.set(None);
        imp.board.set_design(side, side);
        self.fit();
        imp.floor
            .paint(move |cr, area, _| floor::draw(cr, area, size));
        imp.board.put(&*imp.floor, Rect::new(0.0, 0.0, side, side));
        imp.squares.replace(
            Area::grid(size)
                .squares()
                .map(|square| (self.add_square(square), None))
                .collect(),
        );
        imp.board.put(&*imp.trail, Rect::default());
        let add_token = |creature: CreatureModel| {
            let token = parts::token(&creature, Look::on_board);
            token.set_can_target(false);
            token.set_visible(false);
            imp.board.put(&token, Rect::default());
            (token, None)
        };
        let creatures = self.model().creatures();
        imp.tokens.replace(
            creatures
                .iter::<CreatureModel>()
                .flatten()
                .map(add_token)
                .collect(),
        );
        self.lay_rulers();
        imp.verdict.set_visible(false);
        imp.board.put(&*imp.verdict, Rect::default());
    }

    fn add_square(&self, square: Square) -> gtk::Button {
        let button = gtk::Button::builder()
            .css_classes(["piece", "square"])
            .build();
        button.set_action_target_value(Some(&(square.0, square.1).to_variant()));
        button.set_action_name(Some("game.square"));
        button.connect_has_focus_notify(glib::clone!(
            #[weak(rename_to = field)]
            self,
            move |button| {
                field.point_at(button.has_focus().then(|| button.clone().upcast()));
                // Scrolls the square clear of the rulers, unless that would move it away from a click.
                if button.has_focus() && !button.state_flags().contains(gtk::StateFlags::PRELIGHT) {
                    field.scroll_to(square);
                }
            }
        ));
        self.imp().board.put(&button, place(square));
        button
    }

    fn show_state(&self) {
        let (imp, model) = (self.imp(), self.model());
        let states = Area::grid(model.size()).squares().zip(model.squares());
        for ((button, shown), (square, state)) in imp.squares.borrow_mut().iter_mut().zip(states) {
            if shown.replace(state) != Some(state) {
                button.set_accessible_name(&model.describe(square, state));
                button.set_css_class("reachable", matches!(state, SquareState::Reachable { .. }));
                button.set_css_class(
                    "front",
                    matches!(
                        state,
                        SquareState::Reachable {
                            by_an_enemy: true,
                            ..
                        }
                    ),
                );
            }
        }
        for (creature, (token, shown)) in imp.tokens.borrow_mut().iter_mut().enumerate() {
            let at = model.place_of(creature);
            token.set_pose(Pose::REST);
            token.set_visible(at.is_some());
            if let Some(at) = at.filter(|_| std::mem::replace(shown, at) != at) {
                imp.board.put(token, place(at).inset(-0.08));
            }
        }
        if let Some(square) = model.place_of_actor().and_then(|at| self.button_at(at)) {
            imp.board.enter_at(&square);
        }
        self.show_trail();
        self.scroll_to_actor();
    }

    fn scroll_to_actor(&self) {
        if let Some(at) = self.model().place_of_actor() {
            self.scroll_to(at);
        }
    }

    fn point_at(&self, widget: Option<gtk::Widget>) {
        let target = widget
            .and_downcast::<gtk::Button>()
            .and_then(|button| button.action_target_value()?.get());
        self.imp().pointed_at.set(target.map(|(x, y)| Square(x, y)));
        self.show_trail();
    }

    /// Shows the way to the square pointed at; else Hint's way; else, faintly, the main button's.
    fn show_trail(&self) {
        let (imp, model) = (self.imp(), self.model());
        let chosen = imp
            .pointed_at
            .get()
            .and_then(|square| model.path_to(square))
            .or(model.advised());
        let default = || {
            model
                .path_to(model.aim().and_then(Aim::walk)?)
                .map(|path| (path, false))
        };
        let trail = chosen
            .map(|path| (path, true))
            .or_else(default)
            .filter(|_| !model.page_state().busy());
        imp.trail.set_visible(trail.is_some());
        if let Some((path, is_chosen)) = trail.filter(|_| imp.traced.replace(trail) != trail) {
            let bounds = marks::bounds(&path);
            imp.board
                .put(&*imp.trail, bounds.shifted(floor::RIM, floor::RIM));
            imp.trail
                .paint_afresh(move |cr, area, _| marks::draw_trail(cr, area, &path, is_chosen));
        }
    }

    fn button_at(&self, Square(x, y): Square) -> Option<gtk::Button> {
        let index = usize::from(y) * usize::from(self.model().size()) + usize::from(x);
        Some(self.imp().squares.borrow().get(index)?.0.clone())
    }
}
