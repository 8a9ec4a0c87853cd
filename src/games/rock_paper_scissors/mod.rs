//! Rock Paper Scissors against the computer.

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
    key: rules::RockPaperScissors::KEY,
    title: || trc!("game", "Rock Paper Scissors"),
    tagline: || tr!("Outguess the computer, or climb a ladder of rivals"),
    felt: 0x187880,
    records: &[RecordKind::of::<rules::RockPaperScissors>()],
    #[cfg(feature = "gui")]
    modes: || {
        vec![
            Mode::of::<controller::RockPaperScissorsControls>(
                tr!("Free Play"),
                tr!("Throw for as long as you like, against any opponent"),
            ),
            Mode::of::<controller::LadderControls>(
                // Translators: a series of ever stronger rivals.
                tr!("Ladder"),
                tr!("Find each rival’s habit, and climb up to Mastermind"),
            ),
        ]
    },
    #[cfg(feature = "bench")]
    benchmarks: coach::bench::ALL,
};
