//! The strategy lab as it is on show.

mod answer;
mod charts;
mod result;
mod system;

use std::cell::{Cell, OnceCell, RefCell};

use gio::prelude::*;
use glib::subclass::prelude::*;

pub use answer::AnswerModel;
pub use charts::Charts;
pub use result::ResultModel;
pub use system::SystemModel;

use crate::games::craps::coach::lab::{Results, Trip};
use crate::games::craps::text::trip as words;
use crate::ui::PageState;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LabModel)]
    pub struct LabModel {
        /// The status bar and the voice.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// The experiment, in a line.
        #[property(get)]
        pub(super) setting: RefCell<String>,
        /// Whether sessions are being played.
        #[property(get)]
        pub(super) running: Cell<bool>,
        /// The share of the work that is done.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        pub(super) systems: OnceCell<gio::ListStore>,
        pub(super) results: OnceCell<gio::ListStore>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LabModel {
        const NAME: &str = "ParlorLabModel";
        type Type = super::LabModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for LabModel {}
}

glib::wrapper! {
    /// The systems to choose from, the experiment and its results.
    pub struct LabModel(ObjectSubclass<imp::LabModel>);
}

impl Default for LabModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl LabModel {
    pub fn new(page_state: &PageState) -> Self {
        let model = Self::default();
        update!(&model, page_state = page_state.clone());
        model
    }

    /// A list of [`SystemModel`].
    pub fn systems(&self) -> &gio::ListStore {
        self.imp()
            .systems
            .get_or_init(gio::ListStore::new::<SystemModel>)
    }

    /// A list of [`ResultModel`], one for each chosen system.
    pub fn results(&self) -> &gio::ListStore {
        self.imp()
            .results
            .get_or_init(gio::ListStore::new::<ResultModel>)
    }

    /// Takes a card for each chosen system, those that are refused included.
    pub fn begin(&self, trip: &Trip, cards: &[ResultModel]) {
        self.results().splice(0, self.results().n_items(), cards);
        update!(
            self,
            setting = words::setting(trip),
            running = cards.iter().any(|card| !card.refused()),
            progress = 0.0
        );
    }

    /// The cards of the systems that are not refused.
    pub fn played(&self) -> Vec<ResultModel> {
        let cards = self.results().iter::<ResultModel>().flatten();
        cards.filter(|card| !card.refused()).collect()
    }

    pub fn show(&self, trip: &Trip, results: &[Results]) {
        let charts = Charts::on_one_scale(&trip.asked, results);
        for ((card, results), charts) in self.played().iter().zip(results).zip(charts) {
            card.show(trip, results, charts);
        }
    }

    pub fn set_progress(&self, share: f64) {
        update!(self, progress = share);
    }

    /// Each chosen system with its figures, a line each and the cheapest first.
    pub fn report(&self) -> String {
        let mut cards = Vec::from_iter(self.results().iter::<ResultModel>().flatten());
        cards.sort_by(|first, second| first.mean_cost().total_cmp(&second.mean_cost()));
        let lines: Vec<_> = cards
            .iter()
            .flat_map(|card| [card.name(), card.report()])
            .collect();
        match lines.is_empty() {
            true => tr!("Choose a system to see how it does"),
            false => lines.join("\n"),
        }
    }

    /// What the progress bar shows, while there is one.
    pub fn activity(&self) -> String {
        match self.running() {
            true => tr!("Playing the sessions…"),
            false => String::new(),
        }
    }

    pub fn stop(&self) {
        self.played().iter().for_each(ResultModel::stop);
        update!(self, running = false);
    }
}
