//! From Cairo's painting to a texture.

use std::sync::OnceLock;

use gtk::gdk;
use gtk::prelude::*;

use crate::ui::paint::Rect;

pub struct Pixels {
    bytes: glib::Bytes,
    width: i32,
    height: i32,
    stride: usize,
}

impl Pixels {
    /// `None` if the area is too large for Cairo.
    pub fn paint(area: Rect, scale: f64, paint: impl FnOnce(&cairo::Context)) -> Option<Self> {
        let [width, height] = [area.width, area.height].map(|side| (side * scale).ceil() as i32);
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
        let cr = cairo::Context::new(&surface).ok()?;
        cr.scale(scale, scale);
        paint(&cr);
        drop(cr);
        Some(Self {
            width,
            height,
            stride: surface.stride() as usize,
            bytes: glib::Bytes::from_owned(surface.take_data().ok()?),
        })
    }

    pub fn into_texture(self) -> gdk::Texture {
        let format = if cfg!(target_endian = "little") {
            gdk::MemoryFormat::B8g8r8a8Premultiplied
        } else {
            gdk::MemoryFormat::A8r8g8b8Premultiplied
        };
        gdk::MemoryTexture::new(self.width, self.height, format, &self.bytes, self.stride).upcast()
    }
}

/// Always on the same thread, which keeps its fonts and shaped words from picture to picture.
pub fn in_background(
    paint: impl FnOnce() -> Option<Pixels> + Send + 'static,
    done: impl FnOnce(Option<Pixels>) + 'static,
) {
    static STUDIO: OnceLock<glib::ThreadPool> = OnceLock::new();
    let studio = STUDIO.get_or_init(|| glib::ThreadPool::exclusive(1).expect("a thread can start"));
    let painting = studio.push_future(paint);
    glib::spawn_future_local(async {
        let pixels = async { painting.ok()?.await.ok()? };
        done(pixels.await);
    });
}
