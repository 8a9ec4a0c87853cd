//! Forty-Two, a casino card game.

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
    key: rules::FortyTwo::KEY,
    // Translators: a card game in which a hand aims for 42 points.
    title: || trc!("game", "Forty-Two"),
    tagline: || tr!("Get closer to 42 than the house, in free play or a match"),
    felt: 0x9c2b3b,
    records: &[RecordKind::of::<rules::FortyTwo>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::FortyTwoControls>(
                tr!("Free Play"),
                tr!("Bet against the house for as long as you like"),
            ),
            Mode::of::<controller::MatchControls>(
                trc!("contest", "Match"),
                tr!("Outbet friends or computers over 5, 10 or 20 rounds"),
            ),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: coach::bench::ALL,
};
