use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::charts::{BANDS, Charts};
use crate::games::craps::coach::lab::{Experiment, MILESTONES, Results};
use crate::i18n::numbers::{NOTHING, decimal, percent, signed};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ResultModel)]
    pub struct ResultModel {
        /// The system's name in actions.
        #[property(get)]
        pub(super) key: RefCell<String>,
        /// What the player calls it.
        #[property(get)]
        pub(super) name: RefCell<String>,
        /// Whether the system could never bet at this table, and so has no results.
        #[property(get)]
        pub(super) refused: Cell<bool>,
        /// Why that is so.
        #[property(get)]
        pub(super) refusal: RefCell<String>,
        /// The mean cost of 100 rolls, with its margin.
        #[property(get)]
        pub(super) cost: RefCell<String>,
        /// The share of the sessions that end ahead.
        #[property(get)]
        pub(super) ahead: RefCell<String>,
        /// The share that end broke.
        #[property(get)]
        pub(super) broke: RefCell<String>,
        /// The first chart, for a screen reader.
        #[property(get)]
        pub(super) spread_text: RefCell<String>,
        /// The second chart, in words.
        #[property(get)]
        pub(super) endings_text: RefCell<String>,
        pub(super) charts: RefCell<Charts>,
        pub(super) mean_cost: Cell<f64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultModel {
        const NAME: &str = "ParlorResultModel";
        type Type = super::ResultModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultModel {}
}

glib::wrapper! {
    /// How one system has done so far.
    pub struct ResultModel(ObjectSubclass<imp::ResultModel>);
}

impl Default for ResultModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl ResultModel {
    pub fn new(key: &str, name: &str) -> Self {
        let model = Self::default();
        update!(&model, key = key.to_owned(), name = name.to_owned());
        model
    }

    pub fn refuse(&self, reason: String) {
        update!(self, refused = true, refusal = reason);
    }

    /// The three figures in a sentence, or why there are none. Empty until the first results are in.
    pub fn figures(&self) -> String {
        match self.cost() {
            _ if self.refused() => self.refusal(),
            cost if cost.is_empty() => cost,
            cost => tr!(
                "100 rolls cost {cost} chips. Of the sessions, {ahead} end ahead and {broke} end broke.",
                cost = cost,
                ahead = self.ahead(),
                broke = self.broke()
            ),
        }
    }

    pub(super) fn mean_cost(&self) -> f64 {
        self.imp().mean_cost.get()
    }

    /// They change only together with the properties.
    pub fn charts(&self) -> Charts {
        self.imp().charts.borrow().clone()
    }

    pub(super) fn show(&self, experiment: &Experiment, results: &Results, charts: Charts) {
        self.imp().charts.replace(charts);
        self.imp().mean_cost.set(results.cost_per_100_rolls());
        let gain = |milestone, share| signed(results.quantile(milestone, share).round() as i64);
        let spread = |milestone| {
            tr!(
                "At roll {roll}, eight sessions in ten lie between {low} and {high}, and the middle one at {middle}.",
                roll = experiment.rolls_at(milestone),
                low = gain(milestone, BANDS[0]),
                high = gain(milestone, BANDS[4]),
                middle = gain(milestone, 0.5)
            )
        };
        let endings = tr!(
            "The middle session ends at {middle}. One in ten ends at {low} or worse, and one in ten at {high} or better.",
            middle = gain(MILESTONES, 0.5),
            low = gain(MILESTONES, BANDS[0]),
            high = gain(MILESTONES, BANDS[4])
        );
        let cost = decimal(results.cost_per_100_rolls(), 1);
        let cost = match results.margin() {
            Some(margin) => format!("{cost} ± {}", decimal(margin, 1)),
            None if results.rolls == 0 => NOTHING.to_owned(),
            None => cost,
        };
        update!(
            self,
            cost = cost,
            ahead = percent(results.ahead(), 1),
            broke = percent(results.broke(), 1),
            spread_text = [1, 2, 4]
                .map(|quarters| spread(MILESTONES * quarters / 4))
                .join(" "),
            endings_text = endings,
        );
    }
}
