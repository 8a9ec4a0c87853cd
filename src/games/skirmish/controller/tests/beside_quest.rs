use crate::games::skirmish::controller::SkirmishControls;
use crate::games::skirmish::quest::coach::yardsticks;
use crate::games::skirmish::quest::controller::QuestControls;
use crate::games::skirmish::quest::rules::{Setup, Verb};
use crate::testing::app::window_test;

#[test]
fn a_quest_resumes_beside_a_classic_fight_and_counts_in_statistics() {
    window_test(|app| {
        let classic = app.open::<SkirmishControls>();
        let text: String = crate::testing::fixture("skirmish")
            .split_inclusive('\n')
            .take(2)
            .collect();
        classic.replace(
            crate::games::load(text.as_bytes())
                .unwrap()
                .record
                .downcast(),
        );
        app.settle();
        let controller = app.open::<QuestControls>();
        controller.replace(Some(yardsticks::play_out(
            &Setup::default(),
            1,
            yardsticks::brawler,
            |_, _| {},
        )));
        controller.start(Setup::default());
        app.settle();
        let walk = controller
            .game()
            .unwrap()
            .fight()
            .deeds()
            .find(|deed| deed.verb == Verb::Walk);
        assert!(controller.play(walk.unwrap().into()));
        app.settle();
        let before = (classic.game(), controller.game());
        drop((classic, controller));
        app.restart();
        assert_eq!(
            (
                app.open::<SkirmishControls>().game(),
                app.open::<QuestControls>().game()
            ),
            before
        );
        app.assert_shows("End Turn now");
        app.activate("app.statistics");
        app.wait_until("the figures are in", || app.shows("Best score on Normal"));
    });
}
