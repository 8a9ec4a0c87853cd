//! Releases events to a model at the speed of their animation.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{GameModel, PageState};
use crate::engine::{Described, Game, Position};

/// What the speed setting multiplies a beat's two parts by.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub motion: f64,
    pub pause: f64,
}

impl Pace {
    pub const SKIPPING: Self = Self {
        motion: 0.0,
        pause: 0.0,
    };
}

enum Step<G: Game> {
    Begin(G::Event),
    End(G::Event, Duration),
    Settle(G),
}

pub struct Presenter<M: GameModel> {
    model: M,
    page_state: PageState,
    steps: RefCell<VecDeque<Step<M::Game>>>,
    /// The latest state that has been shown whole.
    shown: RefCell<Option<M::Game>>,
    /// When the last event has been on show long enough to be read.
    read_by: Cell<Option<Instant>>,
}

impl<M: GameModel> Presenter<M> {
    pub fn new(model: &M, page_state: &PageState) -> Self {
        Self {
            model: model.clone(),
            page_state: page_state.clone(),
            steps: RefCell::default(),
            shown: RefCell::default(),
            read_by: Cell::default(),
        }
    }

    pub fn enqueue(&self, events: &[<M::Game as Game>::Event], game: M::Game) {
        let mut steps = self.steps.borrow_mut();
        steps.extend(events.iter().cloned().map(Step::Begin));
        steps.push_back(Step::Settle(game));
    }

    /// Shows what is due, and tells how long to wait before the next call if there is more.
    pub fn release(&self, pace: Pace) -> Option<Duration> {
        loop {
            let step = self.steps.borrow_mut().pop_front()?;
            let put_back = |step| self.steps.borrow_mut().push_front(step);
            match step {
                Step::Begin(event) => {
                    let unread = self
                        .read_by
                        .take()
                        .and_then(|time| time.checked_duration_since(Instant::now()));
                    if unread.is_some() && pace.pause > 0.0 {
                        put_back(Step::Begin(event));
                        return unread;
                    }
                    let beat = self.model.beat(&event);
                    let [motion, pause] = [(beat.motion, pace.motion), (beat.pause, pace.pause)]
                        .map(|(time, factor)| {
                            Duration::from_millis((f64::from(time) * factor).round() as u64)
                        });
                    self.page_state.begin_motion(motion.as_millis() as u32);
                    self.model.begin(&event);
                    put_back(Step::End(event, pause));
                    if !motion.is_zero() {
                        return Some(motion);
                    }
                }
                Step::End(event, pause) => {
                    self.page_state.end_motion();
                    self.model.end(&event);
                    self.read_by
                        .set((!pause.is_zero()).then(|| Instant::now() + pause));
                }
                Step::Settle(game) => {
                    self.model.settle(&game);
                    self.shown.replace(Some(game));
                }
            }
        }
    }

    /// How things stand, without giving away what is still being shown.
    pub fn standing(&self) -> String
    where
        M::Game: Described,
    {
        let shown = self.shown.borrow();
        let Some(game) = shown.as_ref() else {
            return self.page_state.status();
        };
        [
            game.full_standing(),
            self.model.page_standing(),
            self.page_state.standing(),
        ]
        .join("\n")
    }

    /// The player has moved, so whatever was on show has been read.
    pub fn waive_pause(&self) {
        self.read_by.set(None);
    }

    /// Drops what is waiting and shows a whole state, with no animation.
    pub fn show(&self, position: Option<&Position<M::Game>>) {
        self.steps.borrow_mut().clear();
        self.waive_pause();
        self.page_state.end_motion();
        self.page_state
            .set_game(position.map(|position| position.record().seed()));
        if !M::Game::HAS_CHANCE {
            self.page_state.set_real_dice(true);
        }
        self.shown
            .replace(position.map(|position| position.game().clone()));
        self.model.restore(position);
        if let Some(position) = position {
            self.model.settle(position.game());
        }
    }
}
