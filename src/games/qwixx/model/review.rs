use std::cell::{Cell, OnceCell, RefCell};

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::lines::RatedChoice;
use super::sheet::{Notes, Seats};
use super::solving;
use crate::engine::Record;
use crate::games::qwixx::coach::{Mistake, Review};
use crate::games::qwixx::rules::Qwixx;
use crate::games::qwixx::text::choice_name;
use crate::i18n::numbers::{decimal, percent};
use crate::ui::{PageState, Worker};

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
        /// The sheets as they stood before the chosen mistake, as `SheetModel`s.
        #[property(name = "seats", type = gio::ListModel, get = |model: &Self| model.seats.list())]
        pub(super) seats: Seats,
        /// The turn of the chosen mistake.
        #[property(get)]
        pub(super) turn: RefCell<String>,
        /// What was chosen there, and what was better.
        #[property(get)]
        pub(super) lesson: RefCell<String>,
        pub(super) record: OnceCell<Record<Qwixx>>,
        pub(super) review: OnceCell<Review>,
        pub(super) chosen: Cell<Option<Mistake>>,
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
        imp.seats.seat(
            game.players(),
            game.board().layout(),
            &PageState::new(false),
        );
        solving::follow(&model, game.board().rules(), |model, progress| {
            update!(model, progress = progress.unwrap_or(1.0))
        });
        imp.worker.run(
            move |canceled| Review::of(&record, canceled),
            move |answer| match (weak.upgrade(), answer) {
                (Some(model), Ok(Some(review))) => {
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

    /// What a mistake cost, in points alone and in chance to win against others.
    pub fn cost(&self, mistake: &Mistake) -> String {
        match mistake.board.is_solo() {
            true => decimal(-mistake.cost, 1),
            false => percent(-mistake.cost, 1),
        }
    }

    /// The whole of the better move.
    pub fn better(&self, mistake: &Mistake) -> String {
        let name = |choice| choice_name(&mistake.board, choice);
        match mistake.follow_up {
            // Translators: {square} is a box on the score sheet, such as "Red 7".
            Some(cross) => tr!("Pass White, then {square}", square = name(cross)),
            None => name(mistake.best),
        }
    }

    pub fn choose(&self, mistake: Mistake) {
        let (board, player) = (mistake.board, mistake.made.player);
        self.imp().chosen.set(Some(mistake));
        let best = mistake.follow_up.unwrap_or(mistake.best);
        let ranked = match board.is_solo() {
            true => vec![(best, Some(0.0)), (mistake.made, Some(-mistake.cost))],
            false => vec![(best, None)],
        };
        let hint = RatedChoice::all(&board, &ranked, true);
        let notes = Notes {
            offers_choices: true,
            hint: &hint,
            ..Notes::default()
        };
        for sheet in self.imp().seats.sheets() {
            sheet.show_board(&board, &notes);
        }
        update!(
            self,
            turn = tr!("Turn {turn}", turn = mistake.turn),
            lesson = tr!(
                // Translators: {made} and {best} are moves, such as "Red 7" or "Pass White".
                "{name} chose {made}. Better was {best}.",
                name = self.game().players()[player].name,
                made = choice_name(&board, mistake.made),
                best = self.better(&mistake)
            ),
        );
    }

    /// The game as it stood before the chosen mistake.
    pub fn record_to_retry(&self) -> Option<Record<Qwixx>> {
        Some(
            self.record()
                .truncated(self.imp().chosen.get()?.moves_before),
        )
    }

    fn record(&self) -> &Record<Qwixx> {
        self.imp()
            .record
            .get()
            .expect("a review is made of a record")
    }
}
