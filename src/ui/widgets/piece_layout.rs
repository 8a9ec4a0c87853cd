use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::DirectionType;

use crate::ui::paint::Rect;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct PieceLayout {
        pub design: Cell<(f64, f64)>,
        pub pieces: RefCell<Vec<(gtk::Widget, Rect)>>,
        /// Where Tab comes back to.
        pub last_focused: glib::WeakRef<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PieceLayout {
        const NAME: &str = "ParlorPieceLayout";
        type Type = super::PieceLayout;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("board");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for PieceLayout {
        fn dispose(&self) {
            self.obj().clear();
        }
    }

    impl WidgetImpl for PieceLayout {
        fn size_allocate(&self, _: i32, _: i32, _: i32) {
            let (frame, scale) = (self.obj().frame(), self.obj().scale());
            for (piece, place) in self
                .pieces
                .borrow()
                .iter()
                .filter(|(piece, _)| piece.should_layout())
            {
                // Rounding the edges, not the sizes, leaves no gaps between neighbors.
                let across = |x: f64| (frame.x + x * scale).round() as i32;
                let down = |y: f64| (frame.y + y * scale).round() as i32;
                let (x, y) = (across(place.x), down(place.y));
                let width = (across(place.right()) - x)
                    .max(piece.measure(gtk::Orientation::Horizontal, -1).0);
                let height = (down(place.bottom()) - y)
                    .max(piece.measure(gtk::Orientation::Vertical, width).0);
                piece.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
            }
        }

        fn focus(&self, direction: DirectionType) -> bool {
            let board = self.obj();
            let next = match board.focus_child() {
                None => self.last_focused.upgrade().filter(takes_focus).or_else(|| {
                    self.pieces
                        .borrow()
                        .iter()
                        .map(|(piece, _)| piece.clone())
                        .find(takes_focus)
                }),
                Some(_)
                    if matches!(
                        direction,
                        DirectionType::TabForward | DirectionType::TabBackward
                    ) =>
                {
                    None
                }
                Some(current) => board.neighbor(&current, direction),
            };
            next.is_some_and(|piece| piece.grab_focus())
        }

        fn set_focus_child(&self, child: Option<&gtk::Widget>) {
            if child.is_some() {
                self.last_focused.set(child);
            }
            self.parent_set_focus_child(child);
        }
    }
}

glib::wrapper! {
    /// Lays out pieces in the units of a fixed design, scaled to fit and centered. It has no size
    /// of its own. Tab stops here once, and the arrow keys move between the pieces.
    pub struct PieceLayout(ObjectSubclass<imp::PieceLayout>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PieceLayout {
    pub fn set_design(&self, width: f64, height: f64) {
        self.imp().design.set((width, height));
        self.queue_allocate();
    }

    /// Adds a piece on top of the others, or moves one that is here.
    pub fn put(&self, piece: &impl IsA<gtk::Widget>, place: Rect) {
        let piece = piece.as_ref();
        let is_new = piece.parent().is_none();
        let mut pieces = self.imp().pieces.borrow_mut();
        match pieces
            .iter_mut()
            .find(|(known, _)| !is_new && known == piece)
        {
            Some(entry) => entry.1 = place,
            None => pieces.push((piece.clone(), place)),
        }
        drop(pieces);
        if is_new {
            piece.set_parent(self);
        }
        self.queue_allocate();
    }

    /// Makes this the piece at which the keyboard comes in next.
    pub fn enter_at(&self, piece: &impl IsA<gtk::Widget>) {
        self.imp().last_focused.set(Some(piece.as_ref()));
    }

    pub fn remove(&self, piece: &impl IsA<gtk::Widget>) {
        self.imp()
            .pieces
            .borrow_mut()
            .retain(|(known, _)| known != piece.as_ref());
        piece.unparent();
    }

    pub fn clear(&self) {
        self.imp()
            .pieces
            .take()
            .iter()
            .for_each(|(piece, _)| piece.unparent());
    }

    /// Pixels for each unit of the design.
    pub fn scale(&self) -> f64 {
        self.frame().width / self.imp().design.get().0.max(1.0)
    }

    fn frame(&self) -> Rect {
        let (width, height) = self.imp().design.get();
        Rect::new(0.0, 0.0, self.width().into(), self.height().into())
            .fit(width.max(1.0), height.max(1.0))
    }

    fn neighbor(&self, current: &gtk::Widget, direction: DirectionType) -> Option<gtk::Widget> {
        let pieces = self.imp().pieces.borrow();
        let from = pieces.iter().find(|(piece, _)| piece == current)?.1;
        let reachable = pieces.iter().filter(|(piece, _)| takes_focus(piece));
        let costs =
            reachable.filter_map(|(piece, to)| Some((piece, travel_cost(from, *to, direction)?)));
        costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(piece, _)| piece.clone())
    }
}

fn takes_focus(piece: &gtk::Widget) -> bool {
    piece.is_focusable() && piece.is_visible() && piece.is_sensitive()
}

/// How far it is to a piece in that direction, if it lies there. Straying sideways counts extra.
fn travel_cost(from: Rect, to: Rect, direction: DirectionType) -> Option<f64> {
    let spans = |place: Rect| {
        let (across, down) = ((place.x, place.right()), (place.y, place.bottom()));
        match direction {
            DirectionType::Left => ((-across.1, -across.0), down),
            DirectionType::Up => ((-down.1, -down.0), across),
            DirectionType::Down => (down, across),
            _ => (across, down),
        }
    };
    let ((from_ahead, from_side), (to_ahead, to_side)) = (spans(from), spans(to));
    let middle = |span: (f64, f64)| (span.0 + span.1) / 2.0;
    let side_gap = (to_side.0 - from_side.1).max(from_side.0 - to_side.1);
    let straying = if side_gap >= 0.0 {
        10_000.0 + 3.0 * side_gap
    } else {
        0.0
    };
    let drift = (middle(to_side) - middle(from_side)).abs() / 100.0;
    (middle(to_ahead) > from_ahead.1 && to_ahead.0 > middle(from_ahead))
        .then_some(to_ahead.0 - from_ahead.1 + straying + drift)
}
