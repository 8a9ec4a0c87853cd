//! Matches, from the first bet to the podium.

use std::time::{Duration, Instant};

use super::*;
use crate::ui::widgets::Felt;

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
        app.wait_until("the hint is there", || model.side_info() == SideInfo::Hint);
        assert!(model.choices().n_items() >= 4);
        app.assert_shows(&format!("Bet {}, for about a", model.bet_text()));
        app.assert_all_named();
        while !controller.is(FortyTwo::is_over) {
            app.activate_with("game.stake", 10_u64);
            app.activate("game.deal");
            assert_ne!(model.side_info(), SideInfo::Hint);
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
    let fresh = Rc::new(std::cell::Cell::new(None));
    let noted = fresh.clone();
    seat.connect_fortune_notify(move |seat| {
        if seat.fortune() != Fortune::Open {
            noted.set(Some(Instant::now()));
        }
    });
    fresh
}

#[test]
fn a_full_match_on_a_phone_keeps_its_buttons_in_view_and_its_rows_consistent() {
    window_test(|app| {
        let names = ["Ada", "Benedict", "Cleo", "Dimitri", "Eleanor"];
        let players = names.map(|name| json!({"name": name}));
        let setup = json!({"match": {"rounds": 5, "players": players}});
        let mut game = record::<FortyTwo>(&setup.to_string(), &[]);
        let turns = names.into_iter().flat_map(|name| {
            [
                json!({"do": "bet", "name": name, "amount": 100}),
                json!({"do": "deal", "name": name}),
            ]
        });
        for line in turns.chain([json!({"do": "house"})]) {
            game.play(serde_json::from_value(line).unwrap()).unwrap();
        }
        let controller = app.open::<MatchControls>();
        controller.replace(Some(game));
        app.window().settings().set_gtk_xft_dpi(120 * 1024);
        app.resize(370, 610);
        app.activate("game.hint");
        app.wait_until("the hint is there", || {
            controller.model.side_info() == SideInfo::Hint
        });
        app.wait_for_layout();

        let deal = app.button("Deal");
        let felt = deal.ancestor(Felt::static_type()).unwrap();
        let place = deal.compute_bounds(&felt).unwrap();
        assert!(place.y() + place.height() <= felt.height() as f32);
        app.assert_shows("would pass 42");
        assert!(!app.shows("No bet"));
        app.window().settings().reset_property("gtk-xft-dpi");
    });
}

#[test]
fn a_result_rests_on_the_table_before_a_computer_plays_on() {
    window_test(|app| {
        let controller = app.open::<MatchControls>();
        let first: Seat = controller.model.seats().item(0).and_downcast().unwrap();
        let fresh = note_landing(&first);
        app.set_speed("fast");
        app.activate_slowly("game.deal", None);
        app.wait_until("the next round has begun", || {
            fresh.get().is_some() && first.fortune() == Fortune::Open
        });
        assert!(fresh.get().unwrap().elapsed() > Duration::from_millis(1500));
    });
}

#[test]
fn the_last_result_of_a_match_rests_on_the_table_before_the_podium() {
    window_test(|app| {
        let controller = match_of_two(app);
        let model = &controller.model;
        play_round(app, &controller, 500);
        let bo: Seat = model.seats().item(1).and_downcast().unwrap();
        let fresh = note_landing(&bo);
        app.set_speed("fast");
        begin_round(&controller, 500);
        app.wait_until("the results are shown", || fresh.get().is_some());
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
        assert!(fresh.get().unwrap().elapsed() > Duration::from_millis(1300));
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
        assert!(app.shows("WIN +100") && !app.shows("No bet"));

        app.activate("game.deal");
        assert_eq!(model.round(), "Round 2 of 5");
        assert!(!app.shows("Bet 0"));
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
