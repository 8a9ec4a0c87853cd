//! Reviews, trials and the guide. The mixed sheets need no solver.

use std::fs;

use super::*;
use crate::engine::{Game, Loaded};
use crate::games::qwixx::coach::pupils::Pupil;
use crate::games::qwixx::coach::{Habit, thumb};
use crate::games::qwixx::rules::{Move, Setup};

const MIXED: &str = r#"{"rules":"official","sheet":"mixed-numbers","players":[{"name":"Ada"}]}"#;

fn files(app: &TestApp) -> Vec<Vec<u8>> {
    let folders = ["current", "history"].map(|name| app.folder().join("parlor").join(name));
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    files.flat_map(|file| fs::read(file.path())).collect()
}

/// Follows Hint until the turn is judged.
fn follow_hints(app: &TestApp, trial: &Controller) {
    while trial.page_state.verdict().is_none() {
        app.activate("game.hint");
        app.wait_until("the hint shows", || !trial.model.hint().is_empty());
        let choice = trial.model.hint()[0].choice;
        match choice.square {
            Some(square) => cross_box(app, choice.player as u32, square.row(), square.number()),
            None => app.activate(app.enabled(&["game.pass-white", "game.pass-color"])[0]),
        }
    }
}

#[test]
fn mistakes_are_tried_by_ear_on_a_phone_without_their_answers_and_nothing_is_saved() {
    window_test(|app| {
        app.resize(370, 610);
        let controller = app.open::<QwixxControls>();
        controller.replace(Some(idle_game(MIXED)));
        app.wait_for_layout();
        let before = files(app);
        assert_eq!(app.focused(), "Learn From Your Mistakes");
        app.keys("space");
        let trial = app.trials::<QwixxControls>();
        let heard = app.hear("f");
        assert!(
            heard.contains("Mistake 1 of ") && heard.contains("you chose Pass with a Penalty"),
            "{heard}"
        );
        assert!(!app.shows("Best") && trial.model.hint().is_empty());
        assert!(
            app.enabled(&["game.roll", "game.start", "game.names", "game.undo"])
                .is_empty()
        );
        assert!(
            app.focused().starts_with("Mistake 1 of "),
            "no box is framed"
        );
        app.hear("w");
        let heard = app.hear("c");
        assert!(
            heard.starts_with("No better than before. That gives up "),
            "{heard}"
        );
        assert_eq!(app.focused(), "Next Mistake");
        app.assert_all_named();
        app.keys("ctrl+r");
        follow_hints(app, &trial);
        app.assert_shows("You found it");
        assert!(app.hear("space").starts_with("Mistake 2 of "));
        while app.shell.game_on_trial().is_some() {
            app.keys("ctrl+Page_Down");
        }
        app.assert_shows("You put 0 of");
        assert_eq!(
            (app.shell.visible_game(), files(app)),
            (Some("qwixx"), before)
        );
    });
}

#[test]
fn against_others_each_person_tries_only_their_own_turn() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        for setup in [DUEL, PAIR] {
            controller.replace(Some(idle_game(setup)));
            app.activate("game.review");
            app.wait_until("the review shows", || app.shows("in chance to win. Best: "));
            app.assert_all_named();
            app.widgets::<adw::ButtonRow>()[0].emit_by_name::<()>("activated", &[]);
            let trial = app.trials::<QwixxControls>();
            while app.shell.game_on_trial().is_some() {
                assert!(trial.is(|game| game.board().deciders().eq([0])));
                follow_hints(app, &trial);
                app.assert_shows("You found it");
                app.activate("game.next-mistake");
            }
        }
    });
}

