use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::time::SystemTime;

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::app::modes;
use crate::engine::Tally;

/// What a worker thread finds out about a saved game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub mode: &'static str,
    pub seed: u32,
    pub is_over: bool,
    pub standing: String,
    pub tally: Tally,
    pub last_played: SystemTime,
    pub place: Place,
}

/// Where a game's record is.
#[derive(Clone, Debug)]
pub enum Place {
    File(PathBuf),
    OnTable,
    /// Only in memory, as these bytes, since it was replaced while saving failed.
    Unsaved(Vec<u8>),
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PastGame)]
    pub struct PastGame {
        #[property(get)]
        pub(super) standing: RefCell<String>,
        /// A game that is still under way cannot be deleted.
        #[property(get)]
        pub(super) deletable: Cell<bool>,
        pub(super) summary: OnceCell<Summary>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PastGame {
        const NAME: &str = "ParlorPastGame";
        type Type = super::PastGame;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PastGame {}
}

glib::wrapper! {
    /// A row of the history.
    pub struct PastGame(ObjectSubclass<imp::PastGame>);
}

impl Default for PastGame {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl PastGame {
    pub(super) fn new(summary: Summary) -> Self {
        let game = Self::default();
        update!(
            &game,
            standing = summary.standing.clone(),
            deletable = match summary.place {
                Place::File(_) => true,
                Place::OnTable => summary.is_over,
                Place::Unsaved(_) => false,
            }
        );
        let _ = game.imp().summary.set(summary);
        game
    }

    pub fn summary(&self) -> &Summary {
        self.imp().summary.get().expect("`new` sets it")
    }

    /// The game, its number and when it was played. Made on demand, as there can be thousands.
    pub fn caption(&self) -> String {
        let Summary {
            mode,
            seed,
            last_played,
            place,
            ..
        } = self.summary();
        let seconds = last_played
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        let date = glib::DateTime::from_unix_local(seconds.as_secs() as i64)
            .and_then(|date| date.format("%x"))
            .map_or_else(|_| String::new(), String::from);
        let (game, number) = (modes::get(mode).heading.full_title(), seed.to_string());
        match place {
            Place::Unsaved(_) => tr!(
                "{game} · number {number} · not saved yet",
                game = game,
                number = number
            ),
            Place::File(_) => tr!(
                "{game} · number {number} · {date}",
                game = game,
                number = number,
                date = date
            ),
            Place::OnTable => tr!(
                "{game} · number {number} · on the table now",
                game = game,
                number = number
            ),
        }
    }
}
