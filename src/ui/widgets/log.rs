use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::ui::{BoundView, LogLine, ModelProperty, Tone, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LogView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/log.ui")]
    pub struct LogView {
        /// What the view shows. It is set once.
        #[property(type = Option<gio::ListModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<gio::ListModel>,
        #[template_child]
        pub(super) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::ListView>,
        #[template_child]
        pub(super) placeholder: TemplateChild<gtk::Label>,
        pub(super) is_scroll_due: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LogView {
        const NAME: &str = "ParlorLogView";
        type Type = super::LogView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LogView {}
    impl WidgetImpl for LogView {}
    impl BinImpl for LogView {}
}

glib::wrapper! {
    /// A scrolling list of log lines, which follows the newest.
    pub struct LogView(ObjectSubclass<imp::LogView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for LogView {
    type Model = gio::ListModel;

    fn model_cell(&self) -> &OnceCell<gio::ListModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let (rows, factory) = (&self.imp().rows, gtk::SignalListItemFactory::new());
        factory.connect_setup(|_, item| {
            if let Some(item) = item.downcast_ref() {
                build_row(item);
            }
        });
        rows.set_factory(Some(&factory));
        // A list builds many rows at once, which can wait until it is looked at.
        let lines = gtk::NoSelection::new(Some(self.model().clone()));
        rows.connect_map(move |rows| {
            if rows.model().is_none() {
                rows.set_model(Some(&lines));
            }
        });
        rows.connect_map(scroll_to_end);
        self.model().connect_items_changed(glib::clone!(
            #[weak(rename_to = view)]
            self,
            move |_, _, _, _| view.follow()
        ));
        self.follow();
    }
}

impl LogView {
    /// Shows the lines of a `Log` under an accessible name, or the placeholder while it has none.
    pub fn show_lines(&self, lines: &gio::ListModel, name: &str, placeholder: &str) {
        self.imp().rows.set_accessible_name(name);
        self.imp().placeholder.set_label(placeholder);
        self.set_property("model", lines);
    }

    fn follow(&self) {
        let imp = self.imp();
        imp.stack
            .set_visible_child_name(if self.model().n_items() == 0 {
                "empty"
            } else {
                "lines"
            });
        // Once for many new lines, and after the list has heard of them.
        if !imp.is_scroll_due.replace(true) {
            self.soon(|view| {
                view.imp().is_scroll_due.set(false);
                if view.imp().rows.is_mapped() {
                    scroll_to_end(&view.imp().rows);
                }
            });
        }
    }
}

/// A list only guesses its length until the rows at its end are measured, so this takes a few frames.
fn scroll_to_end(rows: &gtk::ListView) {
    let frames_left = Cell::new(3);
    rows.add_tick_callback(move |rows, _| {
        if let Some(scroll) = rows.vadjustment() {
            scroll.set_value(scroll.upper());
        }
        frames_left.update(|left| left - 1);
        (frames_left.get() > 0).into()
    });
}

fn build_row(item: &gtk::ListItem) {
    // Orca would read it after the row's name, as a stray number.
    let mark = gtk::Label::builder()
        .valign(gtk::Align::Start)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let text = gtk::Label::builder()
        .xalign(0.0)
        .hexpand(true)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        // Without a least width, measuring a row would lay its text out a letter to a line.
        .width_chars(16)
        .build();
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.append(&mark);
    row.append(&text);
    item.set_child(Some(&row));
    item.set_activatable(false);
    item.connect_item_notify(move |item| {
        let Some(line) = item.item().and_downcast::<LogLine>() else {
            return;
        };
        let tone = match line.tone() {
            Tone::Neutral => "neutral",
            Tone::Good => "good",
            Tone::Bad => "bad",
        };
        mark.set_label(&line.mark());
        mark.set_visible(!line.mark().is_empty());
        mark.set_css_classes(&["mark", "numeric", tone]);
        text.set_label(&line.text());
        item.set_accessible_label(&line.text());
    });
}
