//! Skirmish, combat on a grid.

mod coach;
#[cfg(feature = "gui")]
pub(crate) mod controller;
#[cfg(feature = "gui")]
mod model;
pub(crate) mod quest;
pub(crate) mod roster;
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
    // Translators: a small battle on a grid.
    title: || trc!("game", "Skirmish"),
    tagline: || tr!("Lead a party of heroes against monsters"),
    felt: 0x4b3f72,
    records: &[
        RecordKind::of::<rules::Skirmish>(),
        RecordKind::of::<quest::rules::Quest>(),
    ],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::SkirmishControls>(
                trc!("skirmish mode", "Classic"),
                tr!("One fight with dice, against monsters of your choice"),
            ),
            Mode::of::<quest::controller::QuestControls>(
                trc!("skirmish mode", "Quest"),
                tr!("Six fights of pure tactics, where every threat is on show"),
            ),
            Mode::daily::<quest::controller::QuestControls>(
                trc!("skirmish mode", "Quest"),
                tr!("One Skirmish fight, on the same board for everyone"),
            ),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: &[
        coach::bench::ESTIMATE,
        coach::bench::ENCOUNTERS,
        coach::bench::TACTICS,
        quest::coach::bench::LEVELS,
        quest::coach::bench::PARTIES,
        quest::coach::bench::HINT,
    ],
};
