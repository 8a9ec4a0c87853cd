//! The widgets of one line of a log.

use adw::prelude::*;

use crate::model::{LogLine, Tone};
use crate::view::ViewExt;

pub struct Row {
    pub widget: gtk::Box,
    /// The position of the line that it shows, unless that line has changed since.
    pub position: Option<u32>,
    mark: gtk::Label,
    text: gtk::Label,
}

impl Row {
    pub fn new() -> Self {
        let widget = gtk::Box::builder()
            .css_name("line")
            .accessible_role(gtk::AccessibleRole::ListItem)
            .focusable(true)
            .spacing(8)
            .build();
        let mark = gtk::Label::builder().valign(gtk::Align::Start).build();
        let text = gtk::Label::builder().xalign(0.0).hexpand(true).wrap(true);
        let text = text.wrap_mode(gtk::pango::WrapMode::WordChar).build();
        widget.append(&mark);
        widget.append(&text);
        Self {
            widget,
            position: None,
            mark,
            text,
        }
    }

    pub fn fill(&mut self, position: u32, line: &LogLine) {
        let tone = match line.tone() {
            Tone::Neutral => "neutral",
            Tone::Good => "good",
            Tone::Bad => "bad",
        };
        self.position = Some(position);
        self.mark.set_label(&line.mark());
        self.mark.set_visible(!line.mark().is_empty());
        self.mark.set_css_classes(&["mark", "numeric", tone]);
        self.text.set_label(&line.text());
        self.widget.set_accessible_name(&line.text());
    }

    /// Its height when it is given this width, which it has to be wide enough for.
    pub fn size_at(&self, width: i32) -> (i32, i32) {
        let width = width.max(self.widget.measure(gtk::Orientation::Horizontal, -1).0);
        (
            width,
            self.widget.measure(gtk::Orientation::Vertical, width).1,
        )
    }
}
