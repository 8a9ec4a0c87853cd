//! Endings, rematches and reviews.

use super::*;
use crate::engine::Record;
use crate::games::qwixx::model::ReviewModel;
use crate::games::qwixx::rules::Qwixx;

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

fn open_first_mistake(app: &TestApp) {
    app.wait_until("the review shows", || app.shows("Costliest Mistakes"));
    app.assert_all_named();
    let mut rows = app.widgets::<adw::ActionRow>().into_iter();
    ActionRowExt::activate(&rows.find(ListBoxRowExt::is_activatable).unwrap());
    app.wait_until("the position shows", || app.shows("Ada chose Pass"));
    app.assert_all_named();
}

#[test]
fn a_loss_to_hard_is_reviewed_and_a_mistake_is_tried_again() {
    window_test(|app| {
        let (controller, lost) = (app.open::<QwixxControls>(), idle_game(DUEL));
        controller.replace(Some(lost.clone()));
        assert_eq!(controller.model.outcome().mood(), Mood::Lost);
        app.activate("game.review");
        app.wait_until("the review shows", || {
            app.shows("An estimate after each turn")
        });
        open_first_mistake(app);
        app.click("Try Again from Here");
        assert!(
            lost.moves()
                .starts_with(&controller.record().unwrap().moves()[..1])
        );
        assert_eq!(controller.model.asked(), Some(0));
        assert!(
            app.window().visible_dialog().is_none() && move_count(&controller) < lost.move_count()
        );
    });
}

#[test]
fn a_past_game_on_a_mixed_sheet_has_a_review_of_estimates() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        let past = idle_game(&SOLO.replace(r#""players""#, r#""sheet":"mixed-numbers","players""#));
        app.window()
            .pages()
            .push(&crate::ui::review::page::<QwixxControls>(
                past,
                controller.heading(),
                None,
            ));
        app.settle();
        app.click("Review Game");
        app.wait_until("the review shows", || {
            app.shows("these figures are estimates")
        });
        app.assert_shows("scored less than you in 0%");
        open_first_mistake(app);
        app.click("Try Again from Here");
        assert_eq!(app.shell.visible_game(), Some("qwixx"));
        app.activate("game.hint");
        app.wait_until("the hint shows", || {
            app.shows("for an estimated final score")
        });
    });
}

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
fn the_review_names_the_cross_that_a_better_pass_leads_to() {
    window_test(|app| {
        let setup = SOLO.replace(r#""players""#, r#""sheet":"mixed-numbers","players""#);
        // The white 3 lies far along every row, while green 8 and blue 5 are first boxes.
        let moves = [
            r#"{"do":"roll","dice":[1,2,3,4,6,4]}"#,
            r#"{"do":"white","player":0,"row":"yellow"}"#,
        ];
        let model = ReviewModel::new(record(&setup, &moves));
        app.wait_until("the review is ready", || model.review().is_some());
        let mistake = model.review().unwrap().mistakes[0];
        assert!(model.better(&mistake).starts_with("Pass White, then "));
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
        assert!(app.shows("Practice Again") && !app.shows("New Game…"));
        app.click("Back to Today");
        app.wait_until("Today is on show", || app.shows("−20 points"));
    });
}
