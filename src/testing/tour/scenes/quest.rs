use super::Guide;
use crate::engine::{Game, Record};
use crate::games::quest::controller::QuestControls;
use crate::games::quest::rules::{Move, Objective, Phase, Quest, Road, Setup};

const QUEST: &str = include_str!("../../../../tests/fixtures/v3/quest.parlor");

impl Guide<'_> {
    pub(super) fn quest(&self) {
        self.after("app.quest", "quest-start");
        self.dialog("game.new", "quest-new");
        self.after("game.begin", "quest-guided");
        self.quest_debrief();
        self.quest_until("quest-taker", |quest| {
            matches!(quest.phase(), Phase::ChooseHero(_))
        });
        self.quest_until("quest-rewards", |quest| {
            matches!(quest.phase(), Phase::ChooseReward(_))
        });
        self.dialog("game.review", "quest-review-flawless");
        self.quest_until("quest-roads", |quest| matches!(quest.phase(), Phase::ChooseRoad(roads) if roads.iter().any(Road::is_rough)));
        for (objective, name) in [
            (Objective::Escort, "quest-escort"),
            (Objective::Nests, "quest-nests"),
            (Objective::Rescue, "quest-rescue"),
            (Objective::Boss, "quest-boss"),
        ] {
            self.quest_until(name, |quest| quest.fight().objective() == objective);
        }
        self.dialog("game.end-turn", "quest-end-turn");
        self.play(QUEST);
        self.look("quest-won");
        self.after("game.story", "quest-last-board");

        self.quest_review();
    }

    fn quest_debrief(&self) {
        let controller = self.app.open::<QuestControls>();
        while let Some(quest) = controller.game().filter(Quest::is_guided) {
            controller.play(quest.scripted_move().unwrap_or(Move::END_TURN));
            self.app.settle();
        }
        self.look("quest-debrief");
    }

    /// Looks at the first position of the fixture that passes a test.
    fn quest_until(&self, name: &str, is_there: impl Fn(&Quest) -> bool) {
        let record = crate::games::load(QUEST.as_bytes())
            .unwrap()
            .record
            .downcast::<Quest>()
            .unwrap();
        let moves = (0..)
            .find(|count| is_there(&record.game_after(*count)))
            .unwrap();
        self.play(&String::from_iter(
            QUEST.split_inclusive('\n').take(moves + 1),
        ));
        self.look(name);
    }

    /// A party that never acts loses, and has much to review.
    fn quest_review(&self) {
        let mut record = Record::<Quest>::new(1, Setup::latest()).unwrap();
        while !record.game().is_over() {
            let moves = record.game().legal_moves();
            record.play(moves.last().unwrap().clone()).unwrap();
        }
        self.app
            .open::<QuestControls>()
            .replace(Some(record.clone()));
        self.app.settle();
        self.look("quest-lost");
        self.app.activate("game.review");
        self.wait_for_dialog();
        self.look("quest-review");
        self.app.close_dialog();
        self.app.activate("game.learn");
        let trial = self.app.trials::<QuestControls>();
        self.look("quest-trial");
        self.app.activate("game.hint");
        self.app
            .wait_until("the hint shows", || trial.page_state.lengthy());
        self.look("quest-hint");
        self.after("game.end-turn", "quest-verdict");
        self.app.activate("game.leave-trial");
        self.past_mistake(Box::new(record), "quest-past-mistake");
    }
}
