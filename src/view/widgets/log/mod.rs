mod row;
mod rows;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::rows::LogRows;
use crate::view::ViewExt;

view! {
    /// A scrolling list of log lines, which follows the newest.
    pub struct LogView(gio::ListModel, "log") {
        stack: gtk::Stack,
        rows: LogRows,
        placeholder: gtk::Label,
    }
}

impl LogView {
    /// Shows the lines of a `Log` under an accessible name, or the placeholder while it has none.
    pub fn show_lines(&self, lines: &gio::ListModel, name: &str, placeholder: &str) {
        self.imp().rows.set_accessible_name(name);
        self.imp().placeholder.set_label(placeholder);
        self.set_property("model", lines);
    }

    fn setup(&self) {
        self.model().connect_items_changed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_, first_changed, _, _| view.follow(first_changed)
        ));
        self.follow(0);
    }

    fn follow(&self, first_changed: u32) {
        let (imp, lines) = (self.imp(), self.model());
        let is_empty = lines.n_items() == 0;
        imp.stack
            .set_visible_child_name(if is_empty { "empty" } else { "lines" });
        imp.rows.show_newest(lines, first_changed);
    }
}
