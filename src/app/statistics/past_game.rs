use std::cell::{Cell, OnceCell};
use std::time::SystemTime;

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::app::modes;
use crate::app::survey::{Place, Summary};
use crate::engine::Digest;
use crate::i18n::translate::{isolated, list};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PastGame)]
    pub struct PastGame {
        /// False for a game that is still under way, or not saved yet.
        #[property(get)]
        pub(super) deletable: Cell<bool>,
        pub(super) summary: OnceCell<Summary>,
        pub(super) searched: OnceCell<String>,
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
    /// A row of the history. Its words are made on demand, as there can be thousands.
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
        let deletable = match summary.place {
            Place::File(_) => true,
            Place::OnTable(_) => summary.digest.is_over,
            Place::Unsaved(_) => false,
        };
        update!(&game, deletable = deletable);
        game.imp().summary.get_or_init(|| summary);
        game
    }

    pub fn summary(&self) -> &Summary {
        self.imp().summary.get().expect("`new` sets it")
    }

    pub fn digest(&self) -> &Digest {
        &self.summary().digest
    }

    /// The game, its mode and its players.
    pub fn title(&self) -> String {
        let players = list(self.digest().players.iter().map(|name| isolated(name)));
        joined([
            Some(modes::get(self.digest().mode).heading.full_title()),
            Some(players).filter(|players| !players.is_empty()),
        ])
    }

    /// Its length, its time, its number and its marks.
    pub fn details(&self) -> String {
        let Summary {
            digest,
            last_played,
            place,
            ..
        } = self.summary();
        let seconds = last_played
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default()
            .as_secs();
        let time = match place {
            Place::OnTable(_) if !digest.is_over => Some(tr!("on the table now")),
            Place::Unsaved(_) => Some(tr!("not saved yet")),
            Place::File(_) | Place::OnTable(_) => glib::DateTime::from_unix_local(seconds as i64)
                .and_then(|time| time.format("%x %R"))
                .ok()
                .map(String::from),
        };
        let number = tr!("No. {number}", number = digest.seed.to_string());
        joined([
            Some(digest.length.clone()),
            time,
            Some(number.replace(' ', "\u{a0}")),
            // Translators: a try at one of Today's games that does not count.
            digest.marks.is_uncounted().then(|| tr!("not counted")),
            digest.marks.hinted.then(|| tr!("with hints")),
            digest
                .marks
                .copied
                .map(|_| tr!("continued from another game")),
        ])
    }

    /// `words` is in lower case.
    pub fn mentions(&self, words: &str) -> bool {
        let text = || {
            let Digest {
                seed, counts_for, ..
            } = self.digest();
            format!("{} {seed} {}", self.title(), list(counts_for)).to_lowercase()
        };
        words.is_empty() || self.imp().searched.get_or_init(text).contains(words)
    }
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
