mod raster;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, graphene};

use crate::ui::paint::{Color, Rect};

pub(super) use self::raster::Pixels;

/// A picture of up to this many pixels takes no time worth a frame without it.
const SMALL_PICTURE: f64 = 128.0 * 128.0;

/// Gets a canvas's area and the style's text color. It may run on another thread.
pub trait Painter: Fn(&cairo::Context, Rect, Color) + Send + Sync + 'static {}

impl<T: Fn(&cairo::Context, Rect, Color) + Send + Sync + 'static> Painter for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    /// The painter that was given as the nth.
    Once(u32),
    Variant(u32),
}

/// All that a picture depends on.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    subject: Subject,
    area: Rect,
    scale: f64,
    ink: Color,
}

type Picture = (Order, gdk::Texture);

/// Where a canvas's picture is, relative to its resting place. Changing it repaints nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub x: f64,
    pub y: f64,
    pub degrees: f64,
    pub scale: f64,
    pub opacity: f64,
}

impl Pose {
    pub const REST: Self = Self {
        x: 0.0,
        y: 0.0,
        degrees: 0.0,
        scale: 1.0,
        opacity: 1.0,
    };
}

impl Default for Pose {
    fn default() -> Self {
        Self::REST
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Canvas {
        pub(super) painter: RefCell<Option<(Subject, Arc<dyn Painter>)>>,
        pub painters_given: Cell<u32>,
        pub pose: Cell<Pose>,
        pub(super) shown: RefCell<Option<Picture>>,
        pub(super) variants: RefCell<HashMap<Subject, Picture>>,
        /// Whether its painter came while the page was on screen, and so perhaps in motion.
        pub is_in_play: Cell<bool>,
        pub changes_shown: Cell<u32>,
        pub is_painting: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Canvas {
        const NAME: &str = "ParlorCanvas";
        type Type = super::Canvas;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("canvas");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Canvas {}

    impl WidgetImpl for Canvas {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let canvas = self.obj();
            let Some(texture) = canvas.texture() else {
                return;
            };
            let (width, height, pose) = (
                canvas.width() as f32,
                canvas.height() as f32,
                self.pose.get(),
            );
            // GTK draws the focus ring afterwards, in the same coordinates.
            snapshot.save();
            snapshot.translate(&graphene::Point::new(
                width / 2.0 + pose.x as f32,
                height / 2.0 + pose.y as f32,
            ));
            snapshot.rotate(pose.degrees as f32);
            snapshot.scale(pose.scale as f32, pose.scale as f32);
            snapshot.push_opacity(pose.opacity);
            snapshot.append_texture(
                &texture,
                &graphene::Rect::new(-width / 2.0, -height / 2.0, width, height),
            );
            snapshot.pop();
            snapshot.restore();
        }

        fn unmap(&self) {
            self.parent_unmap();
            self.obj().show(None);
            self.variants.take();
            self.is_in_play.set(false);
        }
    }
}

glib::wrapper! {
    /// A Cairo picture that is painted once and kept, so that moving it costs nothing. It has no
    /// size of its own, and is decoration unless it is given the `img` role and a name.
    pub struct Canvas(ObjectSubclass<imp::Canvas>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Canvas {
    pub fn decoration() -> Self {
        glib::Object::new()
    }

    /// A canvas that a screen reader sees, and that therefore needs a name.
    pub fn image() -> Self {
        glib::Object::builder()
            .property("accessible-role", gtk::AccessibleRole::Img)
            .build()
    }

    /// Wraps the canvas in a button with no frame of its own, for a piece on a board.
    pub fn in_button(&self) -> gtk::Button {
        gtk::Button::builder()
            .child(self)
            .css_classes(["piece"])
            .build()
    }

    pub fn paint(&self, painter: impl Painter) {
        let count = &self.imp().painters_given;
        count.update(|count| count.wrapping_add(1));
        self.set_painter(Subject::Once(count.get()), painter);
    }

    /// Like `paint`, where the last picture would mislead if it stayed for another frame.
    pub fn paint_afresh(&self, painter: impl Painter) {
        self.paint(painter);
        self.show(None);
    }

    /// Like `paint`, for one of a few pictures that come back, such as a die's faces. Each variant
    /// must always look the same, as it is painted only once.
    pub fn paint_variant(&self, variant: u32, painter: impl Painter) {
        self.set_painter(Subject::Variant(variant), painter);
    }

    pub fn set_pose(&self, pose: Pose) {
        if self.imp().pose.replace(pose) != pose {
            self.queue_draw();
        }
    }

    fn set_painter(&self, subject: Subject, painter: impl Painter) {
        let imp = self.imp();
        let old = imp.painter.replace(Some((subject, Arc::new(painter))));
        if old.is_none_or(|(old, _)| old != subject) {
            imp.is_in_play
                .set(self.parent().is_some_and(|parent| parent.is_mapped()));
            self.queue_draw();
        }
    }

    /// What to show now. Wherever the last picture can stand in for a frame, the next is painted
    /// on another thread, so that nothing in motion waits for it.
    fn texture(&self) -> Option<gdk::Texture> {
        let imp = self.imp();
        let (subject, painter) = imp.painter.borrow().clone()?;
        if self.width() == 0 || self.height() == 0 {
            return None;
        }
        let order = Order {
            subject,
            area: Rect::new(0.0, 0.0, self.width().into(), self.height().into()),
            scale: self.native()?.surface()?.scale(),
            ink: self.color().into(),
        };
        let kept = imp.variants.borrow().get(&subject).cloned();
        if let Some(picture) = kept.filter(|picture| picture.0 == order) {
            self.show(Some(picture));
        }
        let last = self.shown_order();
        let paint = move || {
            Pixels::paint(order.area, order.scale, |cr| {
                painter(cr, order.area, order.ink)
            })
        };
        let can_wait = match last {
            Some(last) => last.subject == subject || last.area == order.area,
            None => imp.is_in_play.get() && order.area.width * order.area.height > SMALL_PICTURE,
        };
        if !can_wait {
            self.keep(order, paint()?);
        } else if last != Some(order) && !imp.is_painting.replace(true) {
            let canvas = self.downgrade();
            let changes = imp.changes_shown.get();
            raster::in_background(paint, move |pixels| {
                let Some(canvas) = canvas.upgrade() else {
                    return;
                };
                canvas.imp().is_painting.set(false);
                let Some(pixels) = pixels else { return };
                canvas.queue_draw();
                // Whatever was shown or hidden meanwhile is newer than this.
                if canvas.imp().changes_shown.get() == changes {
                    canvas.keep(order, pixels);
                }
            });
        }
        Some(imp.shown.borrow().as_ref()?.1.clone())
    }

    fn shown_order(&self) -> Option<Order> {
        Some(self.imp().shown.borrow().as_ref()?.0)
    }

    fn keep(&self, order: Order, pixels: Pixels) {
        let (imp, picture) = (self.imp(), (order, pixels.into_texture()));
        if let Subject::Variant(_) = order.subject {
            imp.variants
                .borrow_mut()
                .insert(order.subject, picture.clone());
        }
        self.show(Some(picture));
    }

    fn show(&self, picture: Option<Picture>) {
        self.imp()
            .changes_shown
            .update(|count| count.wrapping_add(1));
        self.imp().shown.replace(picture);
    }
}
