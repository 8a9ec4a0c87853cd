use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::games::craps::model::CrapsModel;
use crate::games::craps::text::play;
use crate::ui::paint::die::Look;
use crate::ui::widgets::Die;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrapsDice, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/craps/dice.ui")]
    pub struct CrapsDice {
        /// What the view shows. It is set once.
        #[property(type = Option<CrapsModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CrapsModel>,
        #[template_child]
        pub(super) pair: TemplateChild<gtk::Box>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrapsDice {
        const NAME: &str = "ParlorCrapsDice";
        type Type = super::CrapsDice;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrapsDice {}
    impl WidgetImpl for CrapsDice {}
    impl BinImpl for CrapsDice {}
}

glib::wrapper! {
    /// The pair of dice.
    pub struct CrapsDice(ObjectSubclass<imp::CrapsDice>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CrapsDice {
    type Model = CrapsModel;

    fn model_cell(&self) -> &OnceCell<CrapsModel> {
        &self.imp().model
    }

    fn setup(&self) {
        for (index, property) in ["first-die", "second-die"].into_iter().enumerate() {
            let (die, page_state) = (Die::new(Look::RED), self.model().page_state());
            die.watch(self.model(), &[property], move |die, model| {
                let face = model.property::<u32>(property) as u8;
                die.show_face(face);
                die.set_accessible_name(&play::die(face));
            });
            self.model().connect_thrown(&die, move |die, dice| {
                die.tumble(&page_state, dice.faces()[index])
            });
            self.imp().pair.append(&die);
        }
    }
}

impl CrapsDice {
    pub fn new(model: &CrapsModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }
}
