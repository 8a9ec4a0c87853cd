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
mod roster;
mod rulers;

use adw::prelude::*;
use adw::subclass::prelude::*;

pub use editor::Editor;
pub use encounter::EncounterView;
pub use roster::RosterView;

use self::camp::CampView;
use self::fight::FightView;
use super::{GameView, ViewExt};
use crate::model::skirmish::SkirmishModel;

view! {
    pub struct SkirmishView(SkirmishModel, "skirmish/page") {
        stack: gtk::Stack,
        camp: CampView,
        fight: FightView,
        automatic: gtk::ToggleButton,
    }
}

impl SkirmishView {
    /// Puts the focus on the square of the creature whose turn it is.
    pub fn focus_grid(&self) {
        self.imp().fight.imp().field.focus_actor();
    }

    /// Moves the focus from creature to creature on the grid, in the order of their turns.
    pub fn focus_next_creature(&self) {
        self.imp().fight.imp().field.focus_next_creature();
    }

    fn setup(&self) {
        let imp = self.imp();
        imp.camp.set_property("model", self.model().camp());
        imp.fight.set_property("model", self.model().fight());
        self.watch(&self.model().stage(), &["started"], |view, stage| {
            view.imp()
                .stack
                .set_visible_child_name(if stage.started() { "fight" } else { "camp" });
            view.imp()
                .automatic
                .set_visible(stage.started() && stage.playable());
        });
    }
}

impl GameView for SkirmishView {
    type Model = SkirmishModel;

    fn for_model(model: &SkirmishModel) -> Self {
        Self::new(model)
    }

    fn next_action(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        let button = if self.model().stage().started() {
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
