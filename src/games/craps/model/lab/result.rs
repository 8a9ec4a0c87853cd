use std::cell::{Cell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::AnswerModel;
use super::charts::{BANDS, Charts};
use crate::games::craps::coach::lab::{Estimate, MILESTONES, Results, Trip};
use crate::games::craps::text::trip::{self as words, Answer};
use crate::i18n::numbers::{percent, signed};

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
        /// How many chips it bets at the start, in words.
        #[property(get)]
        pub(super) first_round: RefCell<String>,
        /// The caption of the second chart, with the share of the sessions that end ahead.
        #[property(get)]
        pub(super) ahead: RefCell<String>,
        /// What an hour costs.
        #[property(get)]
        pub(super) cost: RefCell<AnswerModel>,
        /// How often the bank lasts.
        #[property(get)]
        pub(super) lasting: RefCell<AnswerModel>,
        /// What bank lasts nine sessions in ten.
        #[property(get)]
        pub(super) bank_needed: RefCell<AnswerModel>,
        /// How often the goal is reached.
        #[property(get)]
        pub(super) goal: RefCell<AnswerModel>,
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

    pub fn begin(&self, first_round: u64) {
        update!(self, first_round = words::first_round(first_round));
        for answer in self.answers() {
            answer.wait();
        }
    }

    pub fn answers(&self) -> [AnswerModel; 4] {
        [self.cost(), self.lasting(), self.bank_needed(), self.goal()]
    }

    /// The answers so far, or why there are none.
    pub fn report(&self) -> String {
        match self.refused() {
            true => self.refusal(),
            false => self
                .answers()
                .map(|answer| answer.plain())
                .join(" ")
                .trim()
                .to_owned(),
        }
    }

    pub fn show_plan(
        &self,
        trip: &Trip,
        results: &Results,
        (bank, goal): (Option<u64>, Option<Estimate>),
    ) {
        self.bank_needed().show(&words::bank_needed(bank));
        self.goal().show(&words::goal(trip, results, goal));
    }

    pub(super) fn stop(&self) {
        for answer in self
            .answers()
            .iter()
            .filter(|answer| answer.plain().is_empty())
        {
            answer.show(&Answer::without_figure(tr!(
                "The run was stopped before this answer."
            )));
        }
    }

    pub(super) fn mean_cost(&self) -> f64 {
        self.imp().mean_cost.get()
    }

    /// They change only together with the properties.
    pub fn charts(&self) -> Charts {
        self.imp().charts.borrow().clone()
    }

    pub(super) fn show(&self, trip: &Trip, results: &Results, charts: Charts) {
        self.imp().charts.replace(charts);
        self.imp().mean_cost.set(results.cost_per_100_rolls());
        let gain = |milestone, share| signed(results.quantile(milestone, share).round() as i64);
        let spread = |milestone| {
            tr!(
                "At roll {roll}, eight sessions in ten lie between {low} and {high}, and the middle one at {middle}.",
                roll = trip.asked.rolls_at(milestone),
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
        self.cost().show(&words::cost(trip, results));
        self.lasting().show(&words::lasting(trip, results));
        update!(
            self,
            ahead = tr!(
                "{share} of the sessions end ahead",
                share = percent(results.ahead(), 0)
            ),
            spread_text = [1, 2, 4]
                .map(|quarters| spread(MILESTONES * quarters / 4))
                .join(" "),
            endings_text = endings,
        );
    }
}
