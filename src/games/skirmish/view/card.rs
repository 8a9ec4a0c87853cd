use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::paint::token::Look;
use super::parts;
use crate::games::skirmish::model::CreatureModel;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CreatureCard, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/card.ui")]
    pub struct CreatureCard {
        /// What the view shows. It is set once.
        #[property(type = Option<CreatureModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<CreatureModel>,
        #[template_child]
        pub(super) picture: TemplateChild<Canvas>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CreatureCard {
        const NAME: &str = "ParlorCreatureCard";
        type Type = super::CreatureCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CreatureCard {}
    impl WidgetImpl for CreatureCard {}
    impl BinImpl for CreatureCard {}
}

glib::wrapper! {
    /// A creature's picture beside its figures.
    pub struct CreatureCard(ObjectSubclass<imp::CreatureCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for CreatureCard {
    type Model = CreatureModel;

    fn model_cell(&self) -> &OnceCell<CreatureModel> {
        &self.imp().model
    }

    fn setup(&self) {
        parts::show_token(&self.imp().picture, self.model(), Look::portrait);
    }
}

impl CreatureCard {
    pub fn new(model: &CreatureModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }
}
