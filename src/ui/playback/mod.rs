//! Plays back a past game step by step, with captions, on a table of its own that has no actions.

mod course;
mod view;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use self::course::Course;
use self::view::PlaybackView;
use super::page::table_page;
use super::presenter::Presenter;
use super::{
    ActionEnum, Actions, BoundView, Command, Controls, GameModel, GameView, Heading, PageState,
    Request, ViewExt, Window, Worker, mistakes,
};
use crate::engine::{Analysis, AnyRecord, Described, Flaw, Mistake, Position, Record};

const TIME_PER_STEP: Duration = Duration::from_millis(1600);

struct Playback<C: Controls> {
    record: Record<C::Game>,
    /// How many moves have been made at the end of each step, beginning with 0.
    stops: Vec<usize>,
    /// The step on show, from 1.
    step: gtk::Adjustment,
    presenter: Presenter<C::Model>,
    page_state: PageState,
    view: glib::WeakRef<PlaybackView>,
    timer: Cell<Option<glib::SourceId>>,
    is_playing: Cell<bool>,
    actions: OnceCell<Actions<Self>>,
    /// Set once the coach has gone over the game, if it can.
    analysis: OnceCell<Analysis>,
    analyst: Worker,
}

/// The actions of a playback. Their group is called `review`, as programs know it.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Back,
    Forward,
    Play,
    Continue,
    PreviousMistake,
    NextMistake,
    Learn,
}

impl<C: Controls> ActionEnum<Playback<C>> for Action {
    fn command(self) -> Command<Playback<C>> {
        let by = |steps: f64| {
            Command::unlisted(move |playback: &Rc<Playback<C>>| {
                playback
                    .step
                    .set_value(playback.step.value().round() + steps)
            })
        };
        let to_mistake = |find: fn(&Playback<C>) -> Option<usize>| {
            Command::unlisted(move |playback: &Rc<Playback<C>>| match find(playback) {
                Some(step) => playback.step.set_value(step as f64),
                None => playback.speak(&tr!("There is no further mistake")),
            })
            .when(|playback| playback.mistakes().next().is_some())
        };
        match self {
            Self::PreviousMistake => to_mistake(|playback| {
                playback
                    .mistakes()
                    .map(|(step, _)| step)
                    .rfind(|step| *step < playback.shown())
            }),
            Self::NextMistake => to_mistake(|playback| {
                playback
                    .mistakes()
                    .map(|(step, _)| step)
                    .find(|step| *step > playback.shown())
            }),
            Self::Learn => Command::unlisted(|playback: &Rc<Playback<C>>| playback.learn())
                .when(|playback| playback.analysis.get().is_some()),
            Self::Back => by(-1.0).when(|playback| playback.shown() > 1),
            Self::Forward => by(1.0).when(|playback| !playback.is_at_end()),
            Self::Play => Command::unlisted(|playback: &Rc<Playback<C>>| playback.toggle_playing())
                .checked(|playback| playback.is_playing.get()),
            Self::Continue => Command::unlisted(|playback: &Rc<Playback<C>>| playback.play_on())
                .when(Playback::can_continue),
        }
    }
}

pub fn page<C: Controls>(
    record: Record<C::Game>,
    heading: &Heading,
    flaw: Option<&Flaw>,
) -> adw::NavigationPage {
    let (title, page_state) = (heading.full_title(), PageState::new(false));
    let (model, view) = (C::Model::new(&page_state), PlaybackView::new(&page_state));
    view.fill(&title, record.seed(), &C::View::for_model(&model));
    let warning = flaw.map_or_else(String::new, |flaw| {
        tr!(
            "This file is damaged, so the game stops early. {reason}",
            reason = flaw.to_string()
        )
    });
    view.warn(&warning);
    let playback = Rc::new(Playback::<C> {
        stops: stops(&record),
        record,
        step: view.step().clone(),
        presenter: Presenter::new(&model, &page_state),
        page_state,
        view: view.downgrade(),
        timer: Cell::default(),
        is_playing: Cell::default(),
        actions: OnceCell::new(),
        analysis: OnceCell::new(),
        analyst: Worker::default(),
    });
    let group = gio::SimpleActionGroup::new();
    playback
        .actions
        .get_or_init(|| Actions::install(&playback, Action::commands(), (&group, "review")));
    view.insert_action_group("review", Some(&group));

    // The model reads the whole record once, so that any step after that is quick.
    playback
        .presenter
        .show(Some(&Position::newly_opened(&playback.record)));
    playback.step.set_upper((playback.stops.len() - 1) as f64);
    playback.step.connect_value_changed(glib::clone!(
        #[weak]
        playback,
        move |_| playback.show()
    ));
    playback.show();
    let page = table_page(&view, &title, "playback");
    if playback.may_analyze() {
        view.make_room_for_course();
    }
    view.connect_map(glib::clone!(
        #[weak]
        playback,
        move |view| {
            view.soon(PlaybackView::focus_slider);
            playback.analyze();
        }
    ));
    page.connect_shown(glib::clone!(
        #[weak]
        view,
        move |_| {
            view.focus_slider();
            for text in [&title, &warning, &view.model().status()] {
                view.speak(text);
            }
        }
    ));
    let shown = Rc::downgrade(&playback);
    view.on_standing_keys(move |_| {
        let standing = shown
            .upgrade()
            .map(|playback| playback.presenter.standing());
        standing.unwrap_or_default()
    });
    // This handler is what keeps the playback alive.
    page.connect_unmap(move |_| {
        playback.set_playing(false);
        playback.analyst.cancel();
    });
    page
}