#[test]
fn a_past_game_marks_its_mistakes_and_trying_them_leaves_the_game_under_way_alone() {
    window_test(|app| {
        let controller = open(app, SOLO, &[WHITE_THREE]);
        let record = Box::new(idle_game(MIXED));
        app.shell.show_past_game(Loaded { record, flaw: None });
        app.wait_until("the course shows", || app.shows("Expected final score"));
        let step = || app.widgets::<gtk::Scale>()[0].value();
        assert!(app.hear("m").starts_with("Mistake. Turn "));
        let second = step();
        app.keys("shift+m");
        assert!(step() < second);
        assert_eq!(app.hear("shift+m"), "There is no further mistake.");
        app.click("Review Game");
        app.wait_until("the review shows", || {
            app.shows("these figures are estimates")
        });
        app.close_dialog();
        app.activate("review.learn");
        app.trials::<QwixxControls>();
        app.keys("alt+Left");
        assert_eq!(app.window().pages().visible_page_tag().unwrap(), "playback");
        assert_eq!(move_count(&controller), 1);
    });
}

#[test]
fn a_hint_names_the_whole_turn_and_its_reason() {
    window_test(|app| {
        // Blue 5 is a first box, and the white 3 lies far along every row.
        open(app, MIXED, &[r#"{"do":"roll","dice":[1,2,1,1,3,4]}"#]);
        app.activate("game.hint");
        app.wait_until("the hint shows", || {
            app.shows("Best: Pass White, then Blue 5. ")
        });
        app.assert_shows("of 36 rolls");
    });
}

#[test]
fn the_guide_can_be_followed_by_keyboard_to_the_end_and_then_turns_itself_off() {
    window_test(|app| {
        let settings = &app.shell.context.settings;
        settings.reset("qwixx-guide");
        let controller = open(app, SOLO, &[]);
        app.assert_shows("You score by crossing off numbers");
        assert!(app.hear("space").contains("A turn has two steps"));
        let mut has_shown_costs = false;
        while let Some(board) = controller
            .game()
            .filter(|game| !game.is_over())
            .map(|game| *game.board())
        {
            let face = controller.model.sheets()[0].face().unwrap();
            has_shown_costs |= Layout::Classic
                .all_squares()
                .any(|square| face.at(square).cost.is_some());
            let is_penalty = board.is_penalty_looming() && thumb::choose(&board).square.is_none();
            match is_penalty {
                true => app.activate("game.pass-color"),
                false => RootExt::focus(app.window())
                    .and_downcast::<gtk::Button>()
                    .unwrap()
                    .emit_clicked(),
            }
            app.settle();
        }
        let by_rule = Pupil::RuleOfThumb.play(controller.game().unwrap().setup(), 7);
        assert_eq!(controller.record().unwrap().moves(), by_rule.moves());
        assert!(has_shown_costs && !settings.boolean("qwixx-guide"));
        assert!(controller.record().unwrap().marks().is_unaided());
    });
}

#[test]
fn statistics_names_a_habit_from_games_that_it_goes_over_once_and_offers_its_positions() {
    window_test(|app| {
        let (controller, setup) = (
            app.open::<QwixxControls>(),
            serde_json::from_str::<Setup>(MIXED).unwrap(),
        );
        for seed in 0..4 {
            controller.replace(Some(
                Pupil::Habitual(Some(Habit::CourtingPenalties), 0.0).play(&setup, seed),
            ));
        }
        controller.replace(Record::with_moves(9, setup, [Move::ROLL]).ok());
        drop(controller);
        app.activate("app.statistics");
        app.wait_until("the habit is named", || {
            app.shows("Costliest habit: Taking penalties too lightly")
        });
        app.assert_all_named();
        app.click("Try These Positions Again");
        app.trials::<QwixxControls>();
        app.assert_shows("you chose Pass with a Penalty");
        app.activate("game.leave-trial");
        assert_eq!(
            app.window().pages().visible_page_tag().unwrap(),
            "statistics"
        );

        let cache = app.folder().join("cache/mistakes.json");
        let planted = fs::read_to_string(&cache)
            .unwrap()
            .replace("courting-penalties", "missing-locks");
        fs::write(&cache, planted).unwrap();
        app.restart();
        app.activate("app.statistics");
        app.wait_until("the cache is used", || {
            app.shows("Costliest habit: Leaving rows unlocked")
        });
    });
}
