use super::*;
use crate::rules::qwixx::Mark;
use crate::store::AnyRecord;
use crate::testing::desk::{Desk, window_test};
use crate::testing::record;

const FLOW: &[&str] = &[
    "game.roll",
    "game.pass-white",
    "game.pass-color",
    "game.hint",
    "game.again",
    "game.review",
];
const SOLO: &str = r#"{"rules":"official","players":[{"name":"Ada"}]}"#;
const PAIR: &str = r#"{"rules":"official","players":[{"name":"Ada"},{"name":"<b>Ben"}]}"#;
const DUEL: &str =
    r#"{"rules":"official","players":[{"name":"Ada"},{"name":"Ben","computer":"hard"}]}"#;
const FULL_TABLE: &str = r#"{"rules":"official","players":[{"name":"Ada"},
    {"name":"B","computer":"easy"},{"name":"C","computer":"normal"},
    {"name":"D","computer":"hard"},{"name":"E","computer":"normal"}]}"#;
const WHITE_THREE: &str = r#"{"do":"roll","dice":[1,2,3,4,5,6]}"#;

fn open(desk: &Desk, setup: &str, moves: &[&str]) -> Rc<QwixxTable> {
    let table = desk.open::<QwixxControls>();
    table.replace(Some(record(setup, moves)));
    desk.settle();
    table
}

fn cross_box(desk: &Desk, seat: u32, row: Row, number: u8) {
    desk.activate_with("game.cross", (seat, row.index() as u8, number));
}

fn shown_mark(table: &QwixxTable, seat: usize, row: Row, number: u8) -> Mark {
    table.model.sheets()[seat]
        .face()
        .unwrap()
        .at(row.square(number).unwrap())
        .mark
}

fn move_count(table: &QwixxTable) -> usize {
    table.record().unwrap().move_count()
}

#[test]
fn a_solo_game_enables_only_what_can_be_done() {
    window_test(|desk| {
        desk.open::<QwixxControls>();
        assert_eq!(
            desk.enabled(FLOW),
            ["game.roll"],
            "a first game needs no setup"
        );
        let table = open(desk, SOLO, &[WHITE_THREE]);
        assert_eq!(desk.enabled(FLOW), ["game.pass-white", "game.hint"]);
        assert_eq!(
            shown_mark(&table, 0, Row::Red, 3),
            Mark::Offered(Step::White)
        );
        cross_box(desk, 0, Row::Red, 9);
        desk.assert_shows("The white dice add up to 3");
        assert_eq!(move_count(&table), 1);

        cross_box(desk, 0, Row::Red, 3);
        assert_eq!(desk.enabled(FLOW), ["game.pass-color", "game.hint"]);
        assert_eq!(table.model.pass_color_label(), "Pass Color");
        assert_eq!(shown_mark(&table, 0, Row::Red, 2), Mark::Lost);
        desk.assert_all_named();
        desk.resize(360, 600);
        desk.resize(1100, 700);
        desk.activate("game.undo");
        assert_eq!(shown_mark(&table, 0, Row::Red, 2), Mark::Open);
        desk.activate("game.redo");
        desk.activate("game.cross-red");
        assert_eq!(shown_mark(&table, 0, Row::Red, 4), Mark::Crossed);
        assert_eq!(table.model.sheets()[0].score(), "3");

        for _ in 0..4 {
            assert_eq!(desk.enabled(FLOW), ["game.roll"]);
            desk.activate("game.roll");
            desk.activate("game.pass-white");
            desk.click("Pass Color (−5)");
        }
        assert_eq!(desk.enabled(FLOW), ["game.again", "game.review"]);
        desk.assert_shows("Final score: −17");
        desk.activate("game.again");
        assert_eq!(
            (move_count(&table), table.model.sheets()[0].score()),
            (0, "0".into())
        );
    });
}