fn stops<G: Described>(record: &Record<G>) -> Vec<usize> {
    let (mut stops, mut moves) = (vec![0], 0);
    record.walk(|mv, _, game| {
        moves += 1;
        if game.ends_step(mv) {
            stops.push(moves);
        }
    });
    if stops.len() == 1 || stops.last() != Some(&moves) {
        stops.push(moves);
    }
    stops
}

impl<C: Controls> Playback<C> {
    fn shown(&self) -> usize {
        self.step.value().round() as usize
    }

    fn is_at_end(&self) -> bool {
        self.shown() + 1 == self.stops.len()
    }

    fn show(&self) {
        let moves = self.stops[self.shown() - 1]..self.stops[self.shown()];
        let position = Position::within(&self.record, moves.end);
        self.presenter.show(Some(&position));
        let (game, events) = (
            position.game(),
            Vec::from_iter(self.record.replay(moves).flatten()),
        );
        let mistakes = self.mistakes().filter(|(step, _)| *step == self.shown());
        let lessons = mistakes.map(|(_, mistake)| {
            // Translators: {title} is as in "Turn 7: Red 7", and {lesson} is some sentences.
            tr!(
                "Mistake. {title}. {lesson}",
                title = mistake.title,
                lesson = mistake.lesson()
            )
        });
        let lessons = Some(Vec::from_iter(lessons).join("\n")).filter(|text| !text.is_empty());
        let caption = lessons
            .or_else(|| game.caption(&events))
            .unwrap_or_else(|| game.standing());
        self.speak(&caption);
        self.page_state.set_status(caption);
        self.refresh();
    }

    fn speak(&self, text: &str) {
        if let Some(view) = self.view.upgrade() {
            view.speak(text);
        }
    }

    /// The try at one of Today's games that counts gets no advice until it is over.
    fn may_analyze(&self) -> bool {
        C::Game::ANALYST.is_some() && (self.record.is_over() || !self.record.marks().is_first_try())
    }

    fn analyze(self: &Rc<Self>) {
        if !self.may_analyze() || self.analysis.get().is_some() {
            return;
        }
        let (record, this) = (self.record.clone(), Rc::downgrade(self));
        self.analyst.run(
            move |canceled| C::Game::ANALYST?.analyze(&record, canceled),
            move |analysis| {
                if let Some((playback, analysis)) = this.upgrade().zip(analysis.ok().flatten()) {
                    playback.take_analysis(analysis);
                }
            },
        );
    }

    fn take_analysis(&self, analysis: Analysis) {
        let analysis = self.analysis.get_or_init(|| analysis);
        let stand_after = |moves: &usize| Some(analysis.stand_after(*moves)?.value);
        if let Some(view) = self.view.upgrade() {
            view.show_course(Course {
                stands: self.stops[1..].iter().filter_map(stand_after).collect(),
                mistakes: self.mistakes().map(|(step, _)| step).collect(),
            });
        }
        if self.mistakes().any(|(step, _)| step == self.shown()) {
            self.show();
        }
        self.refresh();
    }

    /// Each mistake, with the step that shows its position or, failing that, what came of it.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Mistake)> {
        let all = self.analysis.get().into_iter().flat_map(Analysis::notable);
        all.map(|mistake| {
            (
                self.stops
                    .partition_point(|moves| *moves < mistake.moves_before),
                mistake,
            )
        })
    }

    fn learn(&self) {
        if let Some((view, analysis)) = self.view.upgrade().zip(self.analysis.get()) {
            mistakes::learn(&view, &self.record, analysis, 0);
        }
    }

    fn toggle_playing(self: &Rc<Self>) {
        let is_playing = !self.is_playing.get();
        self.speak(&match is_playing {
            // Translators: a past game steps on by itself.
            true => trc!("past game", "Playing"),
            false => trc!("past game", "Paused"),
        });
        self.set_playing(is_playing);
    }

    fn set_playing(self: &Rc<Self>, is_playing: bool) {
        if let Some(timer) = self.timer.take() {
            timer.remove();
        }
        self.is_playing.set(is_playing);
        if is_playing {
            if self.is_at_end() {
                self.step.set_value(1.0);
            }
            let next = glib::clone!(
                #[weak(rename_to = playback)]
                self,
                move || {
                    playback.timer.take();
                    playback.step.set_value(playback.step.value().round() + 1.0);
                    playback.set_playing(!playback.is_at_end());
                }
            );
            self.timer
                .set(Some(glib::timeout_add_local_once(TIME_PER_STEP, next)));
        }
        self.refresh();
    }

    /// A copy of one of Today's games would show its dice to come, until that game is over.
    fn can_continue(&self) -> bool {
        match self.record.is_over() {
            true => !self.is_at_end(),
            false => !self.record.marks().is_todays(),
        }
    }

    fn play_on(&self) {
        if let Some(window) = self
            .view
            .upgrade()
            .and_then(|view| view.root())
            .and_downcast::<Window>()
        {
            window.request(Request::PlayOn(Box::new(
                self.record.truncated(self.stops[self.shown()]),
            )));
        }
    }

    fn refresh(&self) {
        let stand = self
            .analysis
            .get()
            .and_then(|analysis| analysis.stand_after(self.stops[self.shown()]));
        if let Some((view, stand)) = self.view.upgrade().zip(stand) {
            view.show_stand(&stand.text);
        }
        if let Some(actions) = self.actions.get() {
            actions.refresh(self, false);
        }
    }
}
