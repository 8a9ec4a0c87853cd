//! Qwixx, a dice game on a score sheet.

pub(crate) mod coach;
#[cfg(feature = "gui")]
pub(crate) mod controller;
#[cfg(feature = "gui")]
mod model;
pub(crate) mod rules;
mod text;
#[cfg(feature = "gui")]
mod view;

pub use coach::keep_solutions_in;

use super::GameInfo;
use crate::engine::{Game, RecordKind};
#[cfg(feature = "gui")]
use crate::ui::Mode;

pub const INFO: GameInfo = GameInfo {
    key: rules::Qwixx::KEY,
    // Translators: a trademark, which stays as it is.
    title: || trc!("game", "Qwixx"),
    tagline: || tr!("Cross off numbers, or use the score pad with real dice"),
    felt: 0x1f5fa8,
    records: &[
        RecordKind::of::<rules::Qwixx>(),
        RecordKind::of::<rules::pad::Pad>(),
    ],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::QwixxControls>(
                trc!("Qwixx mode", "Standard"),
                tr!("Play alone, with friends or against computers"),
            ),
            Mode::of::<controller::PadControls>(
                trc!("Qwixx mode", "Score Pad"),
                tr!("Keep the sheets while you roll real dice"),
            ),
            Mode::daily::<controller::QwixxControls>(
                trc!("game", "Qwixx"),
                tr!("One solo game, with the same dice for everyone"),
            ),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: coach::bench::ALL,
};
