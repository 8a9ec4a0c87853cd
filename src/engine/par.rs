//! Par: what the coach makes of the same game.

use std::cmp::Ordering;
use std::sync::atomic::{self, AtomicBool};

use super::{AnyRecord, Coached, Described, Marks, Name, Record};

impl<G: Coached + Described> Record<G> {
    /// The game with this one's number and setup, before any move.
    pub fn restarted(&self) -> Self {
        let mut again = self.truncated(0);
        again.set_marks(Marks::default());
        again
    }

    /// That game as the coach plays it. This is slow, and gives up when the flag is set.
    pub fn par(&self, canceled: &AtomicBool) -> Option<Self> {
        // Translators: the coach's name, as the player of a game that sets par.
        let name = Name::new(&trc!("player", "Par")).ok();
        let seated = self.opening().seated();
        let renaming = |old: &Name| {
            name.clone()
                .filter(|_| seated.iter().any(|player| player.name == *old))
        };
        let mut par = self
            .restarted()
            .renamed(&renaming)
            .unwrap_or_else(|_| self.restarted());
        par.set_marks(Marks {
            hinted: true,
            ..Marks::default()
        });
        while !par.game().is_over() {
            let mv = par
                .game()
                .auto_move_unless(canceled, &mut par.computer_chance());
            par.play(mv.filter(|_| !canceled.load(atomic::Ordering::Relaxed))?)
                .ok()?;
        }
        Some(par)
    }
}

pub fn against_par(score: i64, par: i64) -> String {
    match score.cmp(&par) {
        Ordering::Greater => tr!("Better than par"),
        Ordering::Equal => tr!("Level with par"),
        Ordering::Less => tr!("Short of par"),
    }
}
