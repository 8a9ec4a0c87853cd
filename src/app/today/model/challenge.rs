use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::app::modes::GameMode;
use crate::app::survey::Summary;
use crate::app::today::date::{Date, Now};
use crate::app::today::diary::{Diary, Offer};
use crate::engine::{Digest, against_par};
use crate::i18n::translate::with_full_stop;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Challenge)]
    pub struct Challenge {
        /// The key of its mode.
        #[property(get)]
        pub(super) mode: RefCell<String>,
        /// The key of the game whose picture and cloth it has.
        #[property(get)]
        pub(super) game: RefCell<String>,
        /// What the player calls it.
        #[property(get)]
        pub(super) title: RefCell<String>,
        /// A line on what it is.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// Where the player's try stands.
        #[property(get)]
        pub(super) result: RefCell<String>,
        /// What the coach makes of the same game.
        #[property(get)]
        pub(super) par: RefCell<String>,
        /// How a finished try compares with par, or nothing.
        #[property(get)]
        pub(super) verdict: RefCell<String>,
        /// The label of its button.
        #[property(get)]
        pub(super) offer: RefCell<String>,
        /// Whether the try on show is over.
        #[property(get)]
        pub(super) finished: Cell<bool>,
        /// Whether the player has never played the game, and is offered its guide first.
        #[property(get, set)]
        unfamiliar: Cell<bool>,
        pub(super) tried: RefCell<Option<Digest>>,
        pub(super) coached: RefCell<Option<Digest>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Challenge {
        const NAME: &str = "ParlorChallenge";
        type Type = super::Challenge;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Challenge {}
}

glib::wrapper! {
    /// One of the chosen day's games.
    pub struct Challenge(ObjectSubclass<imp::Challenge>);
}

impl Default for Challenge {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Challenge {
    pub(super) fn new(found: &GameMode) -> Self {
        let challenge = Self::default();
        update!(
            &challenge,
            mode = found.mode.key.to_owned(),
            game = found.game.key.to_owned(),
            title = found.mode.name.clone(),
            summary = found.mode.summary.clone()
        );
        challenge
    }

    pub(super) fn show(&self, diary: &Diary, date: Date, now: Now) {
        let (mode, imp) = (self.mode(), self.imp());
        let tried = diary.result(&mode, date);
        let result = match tried {
            Some(game) if game.digest.marks.is_first_try() => game.standing(),
            Some(game) => tr!("Not counted: {result}", result = game.standing()),
            None => tr!("Not played yet"),
        };
        let offer = match (diary.offer(&mode, date, now), tried) {
            // Translators: a button; goes on with a game.
            (Offer::Continue(_), _) => tr!("Continue"),
            (Offer::Begin(_), Some(_)) => tr!("Play Again"),
            // Translators: a button; begins a game.
            (Offer::Begin(_), None) => tr!("Play"),
        };
        update!(
            self,
            result = result,
            offer = offer,
            finished = tried.is_some_and(Summary::is_closed)
        );
        imp.tried.replace(tried.map(|game| game.digest.clone()));
        self.compare();
    }

    /// `None` while the coach is still playing.
    pub fn set_par(&self, par: Option<Digest>) {
        let text = par.as_ref().map_or_else(
            || tr!("Par is being worked out…"),
            |par| tr!("Par: {result}", result = par.standing),
        );
        update!(self, par = text);
        self.imp().coached.replace(par);
        self.compare();
    }

    fn compare(&self) {
        let score = |game: &RefCell<Option<Digest>>| {
            Some(
                game.borrow()
                    .as_ref()
                    .filter(|game| game.is_over)?
                    .scores
                    .first()?
                    .value,
            )
        };
        let verdict = score(&self.imp().tried)
            .zip(score(&self.imp().coached))
            .map(|(own, par)| against_par(own, par));
        update!(self, verdict = verdict.unwrap_or_default());
    }

    /// Its name, the player's result and par.
    pub fn in_full(&self) -> String {
        let parts = [self.title(), self.result(), self.par(), self.verdict()];
        let said = parts.iter().filter(|part| !part.is_empty());
        Vec::from_iter(said.map(|part| with_full_stop(part))).join(" ")
    }

    pub(super) fn shared_line(&self) -> Option<String> {
        let par = self.imp().coached.borrow().as_ref().map(|_| self.par());
        let parts = [
            self.title(),
            self.result(),
            par.unwrap_or_default(),
            self.verdict(),
        ]
        .into_iter()
        .filter(|part| !part.is_empty());
        self.finished()
            .then(|| parts.collect::<Vec<_>>().join(" · "))
    }
}
