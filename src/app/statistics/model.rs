use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::past_game::{PastGame, Summary};
use crate::engine::Statistic;
use crate::ui::signals;

/// One mode's lifetime.
#[derive(Clone, Debug)]
pub struct Lifetime {
    pub mode: &'static str,
    pub figures: Vec<Statistic>,
    /// For each kind of die that was rolled, the count of each face.
    pub dice: Vec<Vec<u64>>,
}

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
        pub(super) games: OnceCell<gio::ListStore>,
        pub(super) lifetimes: RefCell<Vec<Lifetime>>,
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
            SIGNALS.get_or_init(|| vec![signals::plain("changed")])
        }
    }
}

glib::wrapper! {
    /// The Statistics page.
    pub struct StatisticsModel(ObjectSubclass<imp::StatisticsModel>);
}

impl Default for StatisticsModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl StatisticsModel {
    /// A list of [`PastGame`], the latest first.
    pub fn games(&self) -> &gio::ListStore {
        self.imp()
            .games
            .get_or_init(gio::ListStore::new::<PastGame>)
    }

    pub fn lifetimes(&self) -> Vec<Lifetime> {
        self.imp().lifetimes.borrow().clone()
    }

    pub fn connect_changed<V: ObjectType>(&self, view: &V, handler: impl Fn(&V) + 'static) {
        signals::connect(self, "changed", view, handler);
    }

    pub fn begin_loading(&self) {
        update!(self, phase = Phase::Loading);
    }

    pub fn set_games(&self, summaries: Vec<Summary>) {
        let games: Vec<_> = summaries.into_iter().map(PastGame::new).collect();
        self.games().splice(0, self.games().n_items(), &games);
    }

    pub fn set_lifetimes(&self, lifetimes: Vec<Lifetime>) {
        self.imp().lifetimes.replace(lifetimes);
        self.emit_by_name::<()>("changed", &[]);
        let is_empty = self.games().n_items() == 0;
        update!(
            self,
            phase = if is_empty { Phase::Empty } else { Phase::Ready }
        );
    }
}
