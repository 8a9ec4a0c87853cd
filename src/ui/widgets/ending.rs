use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

/// How a game turned out, which gives its ending an icon and a color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorEndingMood")]
pub enum Mood {
    Won,
    #[default]
    Finished,
    Lost,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Ending)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/ending.ui")]
    pub struct Ending {
        /// Only a result to be proud of gets the trophy.
        #[property(get, set, builder(Mood::default()))]
        mood: Cell<Mood>,
        /// The result in a few words.
        #[property(get, set)]
        heading: RefCell<String>,
        /// A sentence or two on what happened.
        #[property(get, set)]
        summary: RefCell<String>,
        /// The buttons for what to do next.
        #[property(get, set)]
        offers: RefCell<Option<gtk::Widget>>,
        #[template_child]
        parts: TemplateChild<adw::WrapBox>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Ending {
        const NAME: &str = "ParlorEnding";
        type Type = super::Ending;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("ending");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(ending: &glib::subclass::InitializingObject<Self>) {
            ending.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Ending {
        fn constructed(&self) {
            self.parent_constructed();
            crate::ui::widgets::allow_wide_children(&self.parts);
        }
    }

    impl WidgetImpl for Ending {}
    impl BinImpl for Ending {}
}

glib::wrapper! {
    /// The end of a game. It takes the place of the controls, so that the table stays in view.
    pub struct Ending(ObjectSubclass<imp::Ending>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
