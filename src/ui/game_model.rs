use super::PageState;
use crate::engine::{Game, Position};

/// A game's model, as the presenter drives it.
///
/// A move is shown as `begin` and `end` for each of its events, and then `settle`. Resuming, undo
/// and stepping through the history call `restore` and `settle`, with no animation.
pub trait GameModel: Clone + 'static {
    type Game: Game;

    fn new(page_state: &PageState) -> Self;

    /// Rebuilds whatever depends on the past, such as logs. `None` means that there is no game.
    fn restore(&self, position: Option<&Position<Self::Game>>);

    fn beat(&self, event: &<Self::Game as Game>::Event) -> Beat;

    /// Starts the event's animation. Labels must not give the result away yet.
    fn begin(&self, event: &<Self::Game as Game>::Event);

    /// The animation is over, or was skipped: the result can be shown and announced.
    fn end(&self, event: &<Self::Game as Game>::Event);

    /// Shows this state, which is the one after everything shown so far.
    fn settle(&self, game: &Self::Game);

    /// What belongs to how things stand, but is the page's and not the game's, such as a chosen chip.
    fn page_standing(&self) -> String {
        String::new()
    }
}

/// How long an event takes to show at the Normal speed, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub motion: u32,
    /// Time to read the result before the next event. It never holds up the player.
    pub pause: u32,
}

impl Beat {
    pub const INSTANT: Self = Self::new(0, 0);

    pub const fn new(motion: u32, pause: u32) -> Self {
        Self { motion, pause }
    }
}
