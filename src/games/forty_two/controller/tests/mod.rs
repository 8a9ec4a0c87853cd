mod hearing;
mod matches;

use std::rc::Rc;

use adw::prelude::*;
use serde_json::json;

use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::forty_two::model::{Fortune, Seat, SideInfo};
use crate::games::forty_two::rules::{Deck, FortyTwo, Holder};
use crate::games::forty_two::text::{self as words, aloud};
use crate::testing::app::{TestApp, window_test};
use crate::testing::record;
use crate::ui::widgets::Mood;
use crate::ui::{Controls, GameController};

type Controller = GameController<FortyTwoControls>;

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
        app.assert_shows(" against the house");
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
            (
                controller.model.holder_name(),
                seat(&controller, 0).detail()
            ),
            ("Player 1".into(), "Bet 100".into())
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
            ("\u{200b}", "5", "cannot be empty"),
            ("PLAYER 1", "5", "Another player has this name"),
            ("Bo", "0", "at least 1"),
        ] {
            app.fill("Player 2", name);
            app.fill("Points for Each", points);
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

fn click_on(app: &TestApp, widget: &impl IsA<gtk::Widget>) {
    let (x, y) = widget
        .compute_bounds(app.window())
        .map(|bounds| (bounds.center().x(), bounds.center().y()))
        .unwrap();
    let (left, top) = app.window().surface_transform();
    let [x, y] = [f64::from(x) + left, f64::from(y) + top].map(|side| (side as i32).to_string());
    app.xdotool(&[
        "search",
        "--onlyvisible",
        "--name",
        "Parlor",
        "mousemove",
        "--window",
        "%1",
        &x,
        &y,
        "click",
        "1",
    ]);
}

#[test]
fn a_click_on_another_player_during_a_deal_switches_to_them_and_skips_nothing() {
    window_test(|app| {
        let controller = two_with_bets(app);
        app.activate("game.next-player");
        app.wait_for_layout();
        app.set_speed("relaxed");
        let shown = Rc::new(std::cell::RefCell::new(Vec::new()));
        let (noted, page_state) = (shown.clone(), controller.page_state.clone());
        controller.model.connect_holder_name_notify(move |model| {
            noted
                .borrow_mut()
                .push((model.holder_name(), page_state.busy()));
        });
        app.take_keyboard();
        app.activate_slowly("game.deal", None);
        click_on(app, &app.widgets::<gtk::ListBoxRow>()[0]);
        app.wait_until("another hand is on show", || !shown.borrow().is_empty());
        assert_eq!(shown.borrow()[0], ("<b>Ann".to_owned(), true));
        assert!(controller.page_state.busy(), "the deal goes on");
    });
}

#[test]
fn totals_stay_in_view_and_last_rounds_result_and_hand_are_marked_over_a_fresh_deck() {
    window_test(|app| {
        let controller = two_with_bets(app);
        let (model, ann) = (&controller.model, seat(&controller, 0));
        assert_eq!((ann.total(), model.deck().len()), ("42".into(), 24));
        let round = [
            r#"{"do":"deal","name":"Bo","cards":["8C","8D","9C","9D","KD"]}"#,
            r#"{"do":"house","cards":["10S","KS","KH","QD","10D"]}"#,
        ];
        controller.play_all(round.map(|line| serde_json::from_str(line).unwrap()));
        app.settle();
        app.activate_with("game.select", 0_u32);
        assert_eq!(
            (ann.total(), ann.latest(), model.fortune()),
            ("42".into(), "WIN +5".into(), Fortune::Won)
        );
        assert_eq!(
            model.deck(),
            Deck::FULL,
            "the next card comes from a fresh deck"
        );

        app.activate("game.place-bet");
        assert_eq!(
            (model.remark(), ann.latest()),
            ("Previous round".into(), "Last: WIN +5".into())
        );
        assert_eq!(
            (model.deck(), model.side_info()),
            (Deck::FULL, SideInfo::Values)
        );
    });
}

#[test]
fn the_table_says_what_cards_count_and_labels_its_figures_at_every_size() {
    window_test(|app| {
        let controller = two_with_bets(app);
        for (width, height) in [(1200, 800), (370, 610), (730, 370)] {
            app.resize(width, height);
            app.activate_with("game.select", 0_u32);
            app.assert_shows("’s chances against the house");
            app.activate_with("game.select", 1_u32);
            let texts = app.texts();
            for label in [
                "What the cards count",
                "24 cards in the deck",
                "Points",
                "Hand",
            ] {
                assert!(texts.iter().any(|text| text == label), "{label} at {width}");
            }
        }
        let deal = r#"{"do":"deal","name":"Bo","cards":["8C","8D","9C","KD","AS"]}"#;
        controller.play(serde_json::from_str(deal).unwrap());
        app.settle();
        app.activate_with("game.select", 1_u32);
        app.assert_all_named();
        let [.., king, ace] = *controller.model.hand().cards() else {
            panic!("the hand is on show");
        };
        assert_eq!(
            [
                words::card_caption(king, false),
                words::card_caption(ace, true)
            ],
            ["+10", "+11 would pass 42"]
        );
        assert_eq!(
            [aloud::card(king, false), aloud::card(ace, true)],
            [
                "King of diamonds, counts 10",
                "Ace of spades, not counted, as 11 more would pass 42"
            ]
        );
    });
}

#[test]
fn one_dialog_seats_everyone() {
    window_test(|app| {
        let controller = app.open::<FortyTwoControls>();
        app.activate("game.new");
        app.click("New Person");
        app.click("New Person");
        app.click("Remove Player");
        app.fill("Player 1", "Bo");
        app.fill("Player 2", "BO");
        app.fill("Points for Each", "70");
        app.assert_all_named();
        app.click("Start");
        app.assert_shows("Another player has this name");
        app.fill("Player 2", "דנה");
        app.click("Start");
        assert_eq!(seat(&controller, 0).name(), "Bo");
        assert!(
            seat(&controller, 1)
                .description()
                .contains("\u{2068}דנה\u{2069} has 70 points")
        );
    });
}

#[test]
fn a_full_record_hands_on_all_points_and_the_bets() {
    let full = record::<FortyTwo>(
        r#"{"carried":[{"name":"Ann","points":2800000000}]}"#,
        &[r#"{"do":"bet","name":"Ann","amount":9}"#],
    );
    let (setup, opening) = FortyTwoControls::sequel(&full);
    let mut next = Record::<FortyTwo>::new(1, setup).unwrap();
    for mv in opening {
        next.play(mv).unwrap();
    }
    assert_eq!(next.game(), full.game());
}

#[test]
fn free_play_names_the_player_whom_next_player_goes_to() {
    window_test(|app| {
        let controller = app.open::<FortyTwoControls>();
        let three = ["Ann", "Bo", "Cy"].map(|name| json!({"name": name, "points": 50}));
        let bet = r#"{"do":"bet","name":"Bo","amount":5}"#;
        controller.replace(Some(record(&json!({"carried": three}).to_string(), &[bet])));
        assert_eq!(controller.page_state.status(), "Bo is ready to deal");
        app.activate("game.deal");
        let status = controller.page_state.status();
        assert!(status.starts_with("Bo has ") && status.ends_with(" · Cy needs a bet"));
        app.activate("game.next-player");
        assert_eq!(controller.model.holder_name(), "Cy");
    });
}
