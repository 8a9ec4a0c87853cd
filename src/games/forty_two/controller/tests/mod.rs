mod hearing;

use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;
use serde_json::json;

use super::*;
use crate::engine::{AnyRecord, Game, Record};
use crate::games::forty_two::model::{Fortune, Insight, Seat};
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
            (controller.model.holder_name(), seat(&controller, 0).bet()),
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
            ("Last round".into(), "Last: WIN +5".into())
        );
        assert_eq!(
            (model.deck(), model.insight()),
            (Deck::FULL, Insight::Values)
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
fn a_match_is_played_with_a_hint_up_to_the_podium_and_a_rematch() {
    window_test(|app| {
        let controller = app.open::<MatchControls>();
        let model = &controller.model;
        app.assert_shows("Round 1 of 5");
        type_bet(app, "501");
        app.activate("game.deal");
        app.assert_shows("The bet must be from 10 to 500");
        assert_eq!(controller.record().unwrap().move_count(), 0);

        app.activate("game.hint");
        app.wait_until("the hint is there", || model.insight() == Insight::Hint);
        assert!(model.choices().n_items() >= 4);
        app.assert_shows(&format!("Bet {}, for about a", model.bet_text()));
        app.assert_all_named();
        while !controller.is(FortyTwo::is_over) {
            app.activate_with("game.stake", 10_u64);
            app.activate("game.deal");
            assert_ne!(model.insight(), Insight::Hint);
        }
        let game = controller.game().unwrap();
        let first: Seat = model.standings().item(0).and_downcast().unwrap();
        assert_eq!(first.name(), game.leaders()[0].name.as_str());
        assert_eq!(model.mood() == Mood::Won, game.people_lead().unwrap());
        assert_eq!(model.podium().len(), 3);
        app.assert_shows(&model.ending());
        app.assert_all_named();
        assert_eq!(
            app.enabled(&["game.deal", "game.hint", "game.rematch"]),
            ["game.rematch"]
        );

        app.click("Rematch");
        assert_eq!(
            controller.game().unwrap().players()[2].name.as_str(),
            "Player 1"
        );
        app.activate("game.new");
        app.click("Computer");
        app.click("Start");
        assert_eq!(model.standings().n_items(), 4);
    });
}

fn match_of_two(app: &TestApp) -> Rc<GameController<MatchControls>> {
    let controller = app.open::<MatchControls>();
    let setup = r#"{"match":{"rounds":5,"players":[{"name":"Ann"},{"name":"Bo"}]}}"#;
    controller.replace(Some(record(setup, &[])));
    controller
}

/// Ann gets 42, Bo 34 and the house 40.
fn begin_round(controller: &GameController<MatchControls>, bet: u64) {
    let hand_of = |name: &str| match name {
        "Ann" => json!(["AC", "AD", "KC", "QC"]),
        _ => json!(["8C", "8D", "9C", "9D", "KD"]),
    };
    let mut order = ["Ann", "Bo"];
    order.rotate_left(controller.game().unwrap().next_seat().unwrap());
    let turns = order.into_iter().flat_map(|name| {
        [
            json!({"do": "bet", "name": name, "amount": bet}),
            json!({"do": "deal", "name": name, "cards": hand_of(name)}),
        ]
    });
    let moves = turns.chain([json!({"do": "house", "cards": ["10S", "KS", "KH", "QD", "10D"]})]);
    assert!(controller.play_all(moves.map(|mv| serde_json::from_value(mv).unwrap())));
}

fn play_round(app: &TestApp, controller: &GameController<MatchControls>, bet: u64) {
    begin_round(controller, bet);
    app.settle();
}

/// Notes when the results of a round land, which a busy machine could miss by polling.
fn note_landing(seat: &Seat) -> Rc<std::cell::Cell<Option<Instant>>> {
    let landed = Rc::new(std::cell::Cell::new(None));
    let noted = landed.clone();
    seat.connect_fortune_notify(move |seat| {
        if seat.fortune() != Fortune::Open {
            noted.set(Some(Instant::now()));
        }
    });
    landed
}

#[test]
fn a_result_rests_on_the_table_before_a_computer_plays_on() {
    window_test(|app| {
        let controller = app.open::<MatchControls>();
        let first: Seat = controller.model.seats().item(0).and_downcast().unwrap();
        let landed = note_landing(&first);
        app.set_speed("fast");
        app.activate_slowly("game.deal", None);
        app.wait_until("the next round has begun", || {
            landed.get().is_some() && first.fortune() == Fortune::Open
        });
        assert!(landed.get().unwrap().elapsed() > Duration::from_millis(1500));
    });
}

#[test]
fn the_last_result_of_a_match_rests_on_the_table_before_the_podium() {
    window_test(|app| {
        let controller = match_of_two(app);
        let model = &controller.model;
        play_round(app, &controller, 500);
        let bo: Seat = model.seats().item(1).and_downcast().unwrap();
        let landed = note_landing(&bo);
        app.set_speed("fast");
        begin_round(&controller, 500);
        app.wait_until("the results have landed", || landed.get().is_some());
        assert!(!model.is_over() && model.podium().is_empty());
        assert_eq!(
            [bo.points(), model.round(), controller.page_state.status()],
            [
                "0",
                "After round 2 of 5",
                "Bo has no points left and is out"
            ]
        );
        app.wait_until("the podium is there", || model.is_over());
        assert!(landed.get().unwrap().elapsed() > Duration::from_millis(1300));
        assert_eq!(controller.page_state.status(), "Ann wins the match");
    });
}

#[test]
fn a_match_says_whose_turn_it_is_and_names_the_round_whose_cards_are_on_the_table() {
    window_test(|app| {
        let controller = match_of_two(app);
        let (model, page_state) = (&controller.model, &controller.page_state);
        assert_eq!(page_state.status(), "Next to bet: Ann");
        play_round(app, &controller, 100);
        assert_eq!(model.round(), "After round 1 of 5");
        assert_eq!(
            page_state.status(),
            "1 hand of 2 beats the house’s 40 · Next to bet: Bo"
        );
        assert!(app.shows("No bet") && !app.shows("Bet 0"));

        app.activate("game.deal");
        assert_eq!(model.round(), "Round 2 of 5");
        assert_eq!(
            page_state.status(),
            format!("Bo has {} · Next to bet: Ann", model.result())
        );
    });
}

#[test]
fn the_final_standings_show_no_bets_in_rows_of_one_height() {
    window_test(|app| {
        let controller = match_of_two(app);
        play_round(app, &controller, 500);
        play_round(app, &controller, 500);
        assert_eq!(controller.page_state.status(), "Ann wins the match");
        let standings = controller.model.standings();
        let details = standings.iter::<Seat>().flatten().map(|seat| seat.detail());
        assert!(details.eq(["", "Out in round 2"]));
        app.resize(860, 700);
        let rows = app.widgets::<gtk::ListBoxRow>();
        assert_eq!(rows[0].height(), rows[1].height());
    });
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
