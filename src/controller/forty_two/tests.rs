use super::*;
use crate::testing::desk::{Desk, window_test};
use crate::testing::record;

const FLOW: &[&str] = &[
    "game.place-bet",
    "game.cancel-bet",
    "game.deal",
    "game.same-bets",
    "game.remove-player",
    "game.next-player",
];

fn seat(table: &Table, place: u32) -> Seat {
    table.model.seats().item(place).and_downcast().unwrap()
}

fn type_bet(desk: &Desk, text: &str) {
    desk.widgets::<gtk::Entry>()[0].set_text(text);
}

fn two_with_bets(desk: &Desk) -> Rc<Table> {
    let table = desk.open::<FortyTwoControls>();
    let moves = [
        r#"{"do":"add-player","name":"<b>Ann","points":50}"#,
        r#"{"do":"add-player","name":"Bo","points":50}"#,
        r#"{"do":"bet","name":"<b>Ann","amount":5}"#,
        r#"{"do":"bet","name":"Bo","amount":7}"#,
        r#"{"do":"deal","name":"<b>Ann","cards":["AC","AD","KC","QC"]}"#,
    ];
    table.replace(Some(record("{}", &moves)));
    table
}

#[test]
fn a_round_enables_only_what_can_be_done() {
    window_test(|desk| {
        let table = desk.open::<FortyTwoControls>();
        assert_eq!(
            (seat(&table, 0).name(), seat(&table, 0).points()),
            ("Player 1".into(), "1000".into())
        );
        assert_eq!(desk.enabled(FLOW), ["game.place-bet", "game.remove-player"]);
        desk.activate("game.place-bet");
        assert_eq!(
            desk.enabled(FLOW),
            [
                "game.place-bet",
                "game.cancel-bet",
                "game.deal",
                "game.remove-player"
            ]
        );
        desk.activate("game.add-player");
        desk.click("Add");
        assert_eq!(table.model.holder_name(), "Player 2");
        desk.activate("game.next-player");
        desk.activate("game.deal");
        assert_eq!(desk.enabled(FLOW), ["game.next-player"]);
        desk.assert_shows("Against the house");
        desk.assert_all_named();

        desk.activate("game.next-player");
        desk.activate("game.remove-player");
        assert_eq!(
            table.model.holder(),
            Holder::House,
            "the house deals by itself"
        );
        assert_eq!(desk.enabled(FLOW), ["game.same-bets", "game.next-player"]);
        assert!(!seat(&table, 0).latest().is_empty());
        desk.activate("game.same-bets");
        assert_eq!(
            (table.model.holder_name(), seat(&table, 0).bet()),
            ("Player 1".into(), "100".into())
        );
        desk.activate("game.deal-everyone");
        assert_eq!(table.model.rounds().n_items(), 2);
    });
}

#[test]
fn bad_input_is_refused_with_the_reason() {
    window_test(|desk| {
        desk.open::<FortyTwoControls>();
        for (text, reason) in [
            ("", "Enter a number"),
            ("0", "at least 1"),
            ("-1", "negative"),
            ("1.5", "whole"),
            ("x", "not a number"),
            ("1001", "has only 1000 points"),
        ] {
            type_bet(desk, text);
            desk.activate("game.place-bet");
            desk.assert_shows(reason);
        }
        desk.activate("game.add-player");
        for (name, points, reason) in [
            (" ", "5", "cannot be empty"),
            ("PLAYER 1", "5", "already at the table"),
            ("Bo", "0", "at least 1"),
        ] {
            desk.fill("Name", name);
            desk.fill("Points", points);
            desk.click("Add");
            desk.assert_shows(reason);
        }
    });
}

#[test]
fn a_deal_goes_on_unseen_and_the_summary_waits_for_the_last_card() {
    window_test(|desk| {
        let table = two_with_bets(desk);
        desk.assert_shows("<b>Ann");
        desk.activate("game.next-player");
        desk.set_speed("fast");
        desk.activate_slowly("game.deal", None);
        assert_eq!(table.model.hand().cards().len(), 1);
        assert!(
            desk.enabled(&["game.deal", "game.deal-everyone"])
                .is_empty()
        );
        desk.widgets::<gtk::DropDown>()[0].set_selected(0);
        assert_eq!(
            (table.model.result(), table.model.hand().cards().len()),
            ("42".into(), 4)
        );

        desk.wait_until("the house is selected", || {
            table.model.holder() == Holder::House
        });
        desk.wait_until("the round is settled", || {
            assert!(seat(&table, 1).latest().is_empty() || table.model.hand().is_complete());
            !table.stage.busy()
        });
        assert_eq!(desk.widgets::<gtk::DropDown>()[0].selected(), 2);
        desk.activate_with("game.select", 1_u32);
        assert!(table.model.hand().is_complete(), "last hands stay viewable");
    });
}

#[test]
fn the_summary_takes_a_quarter_to_a_third_of_the_page() {
    window_test(|desk| {
        let table = two_with_bets(desk);
        for (width, height) in [(1200, 800), (370, 610)] {
            desk.resize(width, height);
            let area = |widget: &gtk::Widget| f64::from(widget.width() * widget.height());
            let summary = desk
                .widgets::<gtk::Widget>()
                .into_iter()
                .find(|widget| widget.has_css_class("side-panel"));
            let share = area(&summary.unwrap()) / area(table.view().upcast_ref());
            assert!((0.25..0.334).contains(&share), "{share} at {width}");
        }
    });
}

#[test]
fn keys_alone_play_until_the_player_is_removed() {
    window_test(|desk| {
        let table = desk.open::<FortyTwoControls>();
        table.replace(Some(record(
            "{}",
            &[r#"{"do":"add-player","name":"Ann","points":150}"#],
        )));
        for _ in 0..200 {
            if table.is(|game| !game.players().is_empty()) {
                desk.keys("space");
            }
        }
        desk.assert_shows("Ann has no points left and is removed");
        assert_eq!(desk.focused(), "Add Player…");
        assert!(
            seat(&table, 0).latest().starts_with("LOSS"),
            "the last hand is still there"
        );
    });
}
