use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::solving;
use crate::engine::{AnyRecord, Record};
use crate::games::qwixx::coach::Review;
use crate::games::qwixx::rules::Qwixx;
use crate::ui::Worker;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQwixxReviewPhase")]
pub enum ReviewPhase {
    #[default]
    Working,
    Ready,
    Failed,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ReviewModel)]
    pub struct ReviewModel {
        /// Whether there is a review to show yet.
        #[property(get, builder(ReviewPhase::default()))]
        pub(super) phase: Cell<ReviewPhase>,
        /// How far the solver is, from 0 to 1.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        /// Why there is no review.
        #[property(get)]
        pub(super) failure: RefCell<String>,
        pub(super) record: OnceCell<Record<Qwixx>>,
        pub(super) review: OnceCell<Review>,
        /// The score of par, for one of Today's games that is over.
        pub(super) par: Cell<Option<i32>>,
        pub(super) worker: Worker,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewModel {
        const NAME: &str = "ParlorQwixxReviewModel";
        type Type = super::ReviewModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReviewModel {}
}

glib::wrapper! {
    /// The review of one record. It needs no page, so a past game can have one too.
    pub struct ReviewModel(ObjectSubclass<imp::ReviewModel>);
}

impl ReviewModel {
    /// Sets about the review on a worker.
    pub fn new(record: Record<Qwixx>) -> Self {
        let model: Self = glib::Object::new();
        let (imp, weak) = (model.imp(), model.downgrade());
        let game = imp.record.get_or_init(|| record.clone()).game();
        solving::follow(&model, game.board().rules(), |model, progress| {
            update!(model, progress = progress.unwrap_or(1.0))
        });
        imp.worker.run(
            move |canceled| {
                let has_par = record.marks().is_todays() && record.is_over();
                let par = has_par.then(|| record.par(canceled)).flatten();
                Some((
                    Review::with_spread(&record, canceled)?,
                    par.map(|par| par.game().board().score(0)),
                ))
            },
            move |answer| match (weak.upgrade(), answer) {
                (Some(model), Ok(Some((review, par)))) => {
                    model.imp().par.set(par);
                    model.imp().review.get_or_init(|| review);
                    update!(&model, phase = ReviewPhase::Ready);
                }
                (Some(model), Err(failure)) => update!(
                    &model,
                    failure = failure.to_string(),
                    phase = ReviewPhase::Failed
                ),
                _ => {}
            },
        );
        model
    }

    pub fn cancel(&self) {
        self.imp().worker.cancel();
    }

    pub fn game(&self) -> &Qwixx {
        self.record().game()
    }

    pub fn review(&self) -> Option<&Review> {
        self.imp().review.get()
    }

    pub fn par(&self) -> Option<i32> {
        self.imp().par.get()
    }

    pub fn record(&self) -> &Record<Qwixx> {
        self.imp()
            .record
            .get()
            .expect("a review is made of a record")
    }
}
