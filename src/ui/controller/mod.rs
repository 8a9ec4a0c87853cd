//! The controller that every game shares: its session, its saving and the flow of its moves.

mod any;
mod controls;
mod daily;
mod earnings;
mod page;
mod saving;
mod seats;
mod starting;
mod trial;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};

use super::dialogs::alert::Question;
use super::page::{Heading, Page};
use super::presenter::{Pace, Presenter};
use super::{Context, PageState, Worker};
use crate::engine::{AnyRecord, Coached, Game, Listeners, Position, Record, Session};
use crate::storage::Autosave;
pub use any::AnyController;
use controls::Move;
pub use controls::{Automatic, Controls};
pub use earnings::{EarningControls, Earnings};
pub use page::CommonAction;
pub use seats::SeatedControls;
pub use trial::{LEARN_KEYS, TrialAction};

pub struct GameController<C: Controls> {
    pub controls: C,
    pub model: C::Model,
    pub page_state: PageState,
    pub context: Rc<Context>,
    this: Weak<Self>,
    session: RefCell<Option<Session<C::Game>>>,
    /// `None` on the page for trials, which therefore cannot touch a save or the history.
    autosave: Option<RefCell<Autosave>>,
    trials: RefCell<trial::Trials<C::Game>>,
    par: daily::Par<C::Game>,
    presenter: Presenter<C::Model>,
    listeners: Listeners<C::Game>,
    heading: Heading,
    seat_watch: seats::SeatWatch,
    page: OnceCell<(Page<Self>, C::View)>,
    /// Counts the changes of position, so that an answer to an earlier one can be told.
    revision: Cell<u64>,
    timer: Cell<Option<glib::SourceId>>,
    thinker: Worker,
    is_shown: Cell<bool>,
    /// Set from a skip until it is for the player to move again.
    is_skipping: Cell<bool>,
}

