//! Quest, a tactics game: monsters announce their attacks, and the party has a turn to spoil them.

pub(crate) mod coach;
#[cfg(feature = "gui")]
pub(crate) mod controller;
#[cfg(feature = "gui")]
mod model;
pub(crate) mod rules;
mod text;
#[cfg(feature = "gui")]
mod view;

use super::GameInfo;
use crate::engine::{Game, RecordKind};
#[cfg(feature = "gui")]
use crate::ui::Mode;

pub const INFO: GameInfo = GameInfo {
    key: rules::Quest::KEY,
    title,
    tagline: || tr!("See every blow coming, and outwit it"),
    felt: 0x33405c,
    records: &[RecordKind::of::<rules::Quest>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::QuestControls>(
                title(),
                tr!("Six fights of pure tactics, where every threat is on show"),
            ),
            Mode::daily::<controller::QuestControls>(
                title(),
                tr!("One fight of pure tactics, on the same board for everyone"),
            ),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: &[
        coach::bench::LEVELS,
        coach::bench::PERILS,
        coach::bench::COMPANIES,
        coach::bench::HINT,
    ],
};

fn title() -> String {
    // Translators: a journey of heroes.
    trc!("game", "Quest")
}
