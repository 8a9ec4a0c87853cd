//! What the Quest page shows: the start, a fight, or a choice between fights.

mod board;
mod card;
mod example;
mod journey;
mod pace;
mod prompt;
mod results;
mod scene;

use std::cell::{Cell, OnceCell, RefCell};

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::rules::{Cost, Event, Fight, Happening, Laurels, Outcome, Phase, Quest};
use super::text::{self, board as words, laurels, names, objectives, progress};
use crate::engine::{AnyRecord, Game, Position, Record};
use crate::ui::widgets::Mood;
use crate::ui::{Beat, GameModel, PageState, Part};
pub use board::{BoardModel, Moment, Risk, Topic};
pub use card::{CardModel, Picture};
pub use example::Example;
pub use journey::Journey;
pub use scene::{Scene, portrait_of};

/// `Laurels` as the value of a property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "ParlorQuestLaurels")]
pub struct BoxedLaurels(pub Laurels);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQuestScreen")]
pub enum Screen {
    #[default]
    Start,
    Fight,
    Choice,
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "ParlorQuestPanel")]
pub enum Panel {
    #[default]
    Turn,
    /// The guided fight is over, and the quest waits for the player to begin it.
    Debrief,
    /// The turn of a trial has been ended.
    Verdict,
    Ending,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::QuestModel)]
    pub struct QuestModel {
        /// The status bar and the pace.
        #[property(get)]
        pub(super) page_state: RefCell<PageState>,
        /// The fight.
        #[property(get)]
        pub(super) board: RefCell<BoardModel>,
        /// Which of the page's three faces is on show.
        #[property(get, builder(Screen::default()))]
        pub(super) screen: Cell<Screen>,
        /// What stands beside the board.
        #[property(get, builder(Panel::default()))]
        pub(super) panel: Cell<Panel>,
        /// The cards of the roads or rewards to choose from.
        #[property(get)]
        pub(super) options: OnceCell<gio::ListStore>,
        /// The question of a choice, or the result of a quest.
        #[property(get)]
        pub(super) heading: RefCell<String>,
        /// What goes below the heading.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// The supplies and the heroes' hit points, to choose by.
        #[property(get)]
        pub(super) condition: RefCell<String>,
        /// The boss that waits at the end, to choose by; empty if it is not known.
        #[property(get)]
        pub(super) boss: RefCell<String>,
        /// The fights so far and the score.
        #[property(get)]
        pub(super) journey: RefCell<Journey>,
        /// Whether the picture of a quest that is over takes the board's place.
        #[property(get, set)]
        shows_journey: Cell<bool>,
        /// How the quest or the guided fight turned out.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// What the guided fight has taught, once it is over; otherwise empty.
        #[property(get)]
        pub(super) recap: RefCell<String>,
        /// Whether this is the page of Today's fight.
        #[property(get, set)]
        daily: Cell<bool>,
        /// What the player's quests have earned, the one on show included.
        #[property(get)]
        pub(super) laurels: Cell<BoxedLaurels>,
        /// What a quest that is over has opened, or what could be opened next; otherwise empty.
        #[property(get)]
        pub(super) earned: RefCell<String>,
        /// How a quest that is over compares with the earlier ones; otherwise empty.
        #[property(get)]
        pub(super) ranking: RefCell<String>,

        /// The end of the guided fight, from when it has been shown until the state that follows.
        pub(super) lesson_end: Cell<Option<Fight>>,
        /// The fight as the latest round left it.
        pub(super) round_end: Cell<Option<Fight>>,
        /// The forecast that a screen reader has last been told.
        pub(super) told_forecast: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QuestModel {
        const NAME: &str = "ParlorQuestModel";
        type Type = super::QuestModel;
    }

    #[glib::derived_properties]
    impl ObjectImpl for QuestModel {
        fn constructed(&self) {
            self.parent_constructed();
            self.options
                .get_or_init(|| (0..3).map(|_| CardModel::default()).collect());
        }
    }
}

glib::wrapper! {
    pub struct QuestModel(ObjectSubclass<imp::QuestModel>);
}

fn banner(is_won: bool) -> String {
    if is_won {
        tr!("Victory!")
    } else {
        // Translators: a noun; the fight is lost.
        tr!("Defeat")
    }
}

