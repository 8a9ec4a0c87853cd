use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};

const SMALLEST_PERCENT: u8 = 40;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Title)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/title.ui")]
    pub struct Title {
        /// The first line.
        #[property(get, set)]
        title: RefCell<String>,
        /// The second line, or nothing.
        #[property(get, set)]
        subtitle: RefCell<String>,
        #[template_child]
        lines: TemplateChild<gtk::Box>,
        #[template_child]
        subtitle_label: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Title {
        const NAME: &str = "ParlorTitle";
        type Type = super::Title;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("windowtitle");
        }

        fn instance_init(title: &glib::subclass::InitializingObject<Self>) {
            title.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Title {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_subtitle_notify(|title| {
                let has_text = !title.subtitle().is_empty();
                title.imp().subtitle_label.set_visible(has_text);
            });
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for Title {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let unwrapped = self.lines.measure(orientation, -1).1;
            (0, unwrapped, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let room_at = |percent: u8| [width, height].map(|side| side * 100 / i32::from(percent));
            let least_width = self.lines.measure(Horizontal, -1).0;
            let needed_for = |[width, height]: [i32; 2]| {
                let width = width.max(least_width);
                [width, height.max(self.lines.measure(Vertical, width).0)]
            };
            let mut percents = (SMALLEST_PERCENT..=100).rev().step_by(5);
            let fitting =
                percents.find(|percent| needed_for(room_at(*percent)) == room_at(*percent));
            let percent = fitting.unwrap_or(SMALLEST_PERCENT);
            let ([width, height], scale) =
                (needed_for(room_at(percent)), f32::from(percent) / 100.0);
            let scaled = gtk::gsk::Transform::new().scale(scale, scale);
            self.lines.allocate(width, height, -1, Some(scaled));
        }
    }
}

glib::wrapper! {
    /// A header bar's title. Where room is short, it wraps and then shrinks, and is never cut.
    pub struct Title(ObjectSubclass<imp::Title>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
