//! Learn From Your Mistakes. A trial is one turn of a game, played again on a scratch copy and then
//! judged. Trials have a page and a controller of their own, which has no save.

use std::rc::Rc;

use super::{Controls, GameController};
use crate::engine::{
    AnyRecord, Described, Exercises, Game, Marks, Mistake, Position, Record, Session,
};
use crate::ui::{ActionEnum, Command, Context, Heading, Part, Purpose, Request, Sound, Verdict};

struct Trial<G: Game> {
    position: Record<G>,
    mistake: Mistake,
    /// Whether the first turn that was tried, without a hint, was a good one.
    was_found: Option<bool>,
}

pub(super) struct Trials<G: Game> {
    all: Vec<Trial<G>>,
    place: usize,
}

impl<G: Game> Default for Trials<G> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            place: 0,
        }
    }
}

/// The `game` actions of a game whose coach finds mistakes.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TrialAction {
    Learn,
    Retry,
    NextMistake,
    LeaveTrial,
}

impl<C: Controls> ActionEnum<GameController<C>> for TrialAction {
    fn command(self) -> Command<GameController<C>> {
        let in_trial = |label, keys, run: fn(&GameController<C>)| {
            // The page still takes keys while it slides away.
            let run = move |controller: &Rc<GameController<C>>| {
                let top = controller.context.window.pages().visible_page_tag();
                if top.is_some_and(|tag| tag == controller.heading.page_tag()) {
                    run(controller);
                }
            };
            Command::new(label, keys, run)
                .for_purpose(Purpose::Trial)
                .shown_when(GameController::is_trial)
        };
        match self {
            Self::Learn => Command::new(
                tr!("_Learn From Your Mistakes"),
                LEARN_KEYS,
                GameController::find_mistakes,
            )
            .shown_when(|controller| !controller.is_trial() && controller.is(Game::is_over)),
            Self::Retry => in_trial(
                tr!("_Try Again"),
                "<Control><Shift>r",
                GameController::set_up_trial,
            )
            .also("<Control>r")
            .in_new_section(),
            Self::NextMistake => in_trial(
                tr!("_Next Mistake"),
                "<Control>Page_Down",
                GameController::next_trial,
            ),
            Self::LeaveTrial => in_trial(
                tr!("_Leave These Positions"),
                "<Control>b",
                GameController::leave_trials,
            ),
        }
    }
}

pub const LEARN_KEYS: &str = "<Control>m";

impl<C: Controls> GameController<C> {
    pub fn for_trials(context: &Rc<Context>, heading: Heading) -> Rc<Self> {
        Self::new(
            context,
            Heading {
                is_trial: true,
                ..heading
            },
            None,
        )
    }

    pub fn is_trial(&self) -> bool {
        self.heading.is_trial
    }

    fn find_mistakes(self: &Rc<Self>) {
        let Some(record) = self.record().map(|record| record.clone()) else {
            return;
        };
        self.think(
            move |_, canceled| {
                let analysis = C::Game::ANALYST?.analyze(&record, canceled)?;
                Some(Exercises::of(&record, analysis.costliest()))
            },
            |controller, exercises| {
                controller
                    .context
                    .window
                    .request(Request::Learn(Vec::from_iter(exercises)));
            },
        );
    }

    pub(super) fn begin_trials(&self, games: Vec<Exercises>) {
        let mut all = Vec::new();
        for Exercises { record, mistakes } in games {
            if let Some((record, analyst)) = record.downcast::<C::Game>().zip(C::Game::ANALYST) {
                all.extend(mistakes.into_iter().map(|mistake| Trial {
                    position: analyst.position(&record, mistake.moves_before),
                    mistake,
                    was_found: None,
                }));
            }
        }
        self.trials.replace(Trials { all, place: 0 });
        self.set_up_trial();
    }

