use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::app::today::model::Challenge;
use crate::ui::paint::art;
use crate::ui::widgets::Canvas;
use crate::ui::{BoundView, ModelProperty, ViewExt};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ChallengeCard, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/today-card.ui")]
    pub struct ChallengeCard {
        /// What the view shows. It is set once.
        #[property(type = Option<Challenge>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<Challenge>,
        #[template_child]
        pub(super) picture: TemplateChild<Canvas>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) playback: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) watch_par: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) learn: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChallengeCard {
        const NAME: &str = "ParlorChallengeCard";
        type Type = super::ChallengeCard;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ChallengeCard {}
    impl WidgetImpl for ChallengeCard {}
    impl BinImpl for ChallengeCard {}
}

glib::wrapper! {
    /// One of the day's games, with its par and its button.
    pub struct ChallengeCard(ObjectSubclass<imp::ChallengeCard>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for ChallengeCard {
    type Model = Challenge;

    fn model_cell(&self) -> &OnceCell<Challenge> {
        &self.imp().model
    }

    fn setup(&self) {
        let (imp, game) = (self.imp(), self.model().game());
        imp.picture
            .paint(move |cr, area, _| art::draw_tile(cr, &game, area));
        for (button, action) in [
            (&imp.learn, "today.learn"),
            (&imp.button, "today.play"),
            (&imp.playback, "today.review"),
            (&imp.watch_par, "today.watch-par"),
        ] {
            button.set_action_target_value(Some(&self.model().mode().to_variant()));
            button.set_action_name(Some(action));
            button.watch(
                self.model(),
                &["result", "par", "verdict"],
                |button, challenge| {
                    button.set_accessible_description(&challenge.in_full());
                },
            );
        }
        imp.button.watch(
            self.model(),
            &["finished", "unfamiliar"],
            |button, challenge| {
                button.set_css_class(
                    "suggested-action",
                    !challenge.finished() && !challenge.unfamiliar(),
                );
            },
        );
    }
}

impl ChallengeCard {
    pub fn new(model: &Challenge) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    pub fn take_focus(&self) {
        let imp = self.imp();
        let button = if self.model().unfamiliar() {
            &imp.learn
        } else {
            &imp.button
        };
        button.grab_focus();
    }
}
