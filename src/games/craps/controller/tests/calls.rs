use super::casino::{bets, roll, seated};
use super::*;

const FIFTEEN: &str = r#"{"minimum":15}"#;
const POINT_OF_FOUR: &str = r#"{"do":"roll","dice":[2,2]}"#;

fn on_the_felt(app: &TestApp, key: &str) -> Option<gtk::Button> {
    let is_it = |button: &gtk::Button| button.action_target_value() == Some(key.to_variant());
    app.widgets().into_iter().find(is_it)
}

#[test]
fn inside_is_one_bet_that_is_pressed_called_and_undone_as_one() {
    window_test(|app| {
        let controller = seated(app, FIFTEEN, &[POINT_OF_FOUR]);
        app.activate("game.stop-coaching");
        let calls = app.widgets::<gtk::MenuButton>().into_iter();
        let calls = calls
            .filter(|menu| menu.direction() == gtk::ArrowType::Up)
            .last()
            .unwrap();
        calls.popup();
        app.wait_until("the menu shows", || app.shows("96 Across"));
        calls.popdown();
        app.activate("game.inside");
        app.activate("game.press");
        app.assert_shows("Inside, 88 chips");
        assert_eq!(
            bets(&controller),
            "[(place-5, 20), (place-6, 24), (place-8, 24), (place-9, 20)]"
        );
        app.activate("game.undo");
        assert_eq!(controller.model.bet(), "66");
        app.activate("game.outside");
        assert_eq!(
            app.hear("shift+o"),
            "Now off: Place 4, Place 5, Place 6, Place 8, Place 9, Place 10."
        );
        roll(app, &controller, [3, 3]);
        assert_eq!(controller.model.bank(), "874");
        app.activate("game.all-working");
        assert!(app.enabled(&["game.all-working"]).is_empty());
        app.activate("game.take-down-selected");
        assert_eq!(bets(&controller), "[(place-6, 18), (place-8, 18)]");
        app.activate_with("game.choose-chip", 500_u64);
        app.activate("game.across");
        app.assert_shows("The bank has only 964 chips");
    });
}

#[test]
fn a_click_on_a_bet_that_is_up_selects_it_and_the_next_adds_a_chip() {
    window_test(|app| {
        let controller = seated(app, FIFTEEN, &[POINT_OF_FOUR]);
        app.activate("game.stop-coaching");
        app.wait_for_layout();
        let six = on_the_felt(app, "place-6").unwrap();
        app.click_on(&six, 1);
        roll(app, &controller, [1, 1]);
        app.click_on(&six, 1);
        app.wait_until("it is selected", || app.shows("Place 6 is selected"));
        app.click("Call Off");
        app.assert_shows("Place 6, 18 chips, off");
        app.click_on(&six, 1);
        app.wait_until("a chip is added", || controller.model.bet() == "23");
    });
}

#[test]
fn once_hint_has_selected_another_spot_a_click_only_selects_again() {
    window_test(|app| {
        let controller = seated(app, FIFTEEN, &[POINT_OF_FOUR]);
        app.activate("game.stop-coaching");
        app.activate_with("game.choose-spot", "place-6");
        app.activate("game.hint");
        app.activate_with("game.choose-spot", "place-6");
        app.assert_shows("Place 6 is selected");
        assert_eq!(bets(&controller), "[(place-6, 18)]");
    });
}

