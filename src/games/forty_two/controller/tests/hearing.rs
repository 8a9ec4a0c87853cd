//! What a screen reader is told.

use super::*;

#[test]
fn a_round_alone_is_heard_in_35_words_with_its_points() {
    window_test(|app| {
        let controller = app.open::<FortyTwoControls>();
        for _ in 0..4 {
            let (bet, deal) = (app.hear("space"), app.focused());
            assert_eq!(bet, "Player 1 bets 100 points.");
            let (result, next) = (app.hear("space"), app.focused());
            let points = format!(
                ". Player 1 has {} points. Cards: ",
                seat(&controller, 0).points()
            );
            assert!(
                result.contains(&points) && !result.contains("bets"),
                "{result}"
            );
            let all = format!("{deal} button {bet} {next} button {result}");
            assert!(all.split(' ').count() <= 35, "{all}");
        }
    });
}

#[test]
fn a_waiting_hand_is_heard_with_its_odds() {
    window_test(|app| {
        let controller = two_with_bets(app);
        let odds = format!(
            "Chance to win {}, to draw {}",
            controller.model.win_chance(),
            controller.model.draw_chance()
        );
        let standing = app.hear("f");
        assert!(
            standing.starts_with(&format!("<b>Ann has 50 points, Bet 5, Hand of 42. {odds}")),
            "{standing}"
        );
        assert!(standing.ends_with("Bo has 50 points, Bet 7."));
        let cards = app.hear("c");
        assert!(
            cards.starts_with("<b>Ann’s hand is 42. Cards: Ace of clubs, ")
                && cards.contains(&odds),
            "{cards}"
        );
        assert!(
            cards.contains("24 cards in the deck.") && cards.ends_with("Ace 2 times."),
            "{cards}"
        );
    });
}

#[test]
fn a_match_is_heard_to_its_ending() {
    window_test(|app| {
        let controller = app.open::<MatchControls>();
        assert!(
            app.hear("f")
                .starts_with("Round 1 of 5. Player 1 has 1000 points.")
        );
        app.keys("ctrl+h");
        app.wait_until("the hint is there", || {
            controller.model.side_info() == SideInfo::Hint
        });
        assert!(
            app.listen()
                .contains("chance to win the match. Other stakes: ")
        );
        loop {
            app.keys("space");
            let heard = app.listen();
            if controller.model.is_over() {
                let ending = format!(
                    "{}. {}",
                    controller.model.ending(),
                    controller.model.ending_summary()
                );
                assert!(heard.starts_with(&ending), "{heard}");
                break;
            }
            assert!(
                heard.starts_with("Player 1 ") && heard.contains(" of 5. "),
                "{heard}"
            );
            assert!(heard.contains(". Points: "), "{heard}");
            assert!(
                !heard.contains("Next to bet") && !heard.contains("Player 1 bets"),
                "{heard}"
            );
        }
    });
}