#[test]
fn the_status_tells_of_a_penalty_and_asks_for_own_dice() {
    window_test(|desk| {
        let table = open(desk, SOLO, &[WHITE_THREE]);
        desk.activate("game.pass-white");
        desk.activate("game.pass-color");
        assert_eq!(table.stage.status(), "Ada takes a penalty. Roll the dice");
        desk.activate("game.own-dice");
        assert_eq!(table.stage.status(), "Ada takes a penalty. Enter the dice");
        desk.activate("game.undo");
        assert!(!table.stage.status().contains("takes a penalty"));
    });
}

#[test]
fn keys_alone_play_a_contest_to_its_end_and_space_never_costs_a_penalty() {
    window_test(|desk| {
        let table = open(desk, DUEL, &[]);
        let penalties = || table.game().unwrap().board().sheets()[0].penalties();
        desk.keys("ctrl+r");
        while !table.model.over() {
            let (moves, taken) = (move_count(&table), penalties());
            desk.keys("space");
            assert_eq!(penalties(), taken);
            if move_count(&table) == moves {
                assert_eq!(table.model.pass_color_label(), "Pass Color (−5)");
                desk.keys("c");
                assert_eq!(penalties(), taken + 1);
            }
        }
        assert_eq!(desk.enabled(FLOW), ["game.again"]);
        assert_eq!(desk.focused(), "Play Again");
        desk.assert_shows("with a score of");
    });
}

#[test]
fn arrows_and_digits_reach_the_boxes() {
    window_test(|desk| {
        let table = open(desk, SOLO, &[WHITE_THREE]);
        desk.keys("Down space 4");
        assert_eq!(shown_mark(&table, 0, Row::Yellow, 3), Mark::Crossed);
        assert_eq!(shown_mark(&table, 0, Row::Blue, 8), Mark::Crossed);
    });
}

#[test]
fn two_people_decide_on_white_in_any_order() {
    window_test(|desk| {
        let table = open(desk, PAIR, &[WHITE_THREE]);
        cross_box(desk, 1, Row::Yellow, 3);
        desk.assert_shows("<b>Ben crosses Yellow 3");
        let may_pass = || {
            table
                .model
                .sheets()
                .iter()
                .map(|sheet| sheet.may_pass_white())
                .collect::<Vec<_>>()
        };
        assert_eq!(may_pass(), [true, false]);
        desk.activate_with("game.pass-white-for", 0_u32);
        cross_box(desk, 1, Row::Red, 4);
        desk.assert_shows("Only the player who rolled");
        assert_eq!(desk.enabled(FLOW), ["game.pass-color", "game.hint"]);
    });
}

#[test]
fn computers_decide_first_and_a_phone_shows_one_sheet_of_five() {
    window_test(|desk| {
        let table = open(desk, FULL_TABLE, &[WHITE_THREE]);
        assert_eq!(move_count(&table), 5);
        assert!(!desk.is_enabled("game.undo", None));
        cross_box(desk, 2, Row::Green, 3);
        desk.assert_shows("C is a computer");
        desk.activate("game.hint");
        desk.wait_until("the hint shows", || {
            desk.shows("The Hard computer would choose")
        });
        desk.assert_all_named();

        let boxes = || {
            desk.widgets::<gtk::Button>()
                .iter()
                .filter(|button| button.action_name().as_deref() == Some("game.cross"))
                .count()
        };
        assert_eq!(boxes(), 5 * 44);
        desk.resize(360, 600);
        assert_eq!(boxes(), 44);
        desk.resize(1100, 700);
        assert_eq!(boxes(), 5 * 44);
    });
}

