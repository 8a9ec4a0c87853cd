use super::*;
use crate::testing::app::{TestApp, window_test};
use crate::testing::record;

const FLOW: &[&str] = &[
    "game.place-bet",
    "game.cancel-bet",
    "game.deal",
    "game.same-bets",
    "game.remove-player",
    "game.next-player",
];

fn seat(controller: &Controller, place: u32) -> Seat {
    controller.model.seats().item(place).and_downcast().unwrap()
}

fn type_bet(app: &TestApp, text: &str) {
    app.widgets::<gtk::Entry>()[0].set_text(text);
}

fn two_with_bets(app: &TestApp) -> Rc<Controller> {
    let controller = app.open::<FortyTwoControls>();
    let moves = [
        r#"{"do":"add-player","name":"<b>Ann","points":50}"#,
        r#"{"do":"add-player","name":"Bo","points":50}"#,
        r#"{"do":"bet","name":"<b>Ann","amount":5}"#,
        r#"{"do":"bet","name":"Bo","amount":7}"#,
        r#"{"do":"deal","name":"<b>Ann","cards":["AC","AD","KC","QC"]}"#,
    ];
    controller.replace(Some(record("{}", &moves)));
    controller
}

#[test]
fn a_round_enables_only_what_can_be_done() {
    window_test(|app| {
        let controller = app.open::<FortyTwoControls>();
        assert_eq!(
            (seat(&controller, 0).name(), seat(&controller, 0).points()),
            ("Player 1".into(), "1000".into())
        );
        assert_eq!(app.enabled(FLOW), ["game.place-bet", "game.remove-player"]);
        app.activate("game.place-bet");
        assert_eq!(
            app.enabled(FLOW),
            [
                "game.place-bet",
                "game.cancel-bet",
                "game.deal",
                "game.remove-player"
            ]
        );
        app.activate("game.add-player");
        app.click("Add");
        assert_eq!(controller.model.holder_name(), "Player 2");
        app.activate("game.next-player");
        app.activate("game.deal");
        assert_eq!(app.enabled(FLOW), ["game.next-player"]);
        app.assert_shows("Against the house");
        app.assert_all_named();

        app.activate("game.next-player");
        app.activate("game.remove-player");
        assert_eq!(
            controller.model.holder(),
            Holder::House,
            "the house deals by itself"
        );
        assert_eq!(app.enabled(FLOW), ["game.same-bets", "game.next-player"]);
        assert!(!seat(&controller, 0).latest().is_empty());
        app.activate("game.same-bets");
        assert_eq!(
            (controller.model.holder_name(), seat(&controller, 0).bet()),
            ("Player 1".into(), "100".into())
        );
        app.activate("game.deal-everyone");
        assert_eq!(controller.model.rounds().n_items(), 2);
    });
}

#[test]
fn bad_input_is_refused_with_the_reason() {
    window_test(|app| {
        app.open::<FortyTwoControls>();
        for (text, reason) in [
            ("", "Enter a number"),
            ("0", "at least 1"),
            ("-1", "negative"),
            ("1.5", "whole"),
            ("x", "not a number"),
            ("1001", "has only 1000 points"),
        ] {
            type_bet(app, text);
            app.activate("game.place-bet");
            app.assert_shows(reason);
        }
        app.activate("game.add-player");
        for (name, points, reason) in [
            (" ", "5", "cannot be empty"),
            ("PLAYER 1", "5", "already at the table"),
            ("Bo", "0", "at least 1"),
        ] {
            app.fill("Name", name);
            app.fill("Points", points);
            app.click("Add");
            app.assert_shows(reason);
        }
    });
}

#[test]
fn a_deal_goes_on_unseen_and_the_summary_waits_for_the_last_card() {
    window_test(|app| {
        let controller = two_with_bets(app);
        app.assert_shows("<b>Ann");
        app.activate("game.next-player");
        app.set_speed("fast");
        app.activate_slowly("game.deal", None);
        assert_eq!(controller.model.hand().cards().len(), 1);
        assert!(app.enabled(&["game.deal", "game.deal-everyone"]).is_empty());
        app.widgets::<gtk::DropDown>()[0].set_selected(0);
        assert_eq!(
            (
                controller.model.result(),
                controller.model.hand().cards().len()
            ),
            ("42".into(), 4)
        );

        app.wait_until("the house is selected", || {
            controller.model.holder() == Holder::House
        });
        app.wait_until("the round is settled", || {
            assert!(
                seat(&controller, 1).latest().is_empty() || controller.model.hand().is_complete()
            );
            !controller.page_state.busy()
        });
        assert_eq!(app.widgets::<gtk::DropDown>()[0].selected(), 2);
        app.activate_with("game.select", 1_u32);
        assert!(
            controller.model.hand().is_complete(),
            "last hands stay viewable"
        );
    });
}

#[test]
fn the_summary_takes_a_quarter_to_a_third_of_the_page() {
    window_test(|app| {
        let controller = two_with_bets(app);
        for (width, height) in [(1200, 800), (370, 610)] {
            app.resize(width, height);
            let area = |widget: &gtk::Widget| f64::from(widget.width() * widget.height());
            let summary = app
                .widgets::<gtk::Widget>()
                .into_iter()
                .find(|widget| widget.has_css_class("side-panel"));
            let share = area(&summary.unwrap()) / area(controller.view().upcast_ref());
            assert!((0.25..0.334).contains(&share), "{share} at {width}");
        }
    });
}

#[test]
fn keys_alone_play_until_the_player_is_removed() {
    window_test(|app| {
        let controller = app.open::<FortyTwoControls>();
        controller.replace(Some(record(
            "{}",
            &[r#"{"do":"add-player","name":"Ann","points":150}"#],
        )));
        for _ in 0..200 {
            if controller.is(|game| !game.players().is_empty()) {
                app.keys("space");
            }
        }
        app.assert_shows("Ann has no points left and is removed");
        assert_eq!(app.focused(), "Add Player…");
        assert!(
            seat(&controller, 0).latest().starts_with("LOSS"),
            "the last hand is still there"
        );
    });
}
