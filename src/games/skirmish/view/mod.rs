//! The Skirmish page: the camp, the fight and their dialogs.

mod camp;
mod card;
mod editor;
mod effects;
mod encounter;
mod field;
mod fight;
mod inspector;
mod paint;
mod parts;
pub mod pictures;
mod roster;
mod rulers;
mod skipped;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::camp::CampView;
use self::fight::FightView;
pub use self::skipped::SkippedRowsDialog;
use crate::games::skirmish::model::SkirmishModel;
use crate::ui::{BoundView, GameView, ModelProperty, ViewExt};
pub use editor::Editor;
pub use encounter::EncounterView;
pub use roster::RosterView;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SkirmishView, ext_trait)]
    #[template(resource = "/io/github/parlor_games/Parlor/ui/skirmish/page.ui")]
    pub struct SkirmishView {
        /// What the view shows. It is set once.
        #[property(type = Option<SkirmishModel>, get = Self::model, set = Self::set_model)]
        pub(super) model: OnceCell<SkirmishModel>,
        #[template_child]
        pub(super) camp: TemplateChild<CampView>,
        #[template_child]
        pub(super) fight: TemplateChild<FightView>,
        #[template_child]
        pub(super) automatic: TemplateChild<gtk::ToggleButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkirmishView {
        const NAME: &str = "ParlorSkirmishView";
        type Type = super::SkirmishView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(view: &glib::subclass::InitializingObject<Self>) {
            view.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SkirmishView {}
    impl WidgetImpl for SkirmishView {}
    impl BinImpl for SkirmishView {}
}

glib::wrapper! {
    pub struct SkirmishView(ObjectSubclass<imp::SkirmishView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoundView for SkirmishView {
    type Model = SkirmishModel;

    fn model_cell(&self) -> &OnceCell<SkirmishModel> {
        &self.imp().model
    }

    fn setup(&self) {
        let imp = self.imp();
        imp.camp.set_property("model", self.model().camp());
        imp.fight.set_property("model", self.model().fight());
        self.watch(&self.model().page_state(), &["started"], |view, state| {
            let is_playing = state.started() && state.playable();
            view.imp().automatic.set_visible(is_playing);
        });
    }
}

impl SkirmishView {
    pub fn new(model: &SkirmishModel) -> Self {
        let view: Self = glib::Object::new();
        view.set_property("model", model);
        view
    }

    /// Puts the focus on the square of the creature whose turn it is.
    pub fn focus_grid(&self) {
        self.imp().fight.field().focus_actor();
    }

    /// Moves the focus from creature to creature on the grid, in the order of their turns.
    pub fn focus_next_creature(&self) {
        self.imp().fight.field().focus_next_creature();
    }
}

impl GameView for SkirmishView {
    type Model = SkirmishModel;

    fn for_model(model: &SkirmishModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        let button = if self.model().page_state().started() {
            imp.fight.next_action()
        } else {
            imp.camp.next_action()
        };
        Some(button.upcast())
    }

    // In the header bar, since a click on the table would skip the fight rather than stop it.
    fn toolbar(&self) -> Option<gtk::Widget> {
        Some(self.imp().automatic.get().upcast())
    }
}