#[test]
fn a_past_game_is_stepped_through_without_controls() {
    window_test(|desk| {
        let past = record(
            PAIR,
            &[WHITE_THREE, r#"{"do":"white","player":0,"row":"red"}"#],
        );
        desk.window()
            .pages()
            .push(&crate::controller::review::page::<QwixxControls>(past));
        desk.activate("review.forward");
        desk.activate("review.forward");
        desk.assert_shows("Ada crosses Red 3");
        assert!(!desk.shows("Hint"));
        desk.activate("review.back");
        assert!(!desk.shows("Ada crosses Red 3"));
    });
}

#[test]
fn the_dice_give_nothing_away_while_they_tumble() {
    window_test(|desk| {
        let table = open(desk, SOLO, &[]);
        desk.set_speed("relaxed");
        desk.activate_slowly("game.roll", None);
        assert_eq!(
            (table.model.faces(), table.model.log_lines().n_items()),
            ([None; 6], 0)
        );
        assert!(desk.enabled(FLOW).is_empty());
        // Game number 7 opens with a white 11.
        desk.activate_slowly("game.cross", Some(&(0_u32, 2_u8, 11_u8).to_variant()));
        desk.settle();
        assert_eq!(move_count(&table), 1);
        assert_eq!(
            shown_mark(&table, 0, Row::Green, 11),
            Mark::Offered(Step::White)
        );
    });
}

#[test]
fn the_form_checks_names_and_own_dice_are_typed_in() {
    window_test(|desk| {
        let table = open(desk, DUEL, &[]);
        desk.activate("game.own-dice");
        desk.activate("game.start");
        for (name, reason) in [
            (" ", "cannot be empty"),
            ("ADA", "Another player has this name"),
        ] {
            desk.fill("Player 2", name);
            desk.click("Start");
            desk.assert_shows(reason);
        }
        desk.assert_all_named();
        desk.fill("Player 2", "Cy");
        desk.click("Start");
        assert_eq!(table.model.sheets()[1].name(), "Cy");

        desk.click("Enter Dice…");
        desk.keys("1 2 3 3 BackSpace 4 5");
        desk.click("Done");
        desk.assert_shows("Blue die: choose what it shows");
        desk.assert_all_named();
        desk.keys("6 Return");
        assert_eq!(table.model.faces(), [1, 2, 3, 4, 5, 6].map(Some));
        desk.activate("game.pass-white");
        desk.activate("game.pass-color");
        assert_eq!(
            desk.enabled(FLOW),
            ["game.roll"],
            "the computer's dice are entered too"
        );
        desk.assert_shows("Cy: Enter the dice");
        desk.activate("game.own-dice");
        assert_eq!(desk.enabled(FLOW), ["game.pass-white", "game.hint"]);
    });
}

#[test]
fn a_solo_hint_rates_every_choice_and_the_review_finds_the_mistakes() {
    #[cfg(debug_assertions)]
    crate::coach::qwixx::Solution::share_practice_endgames();
    window_test(|desk| {
        let only_blue_is_left = [
            r#"{"do":"roll","dice":[6,6,6,6,6,6]}"#,
            r#"{"do":"white","player":0,"row":"red"}"#,
            r#"{"do":"color","row":"yellow","number":12}"#,
            r#"{"do":"roll","dice":[1,1,1,1,1,1]}"#,
            r#"{"do":"white","player":0,"row":"green"}"#,
            r#"{"do":"color"}"#,
            r#"{"do":"roll","dice":[6,6,1,1,1,5]}"#,
        ];
        let table = open(
            desk,
            &SOLO.replace("official", "practice"),
            &only_blue_is_left,
        );
        desk.activate("game.hint");
        desk.wait_until("the hint shows", || table.model.panel() == "hint");
        desk.assert_shows("Best: Blue 12");
        let hint = table.model.hint().clone();
        assert_eq!((hint.len(), hint[1].name.as_str()), (2, "Pass White"));
        assert!(hint[0].mean > hint[1].mean);

        desk.activate("game.pass-white");
        assert_eq!(table.model.panel(), "log");
        desk.activate("game.pass-color");
        while !table.model.over() {
            for action in ["game.roll", "game.pass-white", "game.pass-color"] {
                desk.activate(action);
            }
        }
        desk.activate("game.review");
        desk.wait_until("the review shows", || desk.shows("Costliest Mistakes"));
        desk.assert_shows("Turn 3: Pass Color (−5)");
        desk.assert_shows("Better: Blue 11");
        desk.assert_all_named();
    });
}
