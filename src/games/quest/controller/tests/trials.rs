//! Trying a round again, and what else must leave the real quest alone.

use super::*;

fn saved(app: &TestApp) -> Vec<u8> {
    std::fs::read(app.folder().join("parlor/current/quest.parlor")).unwrap()
}

/// A fight that is won unaided, by a hero's blow or by End Turn, after a careless first round.
fn won_with_a_regret(is_won_by_blow: bool) -> Record<Quest> {
    let play = |seed| {
        let mut record = Record::<Quest>::new(
            seed,
            Setup {
                level: Level::Easy,
                ..QuestControls::daily_setup(3)
            },
        )
        .unwrap();
        while !record.game().is_over() {
            let quest = record.game();
            let is_careless = *quest.phase() == Phase::Party && quest.fight().round() == 1;
            let mv = coach::advice(quest).filter(|_| !is_careless);
            record.play(mv.unwrap_or(Move::END_TURN)).unwrap();
        }
        record
    };
    let is_wanted = |record: &Record<Quest>| {
        record.game().is_won() && record.moves().last().unwrap().deed().is_some() == is_won_by_blow
    };
    (1..).map(play).find(is_wanted).unwrap()
}

#[test]
fn hints_moves_and_undo_in_a_trial_act_on_the_trial_alone() {
    for is_won_by_blow in [true, false] {
        let won = won_with_a_regret(is_won_by_blow);
        window_test(move |app| {
            let controller = app.open::<QuestControls>();
            controller.replace(Some(won.clone()));
            assert!(!app.is_enabled("game.undo", None), "a win is final");
            app.click("Learn From Your Mistakes");
            let trial = app.trials::<QuestControls>();
            let start = trial.game();
            assert!(
                app.enabled(&["game.undo", "game.new", "game.learn"])
                    .is_empty()
            );
            app.activate("game.hint");
            perform(app, awaited_hint(app, &trial).deed().unwrap());
            assert_ne!(trial.game(), start);
            app.activate("game.undo");
            assert_eq!(trial.game(), start);
            app.assert_shows("Mistake 1 of 1. Your turn cost");
            end_turn(app);
            app.assert_shows("No better than before");
            app.activate("game.retry");
            assert_eq!((trial.game(), trial.model.panel()), (start, Panel::Turn));
            end_turn(app);
            assert_eq!(saved(app), won.to_bytes());
            app.click("Done");
            assert_eq!(controller.record().unwrap().to_bytes(), won.to_bytes());
            assert_eq!(controller.model.panel(), Panel::Ending);
        });
    }
}

#[test]
fn a_hint_marks_the_quest_only_once_the_guided_fight_is_over() {
    window_test(|app| {
        let controller = app.open::<QuestControls>();
        app.click("Begin the Quest");
        app.activate("game.hint");
        assert!(controller.record().unwrap().marks().is_unaided());
        app.click("Skip");
        app.activate("game.hint");
        assert!(controller.record().unwrap().marks().hinted);
    });
}

#[test]
fn no_cost_is_forecast_beside_the_victory() {
    let mut record = won_with_a_regret(true);
    let blow = record.truncate(record.move_count() - 1).remove(0);
    window_test(move |app| {
        let controller = app.open::<QuestControls>();
        controller.replace(Some(record));
        app.assert_shows("End Turn now costs");
        app.set_speed("relaxed");
        controller.play(blow);
        app.wait_until("the forecast is gone", || !app.shows("End Turn now costs"));
        assert!(controller.page_state.busy(), "the banner is still on show");
    });
}
