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
fn an_ending_tells_its_cause_once() {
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
            "Final score: −20. A fourth penalty ended the game."
        );
        assert!(app.hear("f").starts_with("Final score: −20."));
    });
}

#[test]
fn the_pad_tells_of_penalties_and_of_every_score_after_an_undo() {
    window_test(|app| {
        app.open::<PadControls>();
        app.wait_for_layout();
        assert_eq!(app.hear("space"), "Player 1: 1 point.");
        app.hear("p");
        assert_eq!(app.hear("space"), "Player 1: −4 points, 1 penalty.");
        assert_eq!(
            app.hear("ctrl+z"),
            "Undone. Player 1: 1 point. Player 2: 0 points."
        );
        assert!(
            app.hear("f")
                .contains("Sheet of Player 1. Red has 1 cross, on 2.")
        );
    });
}
