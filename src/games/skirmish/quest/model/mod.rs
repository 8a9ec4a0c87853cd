//! What the Quest page shows: the start, a fight, or a choice between fights.

mod board;
mod card;
mod pace;
mod scene;

use std::cell::{Cell, OnceCell, RefCell};

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::coach::Regret;
use super::rules::{Cost, Event, Fight, HEROES, Happening, Outcome, Phase, Quest};
use super::text::{self, Narrator, board as words, names, story};
use crate::engine::{Game, Position};
use crate::ui::widgets::Mood;
use crate::ui::{Beat, GameModel, PageState};
pub use board::{BoardModel, Moment, Risk};
pub use card::{CardModel, Picture};
pub use scene::{Scene, portrait_of};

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
    /// A trial, which is an earlier round played again outside the record, has been ended.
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
        /// The question of a choice, or the result of a quest or a trial.
        #[property(get)]
        pub(super) heading: RefCell<String>,
        /// What goes below the heading.
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// The supplies and the heroes' hit points, to choose by.
        #[property(get)]
        pub(super) condition: RefCell<String>,
        /// How many fights have been won.
        #[property(get)]
        pub(super) progress: Cell<u8>,
        /// How the quest or the trial turned out.
        #[property(get, builder(Mood::default()))]
        pub(super) mood: Cell<Mood>,
        /// The story of a quest that is over.
        #[property(get)]
        pub(super) story: RefCell<String>,
        /// Whether it is a whole quest, and not a single fight.
        #[property(get)]
        pub(super) whole: Cell<bool>,
        /// What a trial has to beat; empty outside one.
        #[property(get)]
        pub(super) challenge: RefCell<String>,

        pub(super) trial: RefCell<Option<Regret>>,
        /// The start and the end of each round of the latest fight.
        pub(super) rounds: RefCell<Vec<(Fight, Fight)>>,
        /// What has happened since the player last had the page.
        pub(super) news: RefCell<Vec<String>>,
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

impl GameModel for QuestModel {
    type Game = Quest;

    fn new(page_state: &PageState) -> Self {
        let model: Self = glib::Object::new();
        update!(&model, page_state = page_state.clone());
        model
    }

    fn restore(&self, position: Option<&Position<Quest>>) {
        self.set_trial(None);
        self.imp().rounds.take();
        self.imp().news.take();
        if position.is_none_or(Position::is_new_record) {
            self.board().clear();
        }
        update!(
            self,
            screen = position.map_or(Screen::Start, |_| Screen::Fight)
        );
        for event in position.into_iter().flat_map(Position::events) {
            self.keep_rounds(&event);
        }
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
                if let Some(quest) = board.quest().filter(|_| *happening == Happening::Began) {
                    let boss = fight.boss().and_then(|boss| boss.kind);
                    board.proclaim(boss.map_or_else(|| story::stage(&quest), names::monster));
                    board.await_first_threats();
                    self.page_state().set_status(story::stage(&quest));
                }
            }
            Event::FightEnded(chapter) if chapter.outcome == Outcome::Won => {
                board.proclaim(tr!("Victory!"))
            }
            Event::FightEnded(_) => board.proclaim(tr!("Defeat")),
            Event::LessonEnded { is_skipped: false } => board.proclaim(tr!("Now for the quest!")),
            _ => {}
        }
    }

    fn end(&self, event: &Event) {
        self.keep_rounds(event);
        let sentence = self
            .board()
            .quest()
            .and_then(|quest| text::tell(&quest, event));
        self.imp().news.borrow_mut().extend(sentence);
    }

    fn settle(&self, quest: &Quest) {
        self.board().settle(quest);
        let won = quest
            .chapters()
            .iter()
            .filter(|chapter| chapter.outcome == Outcome::Won);
        update!(
            self,
            whole = !quest.is_single(),
            progress = won.count() as u8
        );
        let is_told = quest.is_over() && self.trial().is_none();
        update!(
            self,
            story = if is_told {
                story::story(quest)
            } else {
                String::new()
            }
        );
        match (self.trial(), quest.phase()) {
            (_, Phase::Party) => update!(self, screen = Screen::Fight, panel = Panel::Turn),
            (Some(regret), _) => self.show_verdict(&regret, quest.fight()),
            (_, Phase::ChooseRoad(_) | Phase::ChooseReward(_)) => self.show_choice(quest),
            (_, Phase::Over) => update!(
                self,
                heading = story::result(quest),
                summary = story::summary(quest),
                mood = if quest.is_won() {
                    Mood::Won
                } else {
                    Mood::Lost
                },
                screen = Screen::Fight,
                panel = Panel::Ending
            ),
            _ => update!(self, panel = Panel::Turn),
        }
    }
}

impl QuestModel {
    pub fn rounds(&self) -> Vec<(Fight, Fight)> {
        self.imp().rounds.borrow().clone()
    }

    pub fn trial(&self) -> Option<Regret> {
        self.imp().trial.borrow().clone()
    }