    fn set_up_trial(&self) {
        let trials = self.trials.borrow();
        let Some(trial) = trials.all.get(trials.place) else {
            return;
        };
        let count = tr!(
            "Mistake {number} of {total}.",
            number = trials.place + 1,
            total = trials.all.len()
        );
        let (task, mut position) = (
            [count, trial.mistake.task.clone()].join(" "),
            trial.position.clone(),
        );
        drop(trials);
        position.set_marks(Marks {
            hinted: false,
            ..position.marks()
        });
        // The second half of a double click on Next must not play in the new position.
        self.page_state.note_move();
        self.session.replace(Some(Session::for_trial(position)));
        self.show_whole_state(|record| Position::newly_opened(record));
        self.page_state.announce_as(Part::Outcome, &task);
        self.page_state.set_task(task);
        self.advance();
    }

    fn next_trial(&self) {
        let mut trials = self.trials.borrow_mut();
        trials.place += 1;
        let (is_done, total) = (trials.place >= trials.all.len(), trials.all.len());
        let found = trials
            .all
            .iter()
            .filter(|trial| trial.was_found == Some(true))
            .count();
        drop(trials);
        if !is_done {
            return self.set_up_trial();
        }
        self.leave_trials();
        self.context.window.toast(&trn!(
            "You put {found} of {n} mistake right at the first try",
            "You put {found} of {n} mistakes right at the first try",
            total,
            found = found
        ));
    }

    fn leave_trials(&self) {
        self.context.window.pages().pop();
    }

    pub(super) fn is_answered(&self) -> bool {
        let (record, analyst) = (self.record(), C::Game::ANALYST.filter(|_| self.is_trial()));
        record
            .zip(analyst)
            .is_some_and(|(record, analyst)| analyst.is_answered(&record))
    }

    pub(super) fn ask_for_verdict(&self) {
        let Some(record) = self.record().map(|record| record.clone()) else {
            return;
        };
        self.think(
            move |_, _| C::Game::ANALYST?.judge(&record),
            |controller, fault| controller.give_verdict(fault),
        );
    }

    fn give_verdict(&self, fault: Option<Mistake>) {
        let is_hinted = self.record().is_some_and(|record| record.marks().hinted);
        let mut trials = self.trials.borrow_mut();
        let (place, count) = (trials.place, trials.all.len());
        let Some(trial) = trials.all.get_mut(place) else {
            return;
        };
        let verdict = verdict(&trial.mistake, fault, place + 1 == count);
        trial
            .was_found
            .get_or_insert(verdict.is_found && !is_hinted);
        drop(trials);
        let state = &self.page_state;
        state.announce_as(Part::Outcome, &verdict.heading);
        state.announce_as(Part::Outcome, &verdict.text);
        // The game would go on to ask for the next move.
        state.announce_as(Part::Prompt, "");
        state.sound(if verdict.is_found {
            Sound::Chime
        } else {
            Sound::Thud
        });
        state.set_status(tr!("Nothing here changes your games"));
        state.set_verdict(Some(verdict));
        self.hand_back();
    }
}

/// `fault` is what is wrong with the new turn, and `mistake` what was wrong with the old one.
fn verdict(mistake: &Mistake, fault: Option<Mistake>, is_last: bool) -> Verdict {
    let heading = match &fault {
        None => tr!("You found it"),
        Some(fault) if fault.is_slight => tr!("Very nearly the best"),
        Some(fault) if fault.cost < mistake.cost => tr!("Better, but not the best"),
        Some(fault) if fault.cost > mistake.cost => tr!("Worse than before"),
        Some(_) => tr!("No better than before"),
    };
    Verdict {
        is_found: fault.as_ref().is_none_or(|fault| fault.is_slight),
        heading,
        text: fault.map_or_else(
            || {
                tr!(
                    "Compared with the earlier turn: {reason}",
                    reason = mistake.reason
                )
            },
            |fault| fault.lesson(),
        ),
        is_last,
    }
}
