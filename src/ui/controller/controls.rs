use std::rc::Rc;

use super::GameController;
use crate::engine::{Coached, Described, Game, Record, Section, Statistic, Tally};
use crate::ui::{Command, GameModel, GameView, Picture};

pub(super) type Move<C> = <<C as Controls>::Game as Game>::Move;

/// What is particular to one mode's controller. The value holds its own state, if it has any.
pub trait Controls: Default + 'static {
    type Game: Coached + Described;
    type Model: GameModel<Game = Self::Game>;
    type View: GameView<Model = Self::Model>;

    /// The key of the mode, which `Game::mode` gives for its records.
    const MODE: &str = Self::Game::KEY;

    /// The name of the file in the data folder that `save_own_data` writes.
    const OWN_FILE: Option<&str> = None;

    fn rules() -> Vec<Section> {
        Self::Game::rules()
    }

    /// The pictures that go with the rules.
    fn pictures() -> Vec<Picture> {
        Vec::new()
    }

    fn figures(tally: &Tally) -> Vec<Statistic> {
        Self::Game::figures(tally)
    }

    /// The actions of the `game` group, in the order of the Game menu.
    fn commands() -> Vec<Command<GameController<Self>>>;

    /// Runs once, when the page has been built.
    fn page_built(_table: &Rc<GameController<Self>>) {}

    /// Runs when the page has no game. One that needs no setup begins here.
    fn start_by_itself(_table: &Rc<GameController<Self>>) {}

    /// The setup and the first moves of the record that follows one that is full.
    fn sequel(full: &Record<Self::Game>) -> (<Self::Game as Game>::Setup, Vec<Move<Self>>) {
        (full.setup().clone(), Vec::new())
    }

    /// Saves what the game keeps besides its record. A failure gets the same banner and retries.
    fn save_own_data(_table: &GameController<Self>) -> std::io::Result<()> {
        Ok(())
    }

    /// Adds what a backup's copy of that file has and this one lacks, and says what that is.
    fn restore_own_data(_table: &Rc<GameController<Self>>, _bytes: &[u8]) -> Option<String> {
        None
    }

    /// What the window does by itself in this state, if it is not for the player to move.
    fn automatic(
        _table: &GameController<Self>,
        _game: &Self::Game,
    ) -> Option<Automatic<Self::Game>> {
        None
    }

    /// Runs whenever the page has caught up with the game and it is for the player to move.
    fn settled(_table: &Rc<GameController<Self>>) {}
}

pub enum Automatic<G: Game> {
    Move(G::Move),
    /// The coach's `auto_move`, found on a worker thread.
    Computer,
}