    pub fn set_trial(&self, trial: Option<Regret>) {
        let challenge = trial.as_ref().map(|regret| {
            tr!("Trying this round again, which changes nothing in your quest. The cheapest turn that Hint knows costs: {losses}.", losses = words::losses(regret.possible))
        });
        self.imp().trial.replace(trial);
        update!(self, challenge = challenge.unwrap_or_default());
    }

    pub fn option(&self, option: usize) -> Option<CardModel> {
        self.options().item(option as u32).and_downcast()
    }

    pub fn advise_option(&self, advised: usize) {
        for (option, card) in self.options().iter::<CardModel>().flatten().enumerate() {
            card.mark(option == advised);
        }
    }

    /// Says what has happened, and what is to be done now.
    pub fn prompt(&self) {
        let (board, state) = (self.board(), self.page_state());
        let mut news = self.imp().news.take();
        let status = match (
            self.screen(),
            board.quest().filter(|_| board.turn().is_some()),
        ) {
            (Screen::Start, _) => tr!("The wagons are loaded"),
            (_, Some(quest)) => {
                let fight = quest.fight();
                if quest.deeds_done() == 0 {
                    let threats = fight.forecast().attacks().count();
                    news.push(trn!(
                        "Round {round}, with {n} threat.",
                        "Round {round}, with {n} threats.",
                        threats,
                        round = fight.round()
                    ));
                }
                news.push(format!("{}.", board.forecast()));
                news.push(board.guide());
                self.next_step(&quest)
            }
            _ => {
                news.push(self.summary());
                self.heading()
            }
        };
        news.push(status.clone());
        state.announce(&news.join(" "));
        state.set_status(status);
    }

    /// What the hero in hand can do.
    pub fn next_step(&self, quest: &Quest) -> String {
        use super::rules::Verb;
        let (board, narrator) = (self.board(), Narrator(quest.party()));
        let name = narrator.name(quest.fight(), board.selected());
        let has_offers = board.scene().is_some_and(|scene| !scene.offers.is_empty());
        match (quest.scripted_move().and_then(|mv| mv.deed()), board.verb()) {
            (Some(deed), _) => narrator.deed(quest.fight(), deed),
            (_, Some(Verb::Walk)) if has_offers => tr!(
                "{name}: pick a square to move to, or a monster to attack",
                name = name
            ),
            (_, Some(Verb::Act)) if has_offers => {
                tr!("{name}: pick a square to attack", name = name)
            }
            (_, Some(Verb::Disarm)) if has_offers => {
                tr!("{name}: pick a monster to disarm", name = name)
            }
            _ if board.ready() => tr!("End the turn, or undo and try something else"),
            _ => tr!(
                "{name} has nothing in reach. Pick another hero.",
                name = name
            ),
        }
    }

    fn keep_rounds(&self, event: &Event) {
        let mut rounds = self.imp().rounds.borrow_mut();
        match event {
            Event::Happened(Happening::Began, _) => rounds.clear(),
            Event::RoundEnded { start, end } => rounds.push((**start, **end)),
            _ => {}
        }
    }

    fn show_verdict(&self, regret: &Regret, end: &Fight) {
        let cost = Cost::between(&regret.start, end);
        let (heading, mood) = match cost {
            _ if cost <= regret.possible => (tr!("You found it"), Mood::Won),
            _ if cost < regret.paid => (tr!("Better than before"), Mood::Finished),
            _ => (tr!("No cheaper than before"), Mood::Finished),
        };
        let summary = tr!("This turn cost: {losses}.", losses = words::losses(cost));
        update!(
            self,
            heading = heading,
            summary = summary,
            mood = mood,
            panel = Panel::Verdict
        );
    }

    fn show_choice(&self, quest: &Quest) {
        for (option, card) in self.options().iter::<CardModel>().flatten().enumerate() {
            card.mark(false);
            match quest.phase() {
                Phase::ChooseRoad(roads) if option < roads.len() => {
                    card.show_road(quest, &roads[option])
                }
                Phase::ChooseReward(rewards) => card.show_reward(quest, rewards[option]),
                _ => card.withdraw(),
            }
        }
        let prize = quest
            .chapters()
            .last()
            .filter(|chapter| chapter.met_goal())
            .and_then(|chapter| chapter.road.reward);
        let (heading, summary) = match (quest.phase(), prize) {
            (Phase::ChooseRoad(roads), _) => (
                tr!("Choose a Road"),
                [names::land(roads[0].land), story::stage(quest)].join(" · "),
            ),
            (_, Some(prize)) => {
                let prize = names::explained(
                    names::reward(quest.party(), prize),
                    names::reward_effect(prize),
                );
                (
                    tr!("Choose a Reward"),
                    [tr!("The side goal is met."), prize].join(" "),
                )
            }
            _ => (
                tr!("Choose a Reward"),
                tr!("The wagons are through, for now."),
            ),
        };
        let health = (0..HEROES).map(|hero| Narrator(quest.party()).health(quest.fight(), hero));
        let condition: Vec<_> = [self.board().supplies()]
            .into_iter()
            .chain(health)
            .collect();
        update!(
            self,
            heading = heading,
            summary = summary,
            condition = condition.join(" · "),
            screen = Screen::Choice
        );
    }
}
