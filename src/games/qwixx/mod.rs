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
    tagline: || tr!("Cross off numbers, alone or against up to four others"),
    felt: 0x1f5fa8,
    records: &[RecordKind::of::<rules::Qwixx>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![Mode::of::<controller::QwixxControls>(
            String::new(),
            String::new(),
        )]
    },
    #[cfg(feature = "bench")]
    benchmarks: coach::bench::ALL,
};
