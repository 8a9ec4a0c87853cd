use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::model::{LogLine, Tone};
use crate::view::ViewExt;

view! {
    /// A scrolling list of log lines, which follows the newest.
    pub struct LogView(gio::ListModel, "log") {
        stack: gtk::Stack,
        list: gtk::ListView,
        placeholder: gtk::Label,
    }
    state {
        frames_to_follow: std::cell::Cell<u8>,
    }
}

impl LogView {
    /// Shows the lines of a `Log` under an accessible name, or the placeholder while it has none.
    pub fn show_lines(&self, lines: &gio::ListModel, name: &str, placeholder: &str) {
        self.imp().list.set_accessible_name(name);
        self.imp().placeholder.set_label(placeholder);
        self.set_property("model", lines);
    }

    fn setup(&self) {
        let list = &self.imp().list;
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_setup(|_, item| item.set_property("child", row()));
        factory.connect_bind(|_, item| {
            item.downcast_ref().and_then(fill_row);
        });
        list.set_factory(Some(&factory));
        list.set_model(Some(&gtk::NoSelection::new(Some(self.model().clone()))));
        self.model().connect_items_changed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_, _, _, _| view.follow()
        ));
        self.connect_map(Self::follow);
        self.follow();
    }

    fn keep_at_end(&self) -> bool {
        let imp = self.imp();
        imp.list
            .vadjustment()
            .inspect(|scroll| scroll.set_value(scroll.upper()));
        imp.frames_to_follow.update(|frames| frames - 1);
        imp.frames_to_follow.get() > 0
    }

    fn follow(&self) {
        let last = self.model().n_items().checked_sub(1);
        self.imp()
            .stack
            .set_visible_child_name(if last.is_some() { "lines" } else { "empty" });
        if let Some(last) = last {
            let list = &self.imp().list;
            list.scroll_to(last, gtk::ListScrollFlags::NONE, None);
            // A list learns the height of new lines only as it lays them out, over a few frames.
            if self.imp().frames_to_follow.replace(3) == 0 {
                self.add_tick_callback(|view, _| view.keep_at_end().into());
            }
        }
    }
}

fn row() -> gtk::Box {
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.append(&gtk::Label::builder().valign(gtk::Align::Start).build());
    let text = gtk::Label::builder().xalign(0.0).hexpand(true).wrap(true);
    row.append(&text.wrap_mode(gtk::pango::WrapMode::WordChar).build());
    row
}

fn fill_row(item: &gtk::ListItem) -> Option<()> {
    let (line, row) = (item.item().and_downcast::<LogLine>()?, item.child()?);
    let mark = row.first_child().and_downcast::<gtk::Label>()?;
    mark.set_label(&line.mark());
    mark.set_visible(!line.mark().is_empty());
    let tone = match line.tone() {
        Tone::Neutral => "neutral",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    mark.set_css_classes(&["mark", "numeric", tone]);
    row.last_child()
        .and_downcast::<gtk::Label>()?
        .set_label(&line.text());
    item.set_accessible_label(&line.text());
    item.set_activatable(false);
    Some(())
}