impl GameModel for QuestModel {
    type Game = Quest;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<Quest>>) {
        self.imp().told_forecast.take();
        self.imp().lesson_end.take();
        if position.is_none_or(Position::is_new_record) {
            self.board().clear();
        }
        update!(
            self,
            screen = position.map_or(Screen::Start, |_| Screen::Fight),
            panel = Panel::Turn
        );
        self.set_shows_journey(false);
    }

    fn beat(&self, event: &Event) -> Beat {
        pace::beat(event)
    }

    fn begin(&self, event: &Event) {
        let board = self.board();
        if let Some(sound) = pace::sound(event) {
            self.page_state().sound(sound);
        }
        match event {
            Event::Happened(happening, fight) => {
                update!(self, screen = Screen::Fight);
                board.stage(*happening, fight);
                match (happening, board.quest()) {
                    (Happening::Began, Some(quest)) => {
                        let boss = fight.boss().and_then(|boss| boss.kind).map(names::monster);
                        let objective = quest.road().objective.map(objectives::name);
                        board.proclaim(
                            boss.or(objective)
                                .unwrap_or_else(|| progress::stage(&quest)),
                        );
                        board.await_first_threats();
                        self.page_state().set_status(progress::stage(&quest));
                    }
                    (Happening::Failed { .. }, _) => board.proclaim(tr!("Objective Failed")),
                    // Translators: a boss has become fiercer.
                    (Happening::Enraged { .. }, _) => board.proclaim(tr!("Enraged!")),
                    _ => {}
                }
            }

            Event::FightEnded(chapter) => {
                board.proclaim(banner(chapter.outcome == Outcome::Won));
                board.drop_outlook();
            }
            Event::LessonEnded { is_skipped: false } => {
                let end = self.imp().round_end.get();
                board.proclaim(banner(end.is_some_and(|end| !end.is_lost())));
                board.drop_outlook();
                let is_awaited = self.page_state().playable();
                self.imp().lesson_end.set(end.filter(|_| is_awaited));
            }
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        if let Event::RoundEnded { end, .. } = event {
            self.imp().round_end.set(Some(**end));
        }
        let state = self.page_state();
        match event {
            // The square that has the focus says who has come to stand on it.
            Event::Happened(Happening::Walked { .. }, _) => {}
            // The forecast has told of these, and their results and the next round's prompt say the rest.
            Event::Happened(
                Happening::Attacked(_)
                | Happening::Arrived { .. }
                | Happening::Rolled { .. }
                | Happening::Deflected { .. }
                | Happening::Unleashed(_),
                _,
            ) => {}
            // The choice that follows tells of these.
            Event::FightEnded(_) | Event::Rewarded(_) => {}
            // From where the forecast was made, so that the two agree. A result says more.
            Event::RoundEnded { end, .. } if !state.in_trial() && end.outcome().is_none() => {
                if let Some(quest) = self.board().quest() {
                    let losses = words::losses(Cost::between(quest.fight(), end));
                    state.announce_as(Part::Outcome, &tr!("That cost {losses}.", losses = losses));
                }
            }
            _ => {
                let sentence = self
                    .board()
                    .quest()
                    .and_then(|quest| text::tell(&quest, event));
                state.announce(&sentence.unwrap_or_default());
            }
        }
    }

    fn settle(&self, quest: &Quest) {
        if let Some(end) = self.imp().lesson_end.take() {
            return self.show_debrief(&end);
        }
        self.board().settle(quest);
        update!(self, journey = Journey::of(quest), recap = String::new());
        match quest.phase() {
            Phase::Party => update!(self, screen = Screen::Fight, panel = Panel::Turn),
            _ if self.page_state().in_trial() => update!(self, panel = Panel::Verdict),
            Phase::ChooseRoad(_) | Phase::ChooseReward(_) | Phase::ChooseHero(_) => {
                self.show_choice(quest)
            }
            Phase::Over => self.show_ending(quest),
            _ => update!(self, panel = Panel::Turn),
        }
    }
}

impl QuestModel {
    pub fn option(&self, option: usize) -> Option<CardModel> {
        self.options().item(option as u32).and_downcast()
    }

    pub fn advise_option(&self, advised: usize) {
        for (option, card) in self.options().iter::<CardModel>().flatten().enumerate() {
            card.mark(option == advised);
        }
    }

    /// `past` is without the quest in the record.
    pub fn show_laurels(&self, past: Laurels, record: Option<&Record<Quest>>) {
        let own = record.map(|record| Laurels::of(record.game(), record.marks()));
        let now = past.with(own.unwrap_or_default());
        let ended = record.filter(|record| record.game().is_over() && !record.game().is_single());
        let ranking =
            ended.and_then(|record| laurels::ranking(&past, record.game(), record.marks()));
        let earned = ended.map(|_| laurels::earned(&past, &now).join("\n"));
        for (new, old) in [(&ranking, self.ranking()), (&earned, self.earned())] {
            if let Some(news) = new.as_ref().filter(|new| **new != old) {
                self.page_state().announce(news);
            }
        }
        update!(
            self,
            laurels = BoxedLaurels(now),
            ranking = ranking.unwrap_or_default(),
            earned = earned.unwrap_or_default()
        );
    }
}
