use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Figure)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/figure.ui")]
    pub struct Figure {
        /// What the value is.
        #[property(get, set)]
        caption: RefCell<String>,
        /// The value, as text.
        #[property(get, set)]
        value: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Figure {
        const NAME: &str = "ParlorFigure";
        type Type = super::Figure;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("figure");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(figure: &glib::subclass::InitializingObject<Self>) {
            figure.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Figure {}
    impl WidgetImpl for Figure {}
    impl BinImpl for Figure {}
}

glib::wrapper! {
    /// A value with its caption, such as the bank.
    pub struct Figure(ObjectSubclass<imp::Figure>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
