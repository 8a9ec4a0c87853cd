use super::QuestControls;
use crate::games::quest::rules::{Edition, Level, Setup};
use crate::ui::DailyControls;

/// Earlier days keep their fights, and so their pars.
const FIRST_DAY_OF_EDITION_2: u32 = 20270201;

impl DailyControls for QuestControls {
    fn daily_setup(date: u32) -> Setup {
        Setup {
            edition: if date < FIRST_DAY_OF_EDITION_2 {
                Edition::First
            } else {
                Edition::Second
            },
            level: Level::Normal,
            single: true,
            ..Setup::default()
        }
    }
}
