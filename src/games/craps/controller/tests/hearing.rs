//! What a screen reader gets at the two tables.

use super::casino::seated;
use super::*;
use crate::games::craps::rules::Spot;

const POINT_OF_FOUR: [&str; 2] = [
    r#"{"do":"bet","on":"pass","amount":10}"#,
    r#"{"do":"roll","dice":[2,2]}"#,
];

fn unguided(app: &TestApp, moves: &[&str]) -> Rc<Controller> {
    app.open::<CrapsControls>();
    app.activate("game.stop-coaching");
    let controller = seated(app, "{}", moves);
    app.wait_for_layout();
    controller
}

fn roll(app: &TestApp, controller: &Controller, dice: [u8; 2]) -> String {
    app.hear("F2");
    controller.play(Move::Roll { dice: Some(dice) });
    app.listen()
}

#[test]
fn a_classic_roll_is_brief_and_says_the_bank_when_chips_change_hands() {
    window_test(|app| {
        let controller = start(app, "1000");
        app.wait_until("Roll has the focus", || app.focused() == "Roll");
        assert_eq!(
            app.hear("space"),
            "11, a natural: you win the round. You gain 10 chips. Bank 1010."
        );
        assert_eq!(app.hear("space"), "Your bet is 10.");
        for _ in 0..20 {
            let before = controller.model.bank();
            let heard = app.hear("space");
            assert_eq!(
                heard.contains("Bank"),
                controller.model.bank() != before || heard.contains("You lose"),
                "{heard}"
            );
            // One more word is the focused control's role.
            let words = format!("{} {heard}", app.focused()).split(' ').count() + 1;
            assert!(!heard.is_empty() && words <= 20, "{heard}");
        }
    });
}

#[test]
fn a_casino_roll_tells_each_bet_once() {
    window_test(|app| {
        let controller = unguided(app, &POINT_OF_FOUR);
        assert_eq!(
            app.hear("f"),
            "Bank 990. The point is 4. Pass, 10 chips, must stay. Last roll: 2 and 2. Passes 0, misses 0. Chip worth 5, chosen. E explains the spot that has the focus."
        );
        assert_eq!(roll(app, &controller, [3, 3]), "You rolled 6.");
        assert_eq!(
            roll(app, &controller, [1, 3]),
            "4, the point: the dice pass. Pass wins 10. Pass stays up. Bank 1000."
        );
        unguided(app, &POINT_OF_FOUR);
        assert_eq!(app.hear("o"), "You put 30 chips on Pass Odds. Bank 960.");
        assert_eq!(
            roll(app, &controller, [3, 4]),
            "Seven out: the dice miss. You lose 40 chips. Pass loses 10. Pass Odds loses 30. Bank 960."
        );
    });
}

#[test]
fn a_spot_tells_its_figures_and_why_it_is_closed() {
    window_test(|app| {
        let controller = unguided(app, &POINT_OF_FOUR);
        let description = |key: &str| {
            let mut spots = controller.model.spots().iter();
            spots.find(|spot| spot.key() == key).unwrap().description()
        };
        assert_eq!(
            description("place-6"),
            "Pays 7:6, chance 45.5%, house edge 1.52%"
        );
        assert_eq!(
            description("pass-odds"),
            "Pays 2:1, chance 33.3%, house edge 0.00%"
        );
        assert!(description("pass").ends_with("chance 33.3%, house edge 33.33%"));
        assert!(
            description("dont-pass")
                .starts_with("This bet can only be made while there is no point")
        );
        assert!(
            app.hear("ctrl+h")
                .starts_with("Put 30 on Pass Odds. It is paid at true odds")
        );
        assert_eq!(app.hear("space"), "Bet 5. Bank 985.");
        let explained = app.hear("e");
        assert!(
            explained.starts_with("5 on Pass Odds. ")
                && explained.contains("Chance to Win: 33.3%."),
            "{explained}"
        );
    });
}

#[test]
fn space_alone_follows_the_guide_and_the_page_keys_change_the_chip() {
    window_test(|app| {
        for (width, height) in [(1180, 760), (370, 610)] {
            app.resize(width, height);
            let controller = unguided(app, &[]);
            controller.context.settings.reset("craps-lesson");
            assert!(
                app.hear("ctrl+shift+h")
                    .starts_with("The Pass Line and Odds. Step 1 of 4.")
            );
            assert_eq!(app.hear("Page_Up"), "Chip worth 25, chosen.");
            assert_eq!(app.hear("Page_Down"), "Chip worth 5, chosen.");
            assert!(
                app.hear("space")
                    .starts_with("You put 5 chips on Pass. Bank 995. Step 2")
            );
            assert_eq!(app.focused(), "Roll");
            assert!(roll(app, &controller, [3, 3]).starts_with("6 is now the point. Step 3"));
            assert!(app.hear("space").contains("on Pass Odds. Bank 990. Step 4"));
            assert_eq!(app.focused(), "Roll");
            app.keys("t");
            assert!(controller.model.spots()[Spot::PASS.odds().unwrap().index()].focused());
            let heard = roll(app, &controller, [3, 3]);
            assert!(heard.contains("That is all you need."), "{heard}");
        }
    });
}

#[test]
fn the_ending_comes_first_and_with_its_summary() {
    window_test(|app| {
        let controller = unguided(app, &[r#"{"do":"bet","on":"pass","amount":1000}"#]);
        let heard = roll(app, &controller, [1, 1]);
        assert!(
            heard
                .starts_with("Out of Chips. 2, craps: the dice miss. Pass loses 1000. 1 roll gave"),
            "{heard}"
        );
    });
}