impl<C: Controls> GameController<C> {
    #[cfg(test)]
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// Let go of it before making a move.
    pub fn record(&self) -> Option<Ref<'_, Record<C::Game>>> {
        Ref::filter_map(self.session.borrow(), |session| {
            session.as_ref().map(Session::record)
        })
        .ok()
    }

    /// A copy of the present state.
    pub fn game(&self) -> Option<C::Game> {
        self.record().map(|record| record.game().clone())
    }

    /// Whether there is a game and it passes the test.
    pub fn is(&self, test: impl FnOnce(&C::Game) -> bool) -> bool {
        self.record().is_some_and(|record| test(record.game()))
    }

    /// Whether the game has been played and is not over.
    pub fn is_under_way(&self) -> bool {
        self.record()
            .is_some_and(|record| record.is_played() && !record.is_over())
    }

    /// Makes the player's move, or says in the status bar why not. Ignored during an animation.
    pub fn play(&self, mv: Move<C>) -> bool {
        self.play_all([mv])
    }

    /// Makes all of the moves or none, as one step of undo.
    pub fn play_all(&self, moves: impl IntoIterator<Item = Move<C>>) -> bool {
        self.try_play_all(moves).unwrap_or_else(|reason| {
            self.page_state.refuse(reason);
            false
        })
    }

    /// Like `play_all`, but leaves it to the caller to show the reason, as a form does.
    pub fn try_play_all(&self, moves: impl IntoIterator<Item = Move<C>>) -> Result<bool, String> {
        let moves: Vec<_> = moves.into_iter().collect();
        if self.page_state.busy() || moves.is_empty() {
            return Ok(false);
        }
        let Some(checked) = self.record().map(|record| record.check(&moves)) else {
            return Ok(false);
        };
        checked.map_err(|error| error.to_string())?;
        if self.roll_over_if_full(moves.len()) {
            return self.try_play_all(moves);
        }
        self.with_session(Session::begin_action);
        for mv in moves {
            self.commit(mv);
        }
        self.presenter.waive_pause();
        self.advance();
        Ok(true)
    }

    /// Runs slow work on a copy of the state. A move made meanwhile drops the answer.
    pub fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(C::Game, &std::sync::atomic::AtomicBool) -> T + Send + 'static,
        done: impl FnOnce(&Rc<Self>, T) + 'static,
    ) {
        let (Some(game), this) = (self.game(), self.this.clone()) else {
            return;
        };
        self.thinker.run(
            move |canceled| work(game, canceled),
            move |answer| {
                let Some(controller) = this.upgrade() else {
                    return;
                };
                match answer {
                    Ok(answer) => done(&controller, answer),
                    Err(failure) => {
                        controller.hand_back();
                        controller.page_state.refuse(failure.to_string());
                    }
                }
            },
        );
    }

    /// Asks a question about the present position. If play has gone on meanwhile, yes does nothing.
    pub fn ask(self: &Rc<Self>, question: Question, on_yes: impl FnOnce(&Rc<Self>) + 'static) {
        let (controller, asked_at) = (self.clone(), self.revision.get());
        question.ask(&self.context.window, move || {
            if controller.revision.get() == asked_at {
                on_yes(&controller);
            }
        });
    }

    /// Works out again which actions are enabled, after a change that was not a move.
    pub fn refresh(&self) {
        if let Some((page, _)) = self.page.get() {
            page.refresh(self, self.page_state.busy());
        }
    }

    /// Shows what is waiting, makes the automatic moves, and then hands the page to the player.
    pub fn advance(&self) {
        self.stop_timer();
        loop {
            let is_hurried = self.is_skipping.get() || !self.is_shown.get();
            let pace = if is_hurried {
                Pace::SKIPPING
            } else {
                self.context.pace()
            };
            if let Some(wait) = self.presenter.release(pace) {
                self.advance_after(wait);
                return self.set_busy(true);
            }
            let game = self
                .game()
                .filter(|game| self.is_shown.get() && !game.is_over() && !self.is_answered());
            match game.and_then(|game| C::automatic(self, &game)) {
                Some(_) if self.roll_over_if_full(1) => return,
                Some(Automatic::Move(mv)) => {
                    if !self.commit(mv) {
                        break;
                    }
                }
                Some(Automatic::Computer) => {
                    self.ask_computer();
                    return self.set_busy(true);
                }
                None => break,
            }
        }
        if self.is_answered() && self.page_state.verdict().is_none() {
            self.ask_for_verdict();
            return self.set_busy(true);
        }
        self.hand_back();
    }

    /// Drops what the computer is thinking about, after a change in what is automatic.
    pub fn reconsider(&self) {
        self.thinker.cancel();
        match self.timer.take() {
            None => self.advance(),
            running => self.timer.set(running),
        }
        self.refresh();
    }

    fn ask_computer(&self) {
        let Some(mut chance) = self.record().map(|record| record.computer_chance()) else {
            return;
        };
        self.think(
            move |game, canceled| game.auto_move_unless(canceled, &mut chance),
            |controller, choice| match choice.is_some_and(|mv| controller.commit(mv)) {
                true => controller.advance(),
                false => controller.hand_back(),
            },
        );
    }

    /// Makes a move. The presenter hears of it, but shows nothing yet.
    fn commit(&self, mv: Move<C>) -> bool {
        self.thinker.cancel();
        self.pass_on(self.with_session(|session| session.play(mv).ok()))
    }

    /// Saves a move first, so that nobody hears of one that a crash could still lose.
    fn pass_on(&self, events: Option<Vec<<C::Game as Game>::Event>>) -> bool {
        let Some((events, game)) = events.zip(self.game()) else {
            return false;
        };
        self.save();
        self.revision.update(|revision| revision + 1);
        self.page_state.note_move();
        self.presenter.enqueue(&events, game);
        self.listeners.tell(&events);
        true
    }

    fn undo(&self) {
        self.with_session(Session::undo_action);
        self.with_autosave(Autosave::rewind);
        self.save();
        self.show_whole_state(|record| Position::within(record, usize::MAX));
        self.page_state.announce(&tr!("Undone"));
        // What was automatic here has just been taken back, and must not simply happen again.
        self.hand_back();
    }

    fn redo(&self) {
        let size = self.with_session(Session::begin_redo);
        self.thinker.cancel();
        for _ in 0..size {
            self.pass_on(self.with_session(Session::redo));
        }
        self.advance();
    }

    /// Jumps to the end of what is being shown.
    pub fn skip(&self) {
        self.is_skipping.set(true);
        // With no timer running the computer is thinking, and its answer goes on from here.
        if self.stop_timer() {
            self.advance();
        }
    }

    fn set_shown(&self, is_shown: bool) {
        self.is_shown.set(is_shown);
        self.thinker.cancel();
        self.advance();
    }

    fn show_whole_state(
        &self,
        position: impl for<'a> Fn(&'a Record<C::Game>) -> Position<'a, C::Game>,
    ) {
        self.stop_timer();
        self.thinker.cancel();
        self.revision.update(|revision| revision + 1);
        if self.page.get().is_some() {
            self.page_state.set_verdict(None);
            self.page_state.set_uncounted(
                self.record()
                    .is_some_and(|record| record.marks().is_uncounted()),
            );
            self.presenter
                .show(self.record().as_deref().map(position).as_ref());
        }
    }

    fn hand_back(&self) {
        self.is_skipping.set(false);
        self.page_state.set_busy(false);
        let is_playable = self.page.get().is_some() && self.page_state.verdict().is_none();
        if let Some(controller) = self.this.upgrade().filter(|_| is_playable) {
            C::settled(&controller);
            controller.follow_par();
        }
        self.refresh();
        self.page_state.hand_back();
    }

    fn set_busy(&self, busy: bool) {
        self.page_state.set_busy(busy);
        self.refresh();
    }

    fn advance_after(&self, wait: std::time::Duration) {
        let this = self.this.clone();
        self.timer
            .set(Some(glib::timeout_add_local_once(wait, move || {
                if let Some(controller) = this.upgrade() {
                    controller.timer.take();
                    controller.advance();
                }
            })));
    }

    fn stop_timer(&self) -> bool {
        self.timer.take().map(glib::SourceId::remove).is_some()
    }

    fn with_session<T: Default>(&self, change: impl FnOnce(&mut Session<C::Game>) -> T) -> T {
        self.session
            .borrow_mut()
            .as_mut()
            .map(change)
            .unwrap_or_default()
    }
}
