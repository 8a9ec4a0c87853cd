use super::*;

pub(super) fn seated(app: &TestApp, house: &str, moves: &[&str]) -> Rc<Controller> {
    let controller = app.open::<CrapsControls>();
    controller.replace(Some(record(
        &format!(r#"{{"table":"casino","bank":1000,"house":{house}}}"#),
        moves,
    )));
    controller
}

pub(super) fn roll(app: &TestApp, controller: &Controller, dice: [u8; 2]) {
    controller.play(Move::Roll { dice: Some(dice) });
    app.settle();
}

pub(super) fn bets(controller: &Controller) -> String {
    format!(
        "{:?}",
        controller.game().unwrap().bets().collect::<Vec<_>>()
    )
}

#[test]
fn a_fifteen_table_is_bet_as_in_a_casino() {
    window_test(|app| {
        let controller = seated(
            app,
            r#"{"minimum":15}"#,
            &[
                r#"{"do":"bet","on":"pass","amount":15}"#,
                r#"{"do":"roll","dice":[2,2]}"#,
            ],
        );
        app.activate("game.hint");
        app.assert_shows("Put 45 on Pass Odds");
        app.activate("game.full-odds");
        app.activate_with("game.bet", "place-6");
        assert_eq!(
            bets(&controller),
            "[(pass, 15), (pass-odds, 45), (place-6, 18)]"
        );
        app.keys("p w");
        app.assert_shows("Place 6, 24 chips, off");
        app.keys("r w");
        app.assert_shows("Place 6 is working");
        app.activate("game.take-down-all");
        app.assert_shows("You took 63 chips back from Pass Odds, Place 6");
        app.assert_all_named();
    });
}

#[test]
fn the_page_tells_the_truth_about_a_stake_and_about_a_dont_bet() {
    window_test(|app| {
        let controller = seated(
            app,
            "{}",
            &[
                r#"{"do":"bet","on":"lay","number":4,"amount":5}"#,
                r#"{"do":"bet","on":"dont-pass","amount":15}"#,
            ],
        );
        app.activate_with("game.inspect", "lay-4");
        assert_eq!(controller.model.advice().edge(), "20.00%");
        app.assert_shows("A poor bet");
        controller.play(Move::Roll { dice: Some([3, 4]) });
        app.settle();
        app.assert_shows("7, a natural: the dice pass. You lose 14 chips.");
        app.assert_shows("Don’t Pass loses 15");
        assert!(app.shows("Passes") && !app.shows("Your Wins"));
    });
}

#[test]
fn the_classic_forecast_counts_the_typed_bet() {
    window_test(|app| {
        let controller = start(app, "100");
        type_bet(app, "40");
        assert_eq!(controller.model.forecast()[5].most, 40);
    });
}

#[test]
fn the_card_gives_the_chance_and_the_edge_of_one_moment() {
    window_test(|app| {
        let moves = [
            r#"{"do":"bet","on":"pass","amount":10}"#,
            r#"{"do":"bet","on":"dont-pass","amount":10}"#,
            r#"{"do":"roll","dice":[2,2]}"#,
        ];
        let card = |moves: &[&str], spot: &str| {
            let advice = seated(app, "{}", moves).model.advice();
            app.activate_with("game.inspect", spot);
            [
                advice.title(),
                advice.chance(),
                advice.edge_caption(),
                advice.edge(),
            ]
            .join(", ")
        };
        assert_eq!(
            card(&moves[..2], "pass"),
            "10 on Pass, 49.3%, House Edge, 1.41%"
        );
        assert_eq!(
            card(&moves, "pass"),
            "10 on Pass, 33.3%, House Edge, 33.33%"
        );
        app.assert_shows("its chance was 49.3% and the house edge 1.41%");
        assert_eq!(
            card(&moves, "dont-pass"),
            "10 on Don’t Pass, 66.7%, Your Edge, 33.33%"
        );
        assert_eq!(
            card(&moves[2..], "pass"),
            "Next round: 5 on Pass, 49.3%, House Edge, 1.41%"
        );
        assert_eq!(
            card(&moves, "field"),
            "If you bet 5 on Field, 44.4%, House Edge, 5.56%"
        );
    });
}

#[test]
fn beside_a_lost_classic_round_the_card_says_that_it_is_about_the_next() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        controller.replace(Some(record(
            r#"{"table":"classic","bank":100}"#,
            &[r#"{"do":"bet","on":"pass","amount":10}"#],
        )));
        controller.play(Move::Roll { dice: Some([1, 1]) });
        app.settle();
        assert_eq!(controller.model.advice().title(), "Next round: 10 on Pass");
    });
}

#[test]
fn a_bank_below_the_minimum_is_offered_a_new_session() {
    window_test(|app| {
        seated(
            app,
            r#"{"minimum":15}"#,
            &[
                r#"{"do":"bet","on":"field","amount":990}"#,
                r#"{"do":"roll","dice":[3,4]}"#,
            ],
        );
        app.settle();
        app.assert_shows("Below the Minimum");
        assert_eq!(app.enabled(&["game.start"]), ["game.start"]);
        seated(app, r#"{"minimum":2000}"#, &[]);
        app.assert_shows("Start a new session with a larger bank.");
    });
}

#[test]
fn a_full_record_hands_on_every_chip() {
    let rich = record::<Craps>(
        r#"{"table":"casino","bank":1000000000}"#,
        &[
            r#"{"do":"bet","on":"field","amount":900000000}"#,
            r#"{"do":"roll","dice":[1,1]}"#,
        ],
    );
    let next = Record::<Craps>::new(1, CrapsControls::sequel(&rich).0).unwrap();
    assert_eq!(next.game().bank(), 2_800_000_000);
}
