//! What the Skirmish page shows: the camp, or else a fight.

mod camp;
mod choices;
mod creature;
mod encounter;
mod fight;
mod fight_log;
mod squares;

use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::engine::Position;
use crate::games::skirmish::rules::{Event, Skirmish};
use crate::ui::{Beat, GameModel, PageState};
pub use camp::CampModel;
pub use choices::Inspection;
pub use creature::CreatureModel;
pub use encounter::EncounterModel;
pub use fight::FightModel;
pub use squares::SquareState;

/// Its variants name the pages of the stack that is bound to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorSkirmishScreen")]
pub enum Screen {
    #[default]
    Camp,
    Fight,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SkirmishModel)]
    pub struct SkirmishModel {
        /// The status bar and the pace.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// Which of the two is on show.
        #[property(get, builder(Screen::default()))]
        pub(super) screen: Cell<Screen>,
        /// The roster and the party.
        #[property(get)]
        pub(super) camp: RefCell<CampModel>,
        /// The fight, which is empty at the camp.
        #[property(get)]
        pub(super) fight: RefCell<FightModel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkirmishModel {
        const NAME: &str = "ParlorSkirmishModel";
        type Type = super::SkirmishModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SkirmishModel {}
}

glib::wrapper! {
    pub struct SkirmishModel(ObjectSubclass<imp::SkirmishModel>);
}

impl Default for SkirmishModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameModel for SkirmishModel {
    type Game = Skirmish;

    fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(
            &model,
            page_state = page_state.clone(),
            fight = FightModel::new(page_state)
        );
        model
    }

    fn restore(&self, position: Option<&Position<Skirmish>>) {
        update!(
            self,
            screen = position.map_or(Screen::Camp, |_| Screen::Fight)
        );
        self.fight().restore(position);
    }

    // A monster's five steps and its action come to less than a second.
    fn beat(&self, event: &Event) -> Beat {
        match event {
            // Time to look over the field before the first monster moves.
            Event::TurnBegan { .. } if self.fight().is_opening() => Beat::new(0, 900),
            Event::Joined { .. } | Event::TurnBegan { .. } | Event::Won(_) => Beat::INSTANT,
            Event::Walked { path, .. } => Beat::new(50 + 50 * u32::from(path.steps()), 30),
            Event::Attacked(_) | Event::Grappled(_) => Beat::new(340, 240),
            Event::Fell { .. } => Beat::new(240, 60),
        }
    }

    fn begin(&self, event: &Event) {
        match event {
            Event::Attacked(attack) => self.fight().show_spotlight(Some(attack.target)),
            Event::Grappled(grapple) => self.fight().show_spotlight(Some(grapple.target)),
            _ => {}
        }
        self.fight().emit_staged(event);
    }

    fn end(&self, event: &Event) {
        self.fight().tell(event);
    }

    fn settle(&self, game: &Skirmish) {
        self.fight().settle(game);
    }
}
