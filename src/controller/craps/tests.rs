use super::*;
use crate::store::AnyRecord;
use crate::testing::desk::{Desk, window_test};
use crate::testing::record;

const FLOW: &[&str] = &[
    "game.start",
    "game.reset",
    "game.roll",
    "game.again",
    "game.place-bet",
];

/// Game number 7 opens with 6 and 5.
fn start(desk: &Desk, bank: &str) -> Rc<Table> {
    let table = desk.open::<CrapsControls>();
    desk.activate("game.start");
    desk.fill("Starting Bank", bank);
    desk.fill("Game Number", "7");
    desk.click("Start");
    table
}

fn type_bet(desk: &Desk, text: &str) {
    desk.widgets::<gtk::Entry>()[0].set_text(text);
}

#[test]
fn a_classic_session_enables_only_what_can_be_done() {
    window_test(|desk| {
        desk.open::<CrapsControls>();
        assert_eq!(desk.enabled(FLOW), ["game.start"]);
        let table = start(desk, "100");
        assert_eq!(
            desk.enabled(FLOW),
            ["game.reset", "game.roll", "game.place-bet"]
        );
        type_bet(desk, "30");
        desk.activate("game.roll");
        assert_eq!(
            (
                table.model.total(),
                table.model.bank(),
                table.model.winner()
            ),
            ("11".into(), "130".into(), "You".into())
        );
        assert_eq!(desk.enabled(FLOW), ["game.reset", "game.again"]);
        desk.assert_all_named();

        desk.activate("game.again");
        assert_eq!(
            (
                table.model.first_die(),
                table.model.wins(),
                table.view().bet_text()
            ),
            (0, "1".into(), "30".into())
        );
        while !table.model.over() {
            match (table.model.decided(), table.model.can_bet()) {
                (true, _) => desk.activate("game.again"),
                (_, true) => {
                    type_bet(desk, &table.model.bank());
                    desk.activate("game.roll");
                }
                _ => {
                    assert_eq!(desk.enabled(FLOW), ["game.reset", "game.roll"]);
                    desk.activate("game.roll");
                }
            }
        }
        desk.assert_shows("You are out of chips");
        assert_eq!(desk.enabled(FLOW), ["game.start", "game.reset"]);
        desk.activate("game.reset");
        assert_eq!(desk.enabled(FLOW), ["game.start"]);
    });
}

#[test]
fn bad_amounts_are_refused_with_the_reason() {
    window_test(|desk| {
        let table = desk.open::<CrapsControls>();
        let bad = [
            ("", "Enter a number"),
            ("-5", "negative"),
            ("2.5", "whole number"),
            ("ten", "not a number"),
            ("99999999999999999999", "at most"),
        ];
        desk.activate("game.start");
        for (text, reason) in bad {
            desk.fill("Starting Bank", text);
            desk.click("Start");
            desk.assert_shows(reason);
        }
        desk.fill("Starting Bank", "50");
        desk.click("Start");
        for (text, reason) in bad.into_iter().chain([("51", "only 50 chips")]) {
            type_bet(desk, text);
            desk.activate("game.roll");
            desk.assert_shows(reason);
        }
        assert_eq!(table.record().unwrap().move_count(), 0);
    });
}

#[test]
fn space_alone_plays_a_session_to_its_end() {
    window_test(|desk| {
        let table = start(desk, "10");
        while !table.model.over() {
            let moves = table.record().unwrap().move_count();
            desk.keys("space");
            desk.wait_until("the key has made a move", || {
                table.record().unwrap().move_count() > moves
            });
            desk.settle();
        }
        assert_eq!(desk.focused(), "New Session…");
    });
}

#[test]
fn a_roll_is_saved_at_once_but_shown_late_and_keys_meanwhile_do_nothing() {
    window_test(|desk| {
        let table = start(desk, "100");
        desk.set_speed("relaxed");
        desk.take_keyboard();
        desk.activate_slowly("game.roll", None);
        let saved =
            std::fs::read_to_string(desk.folder().join("parlor/current/craps.parlor")).unwrap();
        assert!(
            saved.ends_with("{\"do\":\"roll\",\"dice\":[6,5]}\n"),
            "{saved}"
        );
        assert_eq!(
            (table.model.total(), table.model.wins()),
            ("–".into(), "0".into())
        );
        assert!(desk.enabled(FLOW).is_empty());
        desk.activate_slowly("game.bet", Some(&"pass".to_variant()));
        desk.xdotool(&[
            "key", "--delay", "0", "ctrl+r", "ctrl+z", "ctrl+b", "Escape",
        ]);
        desk.wait_until("Escape has skipped", || !table.stage.busy());
        assert_eq!(
            (table.model.wins(), table.record().unwrap().move_count()),
            ("1".into(), 2)
        );
    });
}

#[test]
fn the_casino_table_is_played_by_keys() {
    window_test(|desk| {
        let table = desk.open::<CrapsControls>();
        table.replace(Some(record(
            r#"{"table":"casino","bank":100}"#,
            &[r#"{"do":"roll","dice":[2,2]}"#],
        )));
        let bets = || {
            table
                .game()
                .unwrap()
                .bets()
                .map(|(spot, stake)| (crate::words::craps::spot_name(spot), stake))
                .collect::<Vec<_>>()
        };
        desk.wait_for_layout();
        let board = desk.widgets::<crate::view::widgets::Board>().remove(0);
        assert!((0..20).any(|_| {
            desk.keys("shift+Tab");
            board.focus_child().is_some()
        }));
        desk.keys("space");
        desk.assert_shows("only be made while there is no point");
        desk.keys("Up Up plus Return");
        desk.wait_until("the bet is made", || bets() == [("Field".to_owned(), 25)]);
        desk.assert_shows("25 on Field");
        desk.assert_all_named();
        desk.keys("ctrl+z");
        assert_eq!(bets(), []);
        desk.keys("ctrl+shift+z");
        assert_eq!(bets().len(), 1);
        desk.keys("Delete");
        assert_eq!(bets(), []);
    });
}

#[test]
fn last_bets_are_repeated_and_undone_as_one_also_on_a_phone() {
    window_test(|desk| {
        let table = desk.open::<CrapsControls>();
        let moves = [
            r#"{"do":"bet","on":"field","amount":5}"#,
            r#"{"do":"bet","on":"big","number":6,"amount":7}"#,
            r#"{"do":"roll","dice":[3,4]}"#,
        ];
        table.replace(Some(record(r#"{"table":"casino","bank":100}"#, &moves)));
        desk.resize(370, 610);
        desk.assert_shows("Pays 7:6 · edge 1.52%");
        desk.assert_all_named();
        desk.activate("game.repeat");
        assert_eq!(table.model.bet(), "12");
        assert!(desk.enabled(&["game.repeat"]).is_empty());
        desk.activate("game.undo");
        assert_eq!(table.model.bet(), "0");
        assert!(desk.enabled(&["game.undo"]).is_empty(), "a roll is final");
    });
}
