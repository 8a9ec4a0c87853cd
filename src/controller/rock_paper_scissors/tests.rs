use adw::prelude::*;

use super::*;
use crate::store::AnyRecord;
use crate::testing::desk::window_test;

const FLOW: &[&str] = &[
    "game.rock",
    "game.paper",
    "game.scissors",
    "game.reset",
    "game.undo",
];

#[test]
fn it_is_ready_at_once_and_keeps_counts_and_a_log() {
    window_test(|desk| {
        let table = desk.open::<RockPaperScissorsControls>();
        assert_eq!(desk.enabled(FLOW), FLOW[..3]);
        desk.assert_shows("Against Mixed (may cheat)");
        desk.assert_shows("Too little to tell");
        desk.widgets::<adw::SwitchRow>()[0].set_active(false);
        assert!(!desk.shows("(may cheat)"));
        desk.widgets::<adw::ComboRow>()[0].set_selected(3);
        assert_eq!(desk.enabled(FLOW), FLOW);
        assert_eq!(table.record().unwrap().move_count(), 2);

        desk.activate("game.scissors");
        desk.activate("game.rock");
        desk.assert_shows("Rock breaks scissors (Player wins, Last Used)");
        assert_eq!(desk.enabled(FLOW), FLOW[..4], "a throw is final");
        (0..30).for_each(|_| desk.activate("game.rock"));
        assert_eq!(table.model.log().n_items(), 32);
        desk.assert_shows("You favor Rock");
        desk.assert_all_named();

        desk.activate("game.reset");
        desk.click("Reset");
        assert_eq!(
            (table.model.ties(), table.model.log().n_items()),
            ("0".into(), 0)
        );
    });
}

#[test]
fn letters_throw_but_a_held_key_throws_once() {
    window_test(|desk| {
        let table = desk.open::<RockPaperScissorsControls>();
        desk.keys("r p s space");
        let thrown = || {
            table
                .game()
                .unwrap()
                .recent()
                .iter()
                .map(|round| round.player)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            thrown(),
            [
                Gesture::Rock,
                Gesture::Paper,
                Gesture::Scissors,
                Gesture::Scissors
            ]
        );
        desk.xdotool(&["keydown", "p", "sleep", "1.2", "keyup", "p"]);
        assert_eq!(thrown().len(), 5);
        desk.keys("p");
        assert_eq!(thrown().len(), 6);
    });
}

#[test]
fn the_result_is_hidden_until_the_hands_open() {
    window_test(|desk| {
        let table = desk.open::<RockPaperScissorsControls>();
        desk.set_speed("relaxed");
        desk.activate_slowly("game.paper", None);
        assert_eq!(
            (table.model.round(), table.model.log().n_items()),
            (None, 0)
        );
        assert!(desk.enabled(FLOW).is_empty());
        desk.settle();
        assert_eq!(
            table.model.round().map(|round| round.player),
            Some(Gesture::Paper)
        );
    });
}
