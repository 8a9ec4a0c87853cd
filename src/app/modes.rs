//! The modes of all games, by their keys.

use std::sync::LazyLock;

use crate::games::{self, GameInfo};
use crate::ui::{Heading, Mode, ModeChoice};

pub struct GameMode {
    pub game: &'static GameInfo,
    pub mode: Mode,
    pub heading: Heading,
}

pub fn all() -> &'static [GameMode] {
    static ALL: LazyLock<Vec<GameMode>> =
        LazyLock::new(|| games::ALL.iter().flat_map(modes_of).collect());
    &ALL
}

pub fn find(key: &str) -> Option<&'static GameMode> {
    all().iter().find(|found| found.mode.key == key)
}

/// The modes that have a page of their own to go to, as Today's do not.
pub fn chosen() -> impl Iterator<Item = &'static GameMode> {
    all().iter().filter(|found| found.mode.daily.is_none())
}

/// For the key of a record or a page, which always has its mode.
pub fn get(key: &str) -> &'static GameMode {
    find(key).expect("each game lists all of its modes")
}

fn modes_of(game: &'static GameInfo) -> Vec<GameMode> {
    let modes = (game.modes)();
    let choice = |mode: &Mode| ModeChoice {
        key: mode.key,
        name: mode.name.clone(),
        summary: mode.summary.clone(),
    };
    let choices: Vec<_> = modes
        .iter()
        .filter(|mode| mode.daily.is_none())
        .map(choice)
        .collect();
    let with_heading = |mode: Mode| GameMode {
        game,
        heading: Heading {
            title: if mode.daily.is_some() {
                mode.name.clone()
            } else {
                (game.title)()
            },
            is_daily: mode.daily.is_some(),
            is_trial: false,
            mode: mode.key,
            modes: choices.clone(),
        },
        mode,
    };
    modes.into_iter().map(with_heading).collect()
}
