mod calls;
mod casino;
mod hearing;
mod lab;
mod lessons;

use adw::prelude::*;

use super::*;
use crate::engine::AnyRecord;
use crate::testing::app::{TestApp, window_test};
use crate::testing::record;

const FLOW: &[&str] = &[
    "game.start",
    "game.reset",
    "game.roll",
    "game.again",
    "game.place-bet",
];

/// Game number 7 opens with 6 and 5.
fn start(app: &TestApp, bank: &str) -> Rc<Controller> {
    let controller = app.open::<CrapsControls>();
    app.activate("game.start");
    app.fill("Starting Bank", bank);
    app.fill("Game Number", "7");
    app.click("Start");
    controller
}

fn type_bet(app: &TestApp, text: &str) {
    app.widgets::<gtk::Entry>()[0].set_text(text);
}

#[test]
fn a_classic_session_enables_only_what_can_be_done() {
    window_test(|app| {
        app.open::<CrapsControls>();
        assert_eq!(app.enabled(FLOW), ["game.start"]);
        let controller = start(app, "100");
        assert_eq!(
            app.enabled(FLOW),
            ["game.reset", "game.roll", "game.place-bet"]
        );
        type_bet(app, "30");
        app.activate("game.roll");
        assert_eq!(
            (
                controller.model.total(),
                controller.model.bank(),
                controller.model.winner()
            ),
            ("11".into(), "130".into(), "You".into())
        );
        assert_eq!(app.enabled(FLOW), ["game.reset", "game.again"]);
        app.assert_all_named();

        app.activate("game.again");
        assert_eq!(
            (
                controller.model.first_die(),
                controller.model.wins(),
                controller.model.bet_text()
            ),
            (0, "1".into(), "30".into())
        );
        while !controller.model.over() {
            match (controller.model.decided(), controller.model.can_bet()) {
                (true, _) => app.activate("game.again"),
                (_, true) => {
                    type_bet(app, &controller.model.bank());
                    app.activate("game.roll");
                }
                _ => {
                    assert_eq!(app.enabled(FLOW), ["game.reset", "game.roll"]);
                    app.activate("game.roll");
                }
            }
        }
        app.assert_shows("You are out of chips");
        assert_eq!(app.enabled(FLOW), ["game.start", "game.reset"]);
        app.activate("game.reset");
        assert_eq!(
            (controller.model.bank(), controller.model.wins()),
            ("100".into(), "0".into())
        );
        app.activate("game.change-table");
        assert_eq!(app.enabled(FLOW), ["game.start"]);
    });
}

#[test]
fn bad_amounts_are_refused_with_the_reason() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        let bad = [
            ("", "Enter a number"),
            ("-5", "negative"),
            ("2.5", "whole number"),
            ("ten", "not a number"),
            ("99999999999999999999", "at most"),
        ];
        app.activate("game.start");
        for (text, reason) in bad {
            app.fill("Starting Bank", text);
            app.click("Start");
            app.assert_shows(reason);
        }
        app.fill("Starting Bank", "50");
        app.click("Start");
        for (text, reason) in bad.into_iter().chain([("51", "only 50 chips")]) {
            type_bet(app, text);
            app.activate("game.roll");
            app.assert_shows(reason);
        }
        assert_eq!(controller.record().unwrap().move_count(), 0);
    });
}

#[test]
fn space_alone_plays_a_session_to_its_end() {
    window_test(|app| {
        let controller = start(app, "10");
        while !controller.model.over() {
            let moves = controller.record().unwrap().move_count();
            app.keys("space");
            app.wait_until("the key has made a move", || {
                controller.record().unwrap().move_count() > moves
            });
            app.settle();
        }
        assert_eq!(app.focused(), "New Session…");
    });
}

#[test]
fn a_roll_is_saved_at_once_but_shown_late_and_keys_meanwhile_do_nothing() {
    window_test(|app| {
        let controller = start(app, "100");
        app.set_speed("relaxed");
        app.take_keyboard();
        app.activate_slowly("game.roll", None);
        let saved =
            std::fs::read_to_string(app.folder().join("parlor/current/craps.parlor")).unwrap();
        assert!(
            saved.ends_with("{\"do\":\"roll\",\"dice\":[6,5]}\n"),
            "{saved}"
        );
        assert_eq!(
            (controller.model.total(), controller.model.wins()),
            ("–".into(), "0".into())
        );
        assert!(app.enabled(FLOW).is_empty());
        app.activate_slowly("game.bet", Some(&"pass".to_variant()));
        app.xdotool(&[
            "key", "--delay", "0", "ctrl+r", "ctrl+z", "ctrl+b", "Escape",
        ]);
        app.wait_until("Escape has skipped", || !controller.page_state.busy());
        assert_eq!(
            (
                controller.model.wins(),
                controller.record().unwrap().move_count()
            ),
            ("1".into(), 2)
        );
    });
}

#[test]
fn the_casino_table_is_played_by_keys() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        controller.replace(Some(record(
            r#"{"table":"casino","bank":100}"#,
            &[r#"{"do":"roll","dice":[2,2]}"#],
        )));
        let bets = || {
            controller
                .game()
                .unwrap()
                .bets()
                .map(|(spot, stake)| (crate::games::craps::rules::names::spot_name(spot), stake))
                .collect::<Vec<_>>()
        };
        app.wait_for_layout();
        let board = app.widgets::<crate::ui::widgets::PieceLayout>().remove(0);
        assert!((0..20).any(|_| {
            app.keys("shift+Tab");
            board.focus_child().is_some()
        }));
        app.keys("space");
        app.assert_shows("only be made while there is no point");
        app.keys("Up Up plus Return");
        app.wait_until("the bet is made", || bets() == [("Field".to_owned(), 25)]);
        app.assert_shows("25 on Field");
        app.assert_all_named();
        app.keys("ctrl+z");
        assert_eq!(bets(), []);
        app.keys("ctrl+shift+z");
        assert_eq!(bets().len(), 1);
        app.keys("Delete");
        assert_eq!(bets(), []);
    });
}

#[test]
fn last_bets_are_repeated_and_undone_as_one_also_on_a_phone() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        let moves = [
            r#"{"do":"bet","on":"field","amount":5}"#,
            r#"{"do":"bet","on":"big","number":6,"amount":7}"#,
            r#"{"do":"roll","dice":[3,4]}"#,
        ];
        controller.replace(Some(record(r#"{"table":"casino","bank":100}"#, &moves)));
        app.resize(370, 610);
        app.widgets::<adw::ExpanderRow>()[1].set_expanded(true);
        app.wait_for_layout();
        app.assert_shows("Pays 7:6 · edge 1.52%");
        app.assert_all_named();
        app.activate("game.repeat");
        assert_eq!(controller.model.bet(), "12");
        app.assert_shows("You put 12 chips on Big 6, Field");
        assert!(app.enabled(&["game.repeat"]).is_empty());
        app.activate("game.undo");
        assert_eq!(controller.model.bet(), "0");
        assert!(app.enabled(&["game.undo"]).is_empty(), "a roll is final");
    });
}
