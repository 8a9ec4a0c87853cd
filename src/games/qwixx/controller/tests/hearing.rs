//! What a screen reader is told.

use super::*;

#[test]
fn a_solo_turn_tells_the_cross_the_score_and_what_is_left_to_choose() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        controller.replace(Some(record(
            SOLO,
            &[r#"{"do":"roll","dice":[1,1,2,2,2,2]}"#],
        )));
        assert_eq!(app.hear("n"), "", "the focused box speaks for itself");
        assert_eq!(app.hear("space"), "Crossed Yellow 2. 1 point. 4 boxes fit.");
        assert_eq!(app.hear("c"), "");
        let standing = app.hear("f");
        assert!(standing.contains("1 point. Red has no cross. Yellow has 1 cross, on 2."));
        assert!(app.hear("space").starts_with("White "));
    });
}

#[test]
fn an_ending_is_told_before_the_penalty_that_led_to_it() {
    window_test(|app| {
        let turn = [
            r#"{"do":"roll"}"#,
            r#"{"do":"white","player":0}"#,
            r#"{"do":"color"}"#,
        ];
        let controller = app.open::<QwixxControls>();
        controller.replace(Some(record(SOLO, &turn.repeat(4)[..11])));
        assert_eq!(
            app.hear("c"),
            "Final score: −20. A fourth penalty ended the game. You take a penalty."
        );
    });
}
