//! What a model remembers of the past, kept so that going back costs the same at any length of game.

use std::cell::{Cell, Ref, RefCell};

use super::entries::{Log, LogEntry};
use crate::engine::{Game, Position};

/// The most moves that going to any position has to play again.
const BOOKMARK_SPACING: usize = 256;

/// A small summary of the events so far. It is cloned often, so it must not grow with the game.
pub trait Recap: Clone + Default {
    type Game: Game;
    type Entry: LogEntry;

    /// The summary before the first move.
    fn opening(_game: &Self::Game) -> Self {
        Self::default()
    }

    /// Takes in an event, and gives its entry in the log if it has one.
    fn note(&mut self, event: &<Self::Game as Game>::Event) -> Option<Self::Entry>;
}

/// A recap and its log, at the position that is on show.
pub struct Chronicle<R: Recap> {
    recap: RefCell<R>,
    log: Log<R::Entry>,
    /// The recap and the log's length after every `BOOKMARK_SPACING` moves.
    bookmarks: RefCell<Vec<(R, usize)>>,
    /// The move that `go_to` last went to. What lies beyond it is void once play goes on.
    visited: Cell<usize>,
}

impl<R: Recap> Default for Chronicle<R> {
    fn default() -> Self {
        Self {
            recap: RefCell::default(),
            log: Log::default(),
            bookmarks: RefCell::default(),
            visited: Cell::default(),
        }
    }
}

impl<R: Recap> Chronicle<R> {
    pub fn recap(&self) -> Ref<'_, R> {
        self.recap.borrow()
    }

    pub fn log(&self) -> &Log<R::Entry> {
        &self.log
    }

    /// Takes in an event as it is shown.
    pub fn note(&self, event: &<R::Game as Game>::Event) {
        self.bookmarks
            .borrow_mut()
            .truncate(self.visited.get() / BOOKMARK_SPACING + 1);
        self.log.forget_hidden();
        let entry = self.recap.borrow_mut().note(event);
        if let Some(entry) = entry {
            self.log.push(entry);
        }
    }

    pub fn go_to(&self, position: Option<&Position<R::Game>>) {
        if position.is_none_or(Position::is_new_record) {
            self.bookmarks.take();
            self.recap.take();
            self.log.reset(Vec::new());
        }
        let Some(position) = position else { return };
        let mut bookmarks = self.bookmarks.take();
        if bookmarks.is_empty() {
            bookmarks.push((R::opening(position.record().opening()), 0));
        }
        let nearest = (position.moves() / BOOKMARK_SPACING).min(bookmarks.len() - 1);
        let ((mut recap, mut length), start) =
            (bookmarks[nearest].clone(), nearest * BOOKMARK_SPACING);
        for (events, moves) in position
            .record()
            .replay(start..position.moves())
            .zip(start + 1..)
        {
            for entry in events.iter().filter_map(|event| recap.note(event)) {
                self.log.keep(length, entry);
                length += 1;
            }
            if moves == bookmarks.len() * BOOKMARK_SPACING {
                bookmarks.push((recap.clone(), length));
            }
        }
        self.bookmarks.replace(bookmarks);
        self.recap.replace(recap);
        self.visited.set(position.moves());
        self.log.show_first(length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::craps::rules::{Craps, Event, Move};
    use crate::testing::record;
    use crate::ui::{LogLine, Tone};

    thread_local!(static NOTED: Cell<usize> = const { Cell::new(0) });

    #[derive(Clone, Default)]
    struct Sum(u64);

    impl LogEntry for Sum {
        fn line(&self, _: usize) -> LogLine {
            LogLine::new(String::new(), self.0.to_string(), Tone::Neutral)
        }
    }

    impl Recap for Sum {
        type Game = Craps;
        type Entry = Self;

        fn note(&mut self, event: &Event) -> Option<Self> {
            let Event::Rolled(dice) = event else {
                return None;
            };
            NOTED.set(NOTED.get() + 1);
            self.0 += u64::from(dice.total());
            Some(self.clone())
        }
    }

    #[test]
    fn any_step_replays_a_few_moves_and_gives_what_replaying_all_would() {
        let mut game = record::<Craps>(
            r#"{"table":"casino","bank":1}"#,
            &[r#"{"do":"roll"}"#; 2000],
        );
        let sums = |chronicle: &Chronicle<Sum>| {
            chronicle
                .log()
                .entries()
                .iter()
                .map(|sum| sum.0)
                .collect::<Vec<_>>()
        };
        let chronicle = Chronicle::<Sum>::default();
        chronicle.go_to(Some(&Position::newly_opened(&game)));
        let all = sums(&chronicle);
        for moves in [1999, 0, 1024, 2000, 255, 700] {
            NOTED.set(0);
            chronicle.go_to(Some(&Position::within(&game, moves)));
            assert!(NOTED.get() < BOOKMARK_SPACING);
            assert_eq!(sums(&chronicle), all[..moves]);
        }
        game.truncate(700);
        for _ in 0..200 {
            for event in game.play(Move::Roll { dice: Some([1, 1]) }).unwrap() {
                chronicle.note(&event);
            }
        }
        chronicle.go_to(Some(&Position::within(&game, 899)));
        assert_eq!(chronicle.recap().0, all[699] + 2 * 199);
    }
}
