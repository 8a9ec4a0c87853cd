//! What the Skirmish page shows: the camp, or else a fight.

mod camp;
mod choices;
mod creature;
mod encounter;
mod fight;
mod squares;
mod story;

pub use camp::CampModel;
pub use choices::Inspection;
pub use creature::CreatureModel;
pub use encounter::EncounterModel;
pub use fight::FightModel;
pub use squares::SquareState;

use super::{Beat, Mirror, Stage};
use crate::rules::skirmish::{Event, Skirmish};
use crate::store::Record;

model! {
    pub struct SkirmishModel {
        stage: Stage,
        camp: CampModel,
        fight: FightModel,
    }
}

impl Mirror for SkirmishModel {
    type Game = Skirmish;

    fn new(stage: &Stage) -> Self {
        let model = Self::default();
        update!(
            &model,
            stage = stage.clone(),
            fight = FightModel::new(stage)
        );
        model
    }

    fn restore(&self, record: Option<&Record<Skirmish>>) {
        self.fight().restore(record);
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
        self.fight().staged().emit(event);
    }

    fn end(&self, event: &Event) {
        self.fight().tell(event);
    }

    fn settle(&self, game: &Skirmish) {
        self.fight().settle(game);
    }
}
