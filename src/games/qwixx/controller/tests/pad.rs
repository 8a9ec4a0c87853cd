use super::*;

const FIVE: &str =
    r#"{"players":[{"name":"A"},{"name":"B"},{"name":"C"},{"name":"D"},{"name":"E"}]}"#;

#[test]
fn one_click_crosses_or_erases_and_five_sheets_fit_a_screen() {
    window_test(|app| {
        let pad = app.open::<PadControls>();
        assert_eq!(pad.model.sheets().len(), 2, "a first pad needs no setup");
        pad.replace(Some(record(FIVE, &[])));
        app.resize(1100, 700);
        assert_eq!(boxes_on_show(app), 5 * 44);
        let score = || pad.model.sheets()[4].score();
        cross_box(app, 4, Row::Red, 5);
        cross_box(app, 4, Row::Red, 7);
        assert_eq!(score(), "3");
        cross_box(app, 4, Row::Red, 6);
        app.assert_shows("Red 6 Was Skipped");
        app.click("Cancel");
        cross_box(app, 4, Row::Red, 5);
        app.assert_shows("E erases Red 5");
        app.activate_with("game.penalty", (4_u32, 3_u8));
        assert_eq!(score(), "−4");
        app.activate_with("game.penalty", (4_u32, 0_u8));
        assert_eq!(score(), "1");
        app.assert_all_named();
        app.resize(360, 600);
        assert_eq!(boxes_on_show(app), 44);
        app.resize(1100, 700);
    });
}

#[test]
fn a_finished_pad_can_be_reopened_and_leads_to_a_rematch() {
    window_test(|app| {
        let pad = app.open::<PadControls>();
        for place in 0..4_u8 {
            assert!(!app.is_enabled("game.finish", None));
            app.activate_with("game.penalty", (0_u32, place));
        }
        app.click("Finish Game");
        app.assert_shows("Player 2 wins with a score of 0");
        app.activate("game.undo");
        app.click("Finish Game");
        app.click("Rematch");
        app.assert_shows("Player 2 starts");
        assert_eq!(pad.model.sheets()[1].tag(), "1 win");

        app.activate("game.start");
        app.assert_all_named();
        app.fill("Player 1", "Ada");
        app.click("Start");
        assert_eq!(
            (pad.model.sheets()[0].name(), pad.model.sheets()[1].tag()),
            ("Ada".into(), String::new())
        );
    });
}

#[test]
fn a_phone_shows_the_sheet_of_the_winner_and_then_of_the_one_who_starts() {
    window_test(|app| {
        let pad = app.open::<PadControls>();
        app.resize(370, 610);
        pad.replace(Some(record(FIVE, &[])));
        let on_show = || app.widgets::<adw::ToggleGroup>()[0].active();
        cross_box(app, 3, Row::Red, 2);
        (0..4_u8).for_each(|place| app.activate_with("game.penalty", (0_u32, place)));
        app.click("Finish Game");
        assert_eq!(on_show(), 3);
        app.click("Rematch");
        assert_eq!(on_show(), 1);
    });
}

#[test]
fn slips_are_put_right_without_the_menu_on_a_phone_held_either_way() {
    window_test(|app| {
        let pad = app.open::<PadControls>();
        for (width, height) in [(370, 610), (730, 370)] {
            app.resize(width, height);
            pad.replace(Some(record(FIVE, &[])));
            let score = |seat: usize| pad.model.sheets()[seat].score();
            [2, 3, 4, 5, 7, 12]
                .into_iter()
                .for_each(|number| cross_box(app, 0, Row::Red, number));
            app.assert_shows("A locks Red. Remove the red die.");
            cross_box(app, 1, Row::Red, 8);
            cross_box(app, 1, Row::Red, 9);
            app.assert_shows("Red Is Locked");
            app.click("Cross Anyway");
            assert_eq!(score(1), "3");
            app.click("Undo");
            assert_eq!(score(1), "1");
            [3, 3, 12]
                .into_iter()
                .for_each(|number| cross_box(app, 0, Row::Red, number));
            assert_eq!(
                (score(0), app.window().visible_dialog()),
                ("28".into(), None)
            );
            assert_eq!(boxes_on_show(app), 44);
        }
    });
}

#[test]
fn the_screen_is_kept_awake_only_while_an_unfinished_pad_is_on_show() {
    window_test(|app| {
        let pad = app.open::<PadControls>();
        let is_awake = || pad.controls.wakefulness.is_asked_for();
        assert!(is_awake());
        app.activate("app.home");
        assert!(!is_awake());
        app.open::<PadControls>();
        (0..4_u8).for_each(|place| app.activate_with("game.penalty", (0_u32, place)));
        assert!(is_awake());
        app.click("Finish Game");
        assert!(!is_awake());
    });
}
