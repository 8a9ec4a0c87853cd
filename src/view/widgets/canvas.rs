use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gdk, graphene};

use crate::view::paint::{Color, Rect};

/// The size, the scale and the text color.
type Conditions = (Rect, f64, Color);
type Painter = Rc<dyn Fn(&cairo::Context, Rect, Color)>;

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
        pub painter: RefCell<Option<Painter>>,
        pub pose: Cell<Pose>,
        /// The pictures by variant, with what each was painted for.
        pub pictures: RefCell<HashMap<Option<u32>, (Conditions, gdk::Texture)>>,
        /// Which of a few recurring pictures is on show, if it is one of them.
        pub variant: Cell<Option<u32>>,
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
            let Some(texture) = self.texture() else {
                return;
            };
            let (width, height, pose) = (
                canvas.width() as f32,
                canvas.height() as f32,
                self.pose.get(),
            );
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
        }

        fn unmap(&self) {
            self.parent_unmap();
            self.pictures.take();
        }
    }

    impl Canvas {
        fn texture(&self) -> Option<gdk::Texture> {
            let canvas = self.obj();
            let area = Rect::new(0.0, 0.0, canvas.width().into(), canvas.height().into());
            let scale = canvas.native()?.surface()?.scale();
            let key = (area, scale, canvas.color().into());
            let variant = self.variant.get();
            let cached = self
                .pictures
                .borrow_mut()
                .remove(&variant)
                .filter(|(painted_for, _)| *painted_for == key);
            let painter = self.painter.borrow().clone()?;
            let texture = match cached {
                Some((_, texture)) => texture,
                None => rasterize(area, scale, |cr| painter(cr, area, key.2))?,
            };
            self.pictures
                .borrow_mut()
                .insert(variant, (key, texture.clone()));
            Some(texture)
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

    /// The painter gets the canvas's area and the style's text color.
    pub fn paint(&self, painter: impl Fn(&cairo::Context, Rect, Color) + 'static) {
        self.imp().painter.replace(Some(Rc::new(painter)));
        self.imp().variant.set(None);
        self.imp().pictures.borrow_mut().remove(&None);
        self.queue_draw();
    }

    /// Like `paint`, for one of a few pictures that come back, such as a die's faces. Each variant
    /// must always look the same, as it is painted only once.
    pub fn paint_variant(
        &self,
        variant: u32,
        painter: impl Fn(&cairo::Context, Rect, Color) + 'static,
    ) {
        if self.imp().variant.get() != Some(variant) {
            self.paint(painter);
            self.imp().variant.set(Some(variant));
        }
    }

    pub fn set_pose(&self, pose: Pose) {
        if self.imp().pose.replace(pose) != pose {
            self.queue_draw();
        }
    }
}

pub(super) fn rasterize(
    area: Rect,
    scale: f64,
    paint: impl FnOnce(&cairo::Context),
) -> Option<gdk::Texture> {
    let [width, height] = [area.width, area.height].map(|side| (side * scale).ceil() as i32);
    if width <= 0 || height <= 0 {
        return None;
    }
    let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
    let cr = cairo::Context::new(&surface).ok()?;
    cr.scale(scale, scale);
    paint(&cr);
    drop(cr);
    let stride = surface.stride() as usize;
    let pixels = glib::Bytes::from_owned(surface.take_data().ok()?);
    let format = if cfg!(target_endian = "little") {
        gdk::MemoryFormat::B8g8r8a8Premultiplied
    } else {
        gdk::MemoryFormat::A8r8g8b8Premultiplied
    };
    Some(gdk::MemoryTexture::new(width, height, format, &pixels, stride).upcast())
}
