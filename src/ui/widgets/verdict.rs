use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::ending::{Ending, Mood};
use crate::ui::{BoundView, ModelProperty, PageState, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::VerdictCard, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/verdict.ui")]
    pub struct VerdictCard {
        /// What the view shows. It is set once.
        #[property(type = Option<PageState>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<PageState>,
        #[template_child]
        pub(super) ending: TemplateChild<Ending>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for VerdictCard {
        const NAME: &str = "ParlorVerdictCard";
        type Type = super::VerdictCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for VerdictCard {}
    impl WidgetImpl for VerdictCard {}
    impl BinImpl for VerdictCard {}
}

glib::wrapper! {
    /// What the coach says of the turn in a trial. It takes the place of the game's controls.
    pub struct VerdictCard(ObjectSubclass<imp::VerdictCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for VerdictCard {
    type Model = PageState;

    fn model_cell(&self) -> &OnceCell<PageState> {
        &self.imp().model
    }

    fn setup(&self) {
        self.watch(self.model(), &["verdict"], |card, state| {
            let imp = card.imp();
            imp.ending.set_visible(state.verdict().is_some());
            let Some(verdict) = state.verdict() else {
                return;
            };
            imp.ending.set_mood(if verdict.is_found {
                Mood::Won
            } else {
                Mood::Finished
            });
            imp.ending.set_heading(verdict.heading);
            imp.ending.set_summary(verdict.text);
            imp.next.set_label(&match verdict.is_last {
                true => tr!("_Done"),
                false => tr!("_Next Mistake"),
            });
        });
    }
}

impl VerdictCard {
    pub fn next_button(&self) -> &gtk::Button {
        &self.imp().next
    }
}
