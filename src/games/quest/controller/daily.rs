use super::QuestControls;
use crate::games::quest::rules::{Level, Setup};
use crate::ui::DailyControls;

impl DailyControls for QuestControls {
    fn daily_setup() -> Setup {
        Setup {
            level: Level::Normal,
            single: true,
            ..Setup::default()
        }
    }
}
