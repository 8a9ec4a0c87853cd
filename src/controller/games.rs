//! The list of games, and what the shell can do with any of them.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Command, Context, Controls, Table, review, table};
use crate::rules::{GameId, Tally};
use crate::store::AnyRecord;
use crate::words::{Described, Figure, Section};

pub fn entry(id: GameId) -> Entry {
    match id {
        GameId::Craps => super::craps::entry(),
        GameId::FortyTwo => super::forty_two::entry(),
        GameId::Qwixx => super::qwixx::entry(),
        GameId::Skirmish => super::skirmish::entry(),
        GameId::RockPaperScissors => super::rock_paper_scissors::entry(),
    }
}

type Shortcuts = Vec<(String, &'static str)>;

/// A game with its types erased.
pub struct Entry {
    pub(super) resume: fn(&Rc<Context>) -> Rc<dyn AnyTable>,
    pub(super) review: fn(Box<dyn AnyRecord>) -> Option<adw::NavigationPage>,
    pub(super) standing: fn(&dyn AnyRecord) -> String,
    pub(super) figures: fn(&Tally) -> Vec<Figure>,
    pub(super) rules: fn() -> Vec<Section>,
    pub(super) shortcuts: fn() -> Shortcuts,
    pub(super) common_shortcuts: fn() -> Shortcuts,
}

impl Entry {
    pub fn of<C: Controls>() -> Self {
        Self {
            resume: |context| Table::<C>::resume(context),
            review: |record| record.downcast().map(review::page::<C>),
            standing: |record| {
                let record = record.downcast_ref::<C::Game>();
                record
                    .map(|record| record.game().standing())
                    .unwrap_or_default()
            },
            figures: C::Game::figures,
            rules: C::Game::rules,
            shortcuts: || {
                C::commands()
                    .iter()
                    .flatten()
                    .filter_map(Command::shortcut)
                    .collect()
            },
            common_shortcuts: || {
                table::common_commands::<C>()
                    .iter()
                    .filter_map(Command::shortcut)
                    .collect()
            },
        }
    }
}

/// A [`Table`] of any game.
pub trait AnyTable {
    fn page(self: Rc<Self>) -> adw::NavigationPage;
    /// Where the game stands, once it has a move.
    fn standing(&self) -> Option<String>;
    fn copy_of_record(&self) -> Option<Box<dyn AnyRecord>>;
    fn path(&self) -> PathBuf;
    /// Replaces the game with a record of the same kind.
    fn continue_with(&self, record: Box<dyn AnyRecord>);
    /// Drops the game without keeping it in the history.
    fn discard(self: Rc<Self>);
    /// Tries again to save.
    fn catch_up(&self);
    #[cfg(test)]
    fn as_any(self: Rc<Self>) -> Rc<dyn std::any::Any>;
}
