//! Turns without wasted clicks, and undo with own dice.

use super::*;

#[test]
fn a_dotted_box_passes_white_as_one_step_and_roll_ends_a_turn_with_a_cross() {
    window_test(|app| {
        let controller = open(app, SOLO, &[WHITE_THREE]);
        cross_box(app, 0, Row::Red, 4);
        assert_eq!(
            (move_count(&controller), app.enabled(FLOW)),
            (3, vec!["game.roll"])
        );
        app.activate("game.undo");
        assert_eq!(move_count(&controller), 1);
        app.activate_with("game.penalty", (0_u32, 2_u8));
        assert_eq!(controller.model.sheets()[0].score(), "−5");
        app.activate("game.undo");

        cross_box(app, 0, Row::Red, 3);
        app.activate_with("game.penalty", (0_u32, 0_u8));
        app.assert_shows("it costs no penalty");
        app.activate("game.roll");
        assert_eq!(
            (
                move_count(&controller),
                controller.model.sheets()[0].score()
            ),
            (4, "1".into())
        );
    });
}

#[test]
fn a_step_with_no_cross_passes_by_itself_unless_that_costs_a_penalty() {
    window_test(|app| {
        let late = [
            r#"{"do":"roll","dice":[5,6,6,6,1,1]}"#,
            r#"{"do":"white","player":0,"row":"red"}"#,
            r#"{"do":"color","row":"yellow","number":11}"#,
            r#"{"do":"roll","dice":[1,2,1,1,1,1]}"#,
            r#"{"do":"white","player":0,"row":"green"}"#,
            r#"{"do":"color","row":"blue","number":3}"#,
            WHITE_THREE,
        ];
        let controller = open(app, SOLO, &late);
        assert_eq!(move_count(&controller), 8);
        assert_eq!(app.enabled(FLOW), ["game.pass-color", "game.hint"]);
        open(
            app,
            SOLO,
            &[
                late[0],
                late[1],
                late[2],
                late[3],
                late[4],
                r#"{"do":"color"}"#,
                r#"{"do":"roll","dice":[2,2,1,1,1,6]}"#,
            ],
        );
        cross_box(app, 0, Row::Blue, 4);
        assert_eq!(app.enabled(FLOW), ["game.roll"]);

        open(app, &SOLO.replace("official", "practice"), &late);
        assert_eq!(app.enabled(FLOW), ["game.pass-white", "game.hint"]);
    });
}

#[test]
fn practice_keeps_the_strict_order() {
    window_test(|app| {
        let controller = open(app, &SOLO.replace("official", "practice"), &[WHITE_THREE]);
        cross_box(app, 0, Row::Red, 4);
        app.assert_shows("The white dice come first");
        app.activate_with("game.penalty", (0_u32, 0_u8));
        assert_eq!(move_count(&controller), 1);
        cross_box(app, 0, Row::Red, 3);
        assert_eq!(app.enabled(FLOW), ["game.pass-color", "game.hint"]);
    });
}

#[test]
fn a_dotted_box_waits_for_the_other_people_and_lapses_with_an_undo() {
    window_test(|app| {
        let controller = open(app, PAIR, &[WHITE_THREE]);
        cross_box(app, 0, Row::Red, 4);
        app.assert_shows("Red 4 follows once everyone has decided");
        assert_eq!(controller.model.chooser(), "<b>Ben");
        app.activate("game.pass-white");
        assert_eq!(shown_mark(&controller, 0, Row::Red, 4), Mark::Crossed);

        open(app, PAIR, &[WHITE_THREE]);
        cross_box(app, 0, Row::Red, 4);
        app.activate("game.undo");
        app.activate("game.pass-white");
        app.activate("game.pass-white");
        assert_eq!(
            shown_mark(&controller, 0, Row::Red, 4),
            Mark::Offered(Step::Color)
        );
    });
}

#[test]
fn the_keypad_crosses_in_each_row() {
    window_test(|app| {
        for (key, row) in ["KP_1", "KP_2", "KP_3", "KP_4"].into_iter().zip(Row::ALL) {
            let controller = open(app, SOLO, &[WHITE_THREE]);
            app.keys(key);
            assert_eq!(shown_mark(&controller, 0, row, 3), Mark::Crossed, "{key}");
        }
    });
}

