//! Endings and rematches.

use super::*;

#[test]
fn rematches_keep_the_tally_and_rotate_who_starts() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        let night = DUEL.replace(r#""players""#, r#""wins":[2,1],"players""#);
        controller.replace(Some(idle_game(&night)));
        app.settle();
        app.assert_shows("Wins so far: Ada:\u{a0}2, Ben:\u{a0}2");
        app.click("Rematch");
        let setup = controller.record().unwrap().setup().clone();
        assert_eq!((setup.first, setup.wins), (1, vec![2, 2]));
        app.assert_shows("Ben rolls");
    });
}

#[test]
fn the_ending_of_todays_game_leads_back_to_today() {
    window_test(|app| {
        app.activate("app.today");
        app.click("Play");
        while !app.shows("Back to Today") {
            let flow = ["game.pass-color", "game.roll", "game.pass-white"];
            app.activate(app.enabled(&flow)[0]);
        }
        assert!(app.shows("Learn From Your Mistakes") && !app.shows("New Game…"));
        app.click("Back to Today");
        app.wait_until("Today is on show", || app.shows("−20 points"));
    });
}
