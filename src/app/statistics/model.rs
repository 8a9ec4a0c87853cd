use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::figures::{self, Lifetime};
use super::past_game::PastGame;
use crate::app::modes;
use crate::app::survey::{Findings, Place};
use crate::engine::Toll;
use crate::games;
use crate::storage::tolls::Tolls;
use crate::ui::signals;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorStatisticsPhase")]
pub enum Phase {
    #[default]
    Loading,
    Empty,
    Ready,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::StatisticsModel)]
    pub struct StatisticsModel {
        /// What the page shows.
        #[property(get, builder(Phase::default()))]
        pub(super) phase: Cell<Phase>,
        /// Whether there are named players to choose from.
        #[property(get)]
        pub(super) has_players: Cell<bool>,
        /// Tells of files that could not be read.
        #[property(get)]
        pub(super) warning: RefCell<String>,
        /// Whether there are any.
        #[property(get)]
        pub(super) has_warning: Cell<bool>,
        /// The place in `players` of the one whose figures are shown.
        #[property(get, set)]
        pub(super) player: Cell<u32>,
        /// The game that the history is filtered by, from 1, or 0 for all.
        #[property(get, set)]
        pub(super) game: Cell<u32>,
        /// The text that the history is searched for.
        #[property(get, set)]
        pub(super) search: RefCell<String>,
        /// The mode whose figures come first.
        pub(super) leading: Cell<Option<&'static str>>,
        pub(super) tolls: RefCell<Tolls>,
        pub(super) all: OnceCell<gio::ListStore>,
        pub(super) filtered: OnceCell<gtk::FilterListModel>,
        pub(super) players: OnceCell<gtk::StringList>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatisticsModel {
        const NAME: &str = "ParlorStatisticsModel";
        type Type = super::StatisticsModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for StatisticsModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![signals::plain("changed"), signals::plain("tolls-added")])
        }
    }
}

glib::wrapper! {
    /// The Statistics page.
    pub struct StatisticsModel(ObjectSubclass<imp::StatisticsModel>);
}

impl StatisticsModel {
    pub fn new() -> Self {
        let model: Self = glib::Object::new();
        model.connect_player_notify(|model| model.emit_by_name::<()>("changed", &[]));
        model.connect_game_notify(Self::refilter);
        model.connect_search_notify(Self::refilter);
        model
    }

    fn all(&self) -> &gio::ListStore {
        self.imp().all.get_or_init(gio::ListStore::new::<PastGame>)
    }

    /// A list of the [`PastGame`]s that pass the filter, the latest first.
    pub fn games(&self) -> &gtk::FilterListModel {
        self.imp()
            .filtered
            .get_or_init(|| gtk::FilterListModel::builder().model(self.all()).build())
    }

    /// "Everyone", and then each name.
    pub fn players(&self) -> &gtk::StringList {
        self.imp()
            .players
            // Translators: all players, in a filter.
            .get_or_init(|| gtk::StringList::new(&[&tr!("Everyone")]))
    }

    pub fn lifetimes(&self) -> Vec<Lifetime> {
        let games: Vec<PastGame> = self.all().iter().flatten().collect();
        let player = self
            .players()
            .string(self.player())
            .filter(|_| self.player() > 0);
        let digests: Vec<_> = games.iter().map(PastGame::digest).collect();
        let mut lifetimes = figures::lifetimes(&digests, player.as_deref());
        lifetimes.sort_by_key(|lifetime| Some(lifetime.mode) != self.imp().leading.get());
        lifetimes
    }

    pub fn lead_with(&self, mode: Option<&'static str>) {
        self.imp().leading.set(mode);
    }

    /// The lifetimes may be different.
    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    /// The tolls of the games with these fingerprints, once all of them are known.
    pub fn tolls(&self, games: &[u64]) -> Option<Vec<Toll>> {
        let known = self.imp().tolls.borrow();
        games.iter().map(|game| known.get(game).cloned()).collect()
    }

    pub fn add_tolls(&self, tolls: Tolls) {
        self.imp().tolls.borrow_mut().extend(tolls);
        self.emit_by_name::<()>("tolls-added", &[]);
    }

    pub fn connect_tolls_added<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "tolls-added", view, handler);
    }

    pub fn place_of(&self, fingerprint: u64) -> Option<Place> {
        let mut games = self.all().iter::<PastGame>().flatten();
        let game = games.find(|game| game.digest().fingerprint == fingerprint)?;
        Some(game.summary().place.clone())
    }

    pub fn begin_loading(&self) {
        update!(self, phase = Phase::Loading);
    }

    pub fn set_games(&self, findings: Findings) {
        let warning = findings.warning();
        update!(self, has_warning = !warning.is_empty(), warning = warning);
        let mut summaries = findings.games;
        summaries.retain(|game| game.is_played);
        let names = figures::players(
            &summaries
                .iter()
                .map(|summary| &summary.digest)
                .collect::<Vec<_>>(),
        );
        let games: Vec<_> = summaries.into_iter().map(PastGame::new).collect();
        self.all().splice(0, self.all().n_items(), &games);
        let chosen = self.players().string(self.player());
        self.players().splice(
            1,
            self.players().n_items() - 1,
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
        );
        let place = names
            .iter()
            .position(|name| Some(name.as_str()) == chosen.as_deref());
        self.set_player(place.map_or(0, |place| place as u32 + 1));
        update!(self, has_players = !names.is_empty());
        self.show_changes();
    }

    pub fn remove(&self, game: &PastGame) {
        if let Some(position) = self.all().find(game) {
            self.all().remove(position);
        }
        self.show_changes();
    }

    fn show_changes(&self) {
        self.emit_by_name::<()>("changed", &[]);
        update!(
            self,
            phase = if self.all().n_items() == 0 {
                Phase::Empty
            } else {
                Phase::Ready
            }
        );
    }

    fn refilter(&self) {
        let key = (self.game() as usize)
            .checked_sub(1)
            .and_then(|place| games::ALL.get(place))
            .map(|game| game.key);
        let words = self.search().trim().to_lowercase();
        let passes = move |game: &PastGame| {
            key.is_none_or(|key| modes::get(game.digest().mode).game.key == key)
                && game.mentions(&words)
        };
        self.games()
            .set_filter(Some(&gtk::CustomFilter::new(move |game| {
                game.downcast_ref().is_some_and(&passes)
            })));
    }
}
