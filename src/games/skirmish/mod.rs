//! Skirmish, combat on a grid.

mod coach;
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
    key: rules::Skirmish::KEY,
    title,
    tagline: || tr!("Lead a party of heroes against monsters"),
    felt: 0x4b3f72,
    records: &[RecordKind::of::<rules::Skirmish>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![Mode::of::<controller::SkirmishControls>(
            title(),
            tr!("One fight with dice, against monsters of your choice"),
        )]
    },
    #[cfg(feature = "bench")]
    benchmarks: &[
        coach::bench::ESTIMATE,
        coach::bench::ENCOUNTERS,
        coach::bench::TACTICS,
    ],
};

fn title() -> String {
    // Translators: a small battle on a grid.
    trc!("game", "Skirmish")
}
