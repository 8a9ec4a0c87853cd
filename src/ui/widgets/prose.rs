//! Running text that a screen reader can go through, a paragraph at a time.

use adw::prelude::*;

use crate::ui::ViewExt;

/// Labels take no focus, so each paragraph is a row of a list, which does.
pub struct Prose(gtk::ListBox);

impl Default for Prose {
    fn default() -> Self {
        let rows = gtk::ListBox::builder().selection_mode(gtk::SelectionMode::None);
        Self(rows.css_classes(["prose"]).build())
    }
}

impl Prose {
    pub fn widget(&self) -> &gtk::ListBox {
        &self.0
    }

    pub fn add_heading(&self, text: &str, class: &str) {
        self.add_label(text, class).add_css_class("opening");
    }

    /// Empty lines divide the text into paragraphs.
    pub fn add_text(&self, text: &str) {
        for paragraph in text.split("\n\n") {
            self.add_label(paragraph, "body");
        }
    }

    pub fn add_note(&self, text: &str) {
        self.add_label(text, "caption").add_css_class("note");
    }

    pub fn add_widget(&self, widget: &impl IsA<gtk::Widget>, spoken: &str) -> gtk::ListBoxRow {
        let row = gtk::ListBoxRow::builder().child(widget).activatable(false);
        let row = row.focus_on_click(false).build();
        row.set_accessible_name(spoken);
        self.0.append(&row);
        row
    }

    pub fn start_at_top_in(&self, dialog: &adw::Dialog) {
        dialog.set_focus(self.0.row_at_index(0).as_ref());
    }

    fn add_label(&self, text: &str, class: &str) -> gtk::ListBoxRow {
        let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
        let label = label.wrap_mode(gtk::pango::WrapMode::WordChar);
        self.add_widget(&label.css_classes([class]).build(), text)
    }
}
