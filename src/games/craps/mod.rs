//! Craps: one simple bet at the Classic table, and a full layout at the Casino table.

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
    key: rules::Craps::KEY,
    title: || trc!("game", "Craps"),
    tagline: || tr!("See what each bet really costs, at the table or in the lab"),
    felt: 0x1d7a4c,
    records: &[RecordKind::of::<rules::Craps>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::CrapsControls>(
                tr!("At the Table"),
                tr!("Roll the dice at the Classic or the Casino table"),
            ),
            controller::lab::mode(),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: coach::bench::ALL,
};