#[test]
fn a_mistyped_roll_is_undone_with_what_the_computer_made_of_it() {
    window_test(|app| {
        let controller = open(app, DUEL, &[]);
        app.activate("game.own-dice");
        app.activate("game.roll");
        app.keys("1 1 3 4 5 6 Return");
        assert_eq!(move_count(&controller), 2);
        app.activate("game.undo");
        assert_eq!(
            (move_count(&controller), app.enabled(FLOW)),
            (0, vec!["game.roll"])
        );
    });
}

#[test]
fn roll_stands_out_only_when_no_cross_is_on_offer_and_the_log_skips_solo_passes() {
    window_test(|app| {
        let is_roll_lit = || {
            app.widgets::<gtk::Button>().iter().any(|button| {
                button.action_name().as_deref() == Some("game.roll")
                    && button.has_css_class("suggested-action")
            })
        };
        let controller = open(app, SOLO, &[WHITE_THREE]);
        cross_box(app, 0, Row::Red, 3);
        assert!(app.is_enabled("game.roll", None) && !is_roll_lit());
        app.activate("game.pass-color");
        assert!(is_roll_lit());
        assert_eq!(controller.model.log_lines().n_items(), 2);
    });
}

#[test]
fn the_sheet_that_has_to_decide_is_marked_whoever_rolled() {
    window_test(|app| {
        let computer_first = DUEL.replace(r#""players""#, r#""first":1,"players""#);
        let controller = open(app, &computer_first, &[WHITE_THREE]);
        let sheets = controller.model.sheets();
        let marks: Vec<_> = sheets
            .iter()
            .map(|sheet| (sheet.awaited(), sheet.rolling()))
            .collect();
        assert_eq!(marks, [(true, false), (false, true)]);
    });
}

#[test]
fn a_hint_does_not_list_a_pass_beside_the_dotted_box_that_it_leads_to() {
    window_test(|app| {
        let mixed = SOLO.replace(r#""players""#, r#""sheet":"mixed-colors","players""#);
        let controller = open(app, &mixed, &[r#"{"do":"roll","dice":[1,2,1,1,1,1]}"#]);
        app.activate("game.hint");
        app.wait_until("the hint shows", || controller.model.panel() == Panel::Hint);
        let hint = controller.model.hint().clone();
        assert!(hint.len() > 2 && hint.iter().all(|rated| rated.choice.square.is_some()));
    });
}

#[test]
fn a_finished_game_stays_finished_unless_its_dice_were_real() {
    for (own, can_undo) in [("", false), (r#","own":true"#, true)] {
        let roll = format!(r#"{{"do":"roll","dice":[1,1,1,1,1,1]{own}}}"#);
        let turn = [&*roll, r#"{"do":"white","player":0}"#, r#"{"do":"color"}"#];
        let lost = record::<crate::games::qwixx::rules::Qwixx>(SOLO, &turn.repeat(4));
        assert_eq!(crate::engine::Session::new(lost).can_undo(), can_undo);
    }
}

#[test]
fn a_double_click_on_pass_white_takes_no_penalty() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        controller.replace(Some(record(
            SOLO,
            &[r#"{"do":"roll","dice":[1,2,3,4,5,6]}"#],
        )));
        app.wait_for_layout();
        app.click_on(&app.button("Pass White"), 2);
        app.settle();
        assert_eq!(controller.record().unwrap().moves().len(), 2);
    });
}

#[test]
fn own_dice_are_entered_on_the_number_row_of_azerty() {
    window_test(|app| {
        let use_layout = |layout| {
            let set = std::process::Command::new("setxkbmap").arg(layout).status();
            assert!(set.unwrap().success());
        };
        let controller = app.open::<QwixxControls>();
        app.activate("game.own-dice");
        app.activate("game.roll");
        app.wait_for_layout();
        use_layout("fr");
        app.keys("ampersand eacute quotedbl apostrophe parenleft minus");
        use_layout("us");
        app.click("Done");
        let dice = controller.game().unwrap().board().dice().unwrap();
        assert_eq!(dice.faces(), [1, 2, 3, 4, 5, 6].map(Some));
    });
}
