mod endings;
mod hearing;
mod learning;
mod pad;
mod shortcuts;

use std::rc::Rc;

use adw::prelude::*;

use super::*;
use crate::engine::{AnyRecord, Described, Record};
use crate::games::qwixx::model::Panel;
use crate::games::qwixx::rules::{Mark, Qwixx, Step};
use crate::testing::app::{TestApp, window_test};
use crate::testing::record;
use crate::ui::GameController;
use crate::ui::widgets::Mood;

type Controller = GameController<QwixxControls>;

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

fn open(app: &TestApp, setup: &str, moves: &[&str]) -> Rc<Controller> {
    let controller = app.open::<QwixxControls>();
    controller.replace(Some(record(setup, moves)));
    app.settle();
    controller
}

/// Ada passes on everything until her fourth penalty.
fn idle_game(setup: &str) -> Record<Qwixx> {
    let mut game = record::<Qwixx>(setup, &[]);
    while !game.is_over() {
        let board = *game.game().board();
        match board.choices(0).next() {
            Some(pass) => assert!(game.play(pass.into()).is_ok()),
            None => game.play_line(br#"{"do":"auto"}"#).unwrap(),
        }
    }
    game
}

fn cross_box(app: &TestApp, seat: u32, row: Row, number: u8) {
    app.activate_with("game.cross", (seat, row.index() as u8, number));
}

fn shown_mark(controller: &Controller, seat: usize, row: Row, number: u8) -> Mark {
    controller.model.sheets()[seat]
        .face()
        .unwrap()
        .at(Layout::Classic.square(row, number).unwrap())
        .mark
}

fn boxes_on_show(app: &TestApp) -> usize {
    let buttons = app.widgets::<gtk::Button>().into_iter();
    buttons
        .filter(|button| button.action_name().as_deref() == Some("game.cross"))
        .count()
}

fn move_count(controller: &Controller) -> usize {
    controller.record().unwrap().move_count()
}

#[test]
fn a_solo_game_enables_only_what_can_be_done() {
    window_test(|app| {
        app.open::<QwixxControls>();
        assert_eq!(
            app.enabled(FLOW),
            ["game.roll"],
            "a first game needs no setup"
        );
        let controller = open(app, SOLO, &[WHITE_THREE]);
        assert_eq!(app.enabled(FLOW), ["game.pass-white", "game.hint"]);
        assert_eq!(
            shown_mark(&controller, 0, Row::Red, 3),
            Mark::Offered(Step::White)
        );
        cross_box(app, 0, Row::Red, 9);
        app.assert_shows("The white dice add up to 3");
        assert_eq!(move_count(&controller), 1);

        cross_box(app, 0, Row::Red, 3);
        assert_eq!(
            app.enabled(FLOW),
            ["game.roll", "game.pass-color", "game.hint"]
        );
        assert_eq!(controller.model.pass_color_label(), "Pass Color");
        assert_eq!(shown_mark(&controller, 0, Row::Red, 2), Mark::Lost);
        app.assert_all_named();
        app.resize(360, 600);
        app.resize(1100, 700);
        app.activate("game.undo");
        assert_eq!(shown_mark(&controller, 0, Row::Red, 2), Mark::Open);
        app.activate("game.redo");
        app.activate("game.cross-red");
        assert_eq!(shown_mark(&controller, 0, Row::Red, 4), Mark::Crossed);
        assert_eq!(controller.model.sheets()[0].score(), "3");

        for _ in 0..4 {
            assert_eq!(app.enabled(FLOW), ["game.roll"]);
            app.activate("game.roll");
            app.activate("game.pass-white");
            app.click("Pass Color (−5)");
        }
        assert_eq!(app.enabled(FLOW), ["game.again", "game.review"]);
        app.assert_shows("Final score: −17");
        assert_eq!(controller.game().unwrap().standing(), "−17 points");
        assert_eq!(controller.model.outcome().mood(), Mood::Lost);
        app.activate("game.again");
        assert_eq!(
            (
                move_count(&controller),
                controller.model.sheets()[0].score()
            ),
            (0, "0".into())
        );
    });
}

#[test]
fn the_status_tells_of_a_penalty_and_asks_for_own_dice() {
    window_test(|app| {
        let controller = open(app, SOLO, &[WHITE_THREE]);
        app.activate("game.pass-white");
        app.activate("game.pass-color");
        assert_eq!(
            controller.page_state.status(),
            "Ada takes a penalty. Roll the dice"
        );
        app.activate("game.own-dice");
        assert_eq!(
            controller.page_state.status(),
            "Ada takes a penalty. Enter the dice"
        );
        app.activate("game.undo");
        assert!(!controller.page_state.status().contains("takes a penalty"));
    });
}

#[test]
fn a_game_with_own_dice_has_no_number() {
    window_test(|app| {
        let controller = open(app, SOLO, &[]);
        let has_number = || {
            let is_shown = !controller.page_state.game_number().is_empty();
            assert_eq!(app.is_enabled("game.copy-number", None), is_shown);
            is_shown
        };
        assert!(has_number());
        app.activate("game.start");
        app.fill("Game Number", "none");
        let switches = app.widgets::<adw::SwitchRow>();
        let own_dice = switches.iter().find(|row| row.title() == "Own Dice");
        own_dice.unwrap().set_active(true);
        assert!(!app.shows("Game Number"));
        app.click("Start");
        assert!(!has_number());
        app.activate("game.own-dice");
        assert!(has_number());
        let roll = r#"{"do":"roll","dice":[1,2,3,4,5,6],"own":true}"#;
        controller.play(serde_json::from_str(roll).unwrap());
        app.settle();
        assert!(!has_number());
    });
}

#[test]
fn keys_alone_play_a_contest_to_its_end_and_space_never_costs_a_penalty() {
    window_test(|app| {
        let controller = open(app, DUEL, &[]);
        let penalties = || controller.game().unwrap().board().sheets()[0].penalties();
        app.keys("ctrl+r");
        while !controller.model.outcome().is_over() {
            let (moves, taken) = (move_count(&controller), penalties());
            app.keys("space");
            assert_eq!(penalties(), taken);
            if move_count(&controller) == moves {
                assert_eq!(controller.model.pass_color_label(), "Pass Color (−5)");
                app.keys("c");
                assert_eq!(penalties(), taken + 1);
            }
        }
        assert_eq!(app.enabled(FLOW), ["game.again", "game.review"]);
        assert_eq!(app.focused(), "Rematch");
        app.assert_shows("with a score of");
    });
}

#[test]
fn arrows_and_digits_reach_the_boxes() {
    window_test(|app| {
        let controller = open(app, SOLO, &[WHITE_THREE]);
        app.keys("Down space 4");
        assert_eq!(shown_mark(&controller, 0, Row::Yellow, 3), Mark::Crossed);
        assert_eq!(shown_mark(&controller, 0, Row::Blue, 8), Mark::Crossed);
    });
}

#[test]
fn two_people_decide_on_white_in_any_order() {
    window_test(|app| {
        let controller = open(app, PAIR, &[WHITE_THREE]);
        cross_box(app, 1, Row::Yellow, 3);
        app.assert_shows("<b>Ben crosses Yellow 3");
        let may_pass = || {
            controller
                .model
                .sheets()
                .iter()
                .map(|sheet| sheet.may_pass_white())
                .collect::<Vec<_>>()
        };
        assert_eq!(may_pass(), [true, false]);
        app.activate_with("game.pass-white-for", 0_u32);
        cross_box(app, 1, Row::Red, 4);
        app.assert_shows("Only the player who rolled");
        assert_eq!(app.enabled(FLOW), ["game.pass-color", "game.hint"]);
    });
}

#[test]
fn computers_decide_first_and_a_phone_shows_one_sheet_of_five() {
    window_test(|app| {
        let controller = open(app, FULL_TABLE, &[WHITE_THREE]);
        assert_eq!(move_count(&controller), 5);
        assert!(!app.is_enabled("game.undo", None));
        cross_box(app, 2, Row::Green, 3);
        app.assert_shows("C is a computer");
        app.activate("game.hint");
        app.wait_until("the hint shows", || {
            app.shows("The Hard computer would choose")
        });
        app.assert_all_named();

        assert_eq!(boxes_on_show(app), 5 * 44);
        app.resize(360, 600);
        assert_eq!(boxes_on_show(app), 44);
        app.resize(1100, 700);
        assert_eq!(boxes_on_show(app), 5 * 44);
    });
}

#[test]
fn a_past_game_is_stepped_through_without_controls() {
    window_test(|app| {
        let past = record(
            PAIR,
            &[
                WHITE_THREE,
                r#"{"do":"white","player":0}"#,
                r#"{"do":"white","player":1}"#,
                r#"{"do":"color"}"#,
                WHITE_THREE,
                r#"{"do":"white","player":0,"row":"red"}"#,
            ],
        );
        app.window()
            .pages()
            .push(&crate::ui::playback::page::<QwixxControls>(
                past,
                app.open::<QwixxControls>().heading(),
                None,
            ));
        app.activate("review.forward");
        app.assert_shows("Ada crosses Red 3");
        assert!(!app.shows("Hint"));
        app.activate("review.back");
        assert!(!app.shows("Ada crosses Red 3"));
    });
}

#[test]
fn the_dice_give_nothing_away_while_they_tumble() {
    window_test(|app| {
        let controller = open(app, SOLO, &[]);
        app.set_speed("relaxed");
        app.activate_slowly("game.roll", None);
        assert_eq!(
            (
                controller.model.faces(),
                controller.model.log_lines().n_items()
            ),
            ([None; 6], 0)
        );
        assert!(app.enabled(FLOW).is_empty());
        // Game number 7 opens with a white 11.
        app.activate_slowly("game.cross", Some(&(0_u32, 2_u8, 11_u8).to_variant()));
        app.settle();
        assert_eq!(move_count(&controller), 1);
        assert_eq!(
            shown_mark(&controller, 0, Row::Green, 11),
            Mark::Offered(Step::White)
        );
    });
}

#[test]
fn the_form_checks_names_and_own_dice_are_typed_in() {
    window_test(|app| {
        let controller = open(app, DUEL, &[]);
        app.activate("game.own-dice");
        app.activate("game.start");
        app.widgets::<gtk::DropDown>()[0].set_selected(0);
        app.assert_shows("Momo");
        app.click("New Person");
        for (name, reason) in [
            ("\u{200b}", "cannot be empty"),
            ("ADA", "Another player has this name"),
        ] {
            app.fill("Player 3", name);
            app.click("Start");
            app.assert_shows(reason);
        }
        app.assert_all_named();
        app.widgets::<gtk::Button>()
            .iter()
            .rfind(|button| {
                button
                    .tooltip_text()
                    .is_some_and(|tip| tip == "Remove Player")
            })
            .unwrap()
            .emit_clicked();
        app.click("Start");
        assert_eq!(controller.model.sheets()[1].name(), "Momo");

        app.click("Enter Dice…");
        app.keys("1 2 3 3 BackSpace 4 5");
        app.click("Done");
        app.assert_shows("Blue die: choose what it shows");
        app.assert_all_named();
        app.keys("6 Return");
        assert_eq!(controller.model.faces(), [1, 2, 3, 4, 5, 6].map(Some));
        app.activate("game.pass-white");
        app.activate("game.pass-color");
        assert_eq!(
            app.enabled(FLOW),
            ["game.roll"],
            "the computer's dice are entered too"
        );
        app.assert_shows("Momo: Enter the dice");
        app.activate("game.own-dice");
        assert_eq!(app.enabled(FLOW), ["game.pass-white", "game.hint"]);
    });
}

#[test]
fn a_solo_hint_rates_every_choice_and_the_review_finds_the_mistakes() {
    #[cfg(debug_assertions)]
    crate::games::qwixx::coach::Solution::share_practice_endgames();
    window_test(|app| {
        let only_blue_is_left = [
            r#"{"do":"roll","dice":[6,6,6,6,6,6]}"#,
            r#"{"do":"white","player":0,"row":"red"}"#,
            r#"{"do":"color","row":"yellow","number":12}"#,
            r#"{"do":"roll","dice":[1,1,1,1,1,1]}"#,
            r#"{"do":"white","player":0,"row":"green"}"#,
            r#"{"do":"color"}"#,
            r#"{"do":"roll","dice":[6,6,1,1,1,5]}"#,
        ];
        let controller = open(
            app,
            &SOLO.replace("official", "practice"),
            &only_blue_is_left,
        );
        app.activate("game.hint");
        app.wait_until("the hint shows", || controller.model.panel() == Panel::Hint);
        app.assert_shows("Best: Blue 12");
        let hint = controller.model.hint().clone();
        assert_eq!((hint.len(), hint[1].name.as_str()), (2, "Pass White"));
        assert!(hint[0].mean > hint[1].mean);
        app.assert_shows("Average final score after each choice");
        assert!(hint[1].advice.description().starts_with("Gives up"));

        app.activate("game.pass-white");
        assert_eq!(controller.model.panel(), Panel::Log);
        app.activate("game.pass-color");
        while !controller.model.outcome().is_over() {
            for action in ["game.roll", "game.pass-white", "game.pass-color"] {
                app.activate(action);
            }
        }
        app.activate("game.review");
        app.wait_until("the review shows", || app.shows("Costliest Mistakes"));
        app.assert_shows("Turn 3: Pass with a Penalty");
        app.assert_shows("Blue 12, then Blue 11. Blue 12 avoids the penalty and skips nothing.");
        app.assert_all_named();
    });
}
