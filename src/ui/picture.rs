use adw::prelude::*;

use super::ViewExt;
use super::paint::Rect;
use super::widgets::{Canvas, Felt};

/// A picture in the Rules dialog, drawn by the game's own painters on its own cloth.
pub struct Picture {
    /// The section of the rules that it follows, from 0.
    pub section: usize,
    /// What it shows. It is written under the picture, and is its accessible name.
    pub caption: String,
    /// Draws within `Picture::DESIGN`.
    pub draw: fn(&cairo::Context),
}

impl Picture {
    pub const DESIGN: Rect = Rect::new(0.0, 0.0, 400.0, 110.0);

    pub fn widget(&self, game: &str) -> gtk::Widget {
        let (canvas, draw) = (Canvas::image(), self.draw);
        canvas.set_accessible_name(&self.caption);
        canvas.set_height_request(Self::DESIGN.height as i32);
        canvas.paint(move |cr, area, _| {
            let frame = area.fit(Self::DESIGN.width, Self::DESIGN.height);
            cr.translate(frame.x, frame.y);
            cr.scale(
                frame.width / Self::DESIGN.width,
                frame.height / Self::DESIGN.height,
            );
            draw(cr);
        });
        let content = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["surface"])
            .spacing(4)
            .build();
        content.append(&canvas);
        content.append(
            &gtk::Label::builder()
                .label(&self.caption)
                .wrap(true)
                .justify(gtk::Justification::Center)
                .css_classes(["caption"])
                .build(),
        );
        glib::Object::builder::<Felt>()
            .property("game", game)
            .property("child", &content)
            .property("css-classes", ["thumbnail"].as_slice())
            .build()
            .upcast()
    }
}
