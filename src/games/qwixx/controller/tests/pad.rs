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
        app.assert_shows("Red 6 was skipped");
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
