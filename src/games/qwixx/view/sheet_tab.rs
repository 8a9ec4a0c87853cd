use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::qwixx::model::SheetModel;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SheetTab)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/tab.ui")]
    pub struct SheetTab {
        /// The sheet that it stands for.
        #[property(get, set)]
        pub(super) sheet: RefCell<Option<SheetModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SheetTab {
        const NAME: &str = "ParlorSheetTab";
        type Type = super::SheetTab;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            SheetModel::ensure_type();
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SheetTab {}
    impl WidgetImpl for SheetTab {}
    impl BoxImpl for SheetTab {}
}

glib::wrapper! {
    /// A player's name and score, on the tab that shows their sheet.
    pub struct SheetTab(ObjectSubclass<imp::SheetTab>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl SheetTab {
    pub fn new(sheet: &SheetModel) -> Self {
        let tab: Self = glib::Object::new();
        tab.set_sheet(sheet);
        tab
    }
}