#[test]
fn a_winning_line_bet_stays_up_unless_the_player_says_otherwise() {
    window_test(|app| {
        let controller = seated(app, "{}", &[r#"{"do":"bet","on":"pass","amount":10}"#]);
        roll(app, &controller, [3, 4]);
        assert_eq!(
            (bets(&controller), controller.model.bank()),
            ("[(pass, 10)]".into(), "1000".into())
        );
        app.activate("game.undo");
        controller.reconsider();
        assert_eq!(bets(&controller), "[]");
        app.activate("game.redo");
        app.activate("game.keep-line");
        roll(app, &controller, [3, 4]);
        assert_eq!(
            (bets(&controller), controller.model.bank()),
            ("[]".into(), "1020".into())
        );
    });
}

#[test]
fn the_learners_table_has_hop_and_the_long_shots_only_on_request() {
    window_test(|app| {
        let has_them = || ["fire", "hop-34"].map(|key| on_the_felt(app, key).is_some());
        seated(app, "{}", &[]);
        app.wait_for_layout();
        assert_eq!(has_them(), [false; 2]);
        app.keys("m");
        assert_eq!(has_them(), [true; 2]);
        app.activate("game.extra-bets");
        assert_eq!(has_them(), [false; 2]);
        seated(app, FIFTEEN, &[]);
        assert_eq!(has_them(), [true; 2]);
        seated(app, "{}", &[r#"{"do":"bet","on":"all","amount":1}"#]);
        assert_eq!(has_them(), [true; 2]);
    });
}

#[test]
fn a_system_that_is_followed_says_what_it_does_and_why() {
    window_test(|app| {
        let controller = seated(app, r#"{"minimum":10}"#, &[]);
        let follow = |key: &str, unit| {
            app.activate_with("game.follow-system", key);
            app.fill("Chips in a Unit", unit);
            app.click("Follow");
        };
        follow("inside-regress", "5");
        for (dice, said) in [
            ([2, 2], "There is a point: 110 on Inside."),
            ([1, 1], "No change before this roll."),
            ([3, 3], "First hit: 110 on Inside again."),
            ([4, 5], "Second hit: down to 44 on Inside."),
            ([2, 2], "New round: nothing on Inside."),
        ] {
            roll(app, &controller, dice);
            assert_eq!(controller.model.coaching(), said);
        }
        follow("d-alembert", "10");
        assert_eq!(controller.model.coaching(), "To begin: 10 on Pass.");
        roll(app, &controller, [1, 1]);
        assert_eq!(
            controller.model.coaching(),
            "After a loss: up to 20 on Pass."
        );
        follow("pass-odds", "300");
        roll(app, &controller, [5, 6]);
        roll(app, &controller, [3, 3]);
        assert_eq!(
            controller.model.coaching(),
            "Too few chips: nothing on Pass Odds."
        );
    });
}

#[test]
fn a_system_says_that_it_takes_down_the_players_own_bets() {
    window_test(|app| {
        let controller = seated(app, FIFTEEN, &[POINT_OF_FOUR]);
        app.activate("game.inside");
        app.activate_with("game.follow-system", "pass-odds");
        app.click("Follow");
        assert_eq!(
            controller.model.coaching(),
            "Not part of the system: nothing on Place 5, Place 6, Place 8 and Place 9."
        );
        app.activate_with("game.choose-spot", "place-6");
        roll(app, &controller, [4, 5]);
        assert_eq!(
            controller.model.coaching(),
            "Not part of the system: nothing on Place 6."
        );
        assert!(!app.shows("Place 6 stays up"));
        assert_eq!(bets(&controller), "[]");
    });
}

#[test]
fn a_system_names_the_numbers_that_are_up_where_they_are_not_the_whole_group() {
    window_test(|app| {
        let rules = r#"{"bet":"inside","amount":[1,0],"climb":{"on":"win","of":["inside"],"reset":"seven-out"}},
            {"bet":"place-6-8","amount":1}"#;
        super::lab::keep_system(app, "mine.json", rules);
        let controller = seated(app, FIFTEEN, &[POINT_OF_FOUR]);
        app.activate_with("game.follow-system", "mine.json");
        app.click("Follow");
        roll(app, &controller, [3, 3]);
        assert_eq!(
            controller.model.coaching(),
            "First hit: down to 36 on Place 6 and Place 8, nothing on Place 5 and Place 9."
        );
        roll(app, &controller, [3, 4]);
        assert_eq!(
            controller.model.coaching(),
            "After a seven-out: 66 on Inside."
        );
    });
}
