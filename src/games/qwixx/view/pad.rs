use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::EventType::{ButtonPress, KeyPress, TouchBegin};

use super::sheets::SheetsView;
use crate::games::qwixx::model::PadModel;
use crate::ui::{GameView, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PadView)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/qwixx/pad.ui")]
    pub struct PadView {
        /// What the view shows. It is set once.
        #[property(get, set)]
        pub(super) model: RefCell<Option<PadModel>>,
        #[template_child]
        pub(super) sheets: TemplateChild<SheetsView>,
        #[template_child]
        pub(super) again: TemplateChild<gtk::Button>,
        /// Whether the players have used the page since it came on show.
        pub(super) is_in_use: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PadView {
        const NAME: &str = "ParlorQwixxPadView";
        type Type = super::PadView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PadView {}
    impl WidgetImpl for PadView {}
    impl BinImpl for PadView {}
}

glib::wrapper! {
    /// The score pad: the sheets, and nothing else until the game ends.
    pub struct PadView(ObjectSubclass<imp::PadView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PadView {
    pub fn focus_next_penalty(&self) {
        if let Some(sheet) = self.imp().sheets.present_sheet() {
            sheet.next_penalty_button().grab_focus();
        }
    }
}

impl GameView for PadView {
    type Model = PadModel;

    fn for_model(model: &PadModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_model(model);
        model.connect_featured(&view, |view, seat| view.imp().sheets.choose_tab(*seat));
        view.on_input([KeyPress, ButtonPress, TouchBegin], |view| {
            view.imp().is_in_use.set(true)
        });
        view.connect_unmap(|view| view.imp().is_in_use.set(false));
        view
    }

    /// The pad cannot know who crosses next, so the focus stays where the players put it.
    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        let button = match self.model()?.outcome().is_over() {
            true => imp.again.get(),
            false => imp
                .sheets
                .first_button()
                .filter(|_| !(imp.sheets.holds_focus() && imp.is_in_use.get()))?,
        };
        Some(button.upcast())
    }
}
