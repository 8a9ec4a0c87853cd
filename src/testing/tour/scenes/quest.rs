use super::Guide;
use crate::games::quest::controller::QuestControls;
use crate::games::quest::rules::{Move, Quest};

const QUEST: &str = include_str!("../../../../tests/fixtures/v2/quest.parlor");

impl Guide<'_> {
    pub(super) fn quest(&self) {
        self.after("app.quest", "quest-start");
        self.dialog("game.new", "quest-new");
        self.after("game.begin", "quest-guided");
        self.quest_debrief();
        self.quest_through("rewards", 1);
        self.look("quest-rewards");
        self.dialog("game.review", "quest-review-flawless");
        self.quest_through("roads", 3);
        self.look("quest-roads");
        self.quest_through("begin", 4);
        self.look("quest-fight");
        self.dialog("game.end-turn", "quest-end-turn");
        self.quest_through("begin", 6);
        self.look("quest-boss");
        self.play(QUEST);
        self.look("quest-won");
        self.dialog("game.story", "quest-story");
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

    /// Goes on from the fixture's nth move of a kind.
    fn quest_through(&self, kind: &str, nth: usize) {
        let (start, _) = QUEST
            .match_indices(&format!("{{\"do\":\"{kind}\""))
            .nth(nth - 1)
            .unwrap();
        self.play(&QUEST[..start + QUEST[start..].find('\n').unwrap()]);
    }

    /// A party that never acts loses, and has much to review.
    fn quest_review(&self) {
        let opening: String = QUEST.split_inclusive('\n').take(3).collect();
        self.play(&(opening + &"{\"do\":\"end-turn\"}\n{\"do\":\"monsters\"}\n".repeat(5)));
        self.look("quest-lost");
        self.app.activate("game.review");
        self.wait_for_dialog();
        self.look("quest-review");
        self.app.click(&trc!("quest review", "Try It"));
        self.look("quest-trial");
        self.after("game.end-turn", "quest-verdict");
    }
}
