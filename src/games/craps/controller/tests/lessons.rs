use super::casino::{bets, roll, seated};
use super::*;
use crate::games::craps::controller::lessons::GUIDE;

/// Bets where the lesson points.
fn bet_as_told(app: &TestApp, controller: &Controller, step: &str) {
    app.assert_shows(step);
    let mut spots = controller.model.spots().iter();
    app.activate_with(
        "game.bet",
        spots.find(|spot| spot.suggested()).unwrap().key(),
    );
}

#[test]
fn the_lessons_lead_from_the_pass_line_to_the_dont_side() {
    window_test(|app| {
        let controller = seated(app, "{}", &[]);
        bet_as_told(app, &controller, "Step 1 of 4");
        app.assert_shows("Step 2");
        roll(app, &controller, [3, 3]);
        bet_as_told(app, &controller, "Step 3");
        app.assert_shows("Step 4");
        roll(app, &controller, [4, 2]);
        app.assert_shows("That is all you need");
        assert!(!controller.context.settings.boolean(GUIDE));

        app.click("Next Lesson");
        bet_as_told(app, &controller, "Bet on Place 6");
        app.assert_shows("The bet is off for now");
        roll(app, &controller, [2, 2]);
        roll(app, &controller, [3, 4]);
        bet_as_told(app, &controller, "The 6 is empty now");
        for (step, action) in [
            ("Step 3", "game.press"),
            ("Step 4", "game.call"),
            ("Step 5", "game.take-down-selected"),
        ] {
            app.assert_shows(step);
            app.activate(action);
        }
        app.assert_shows("keeps 1.52% of a Place bet on the 6 or 8, but 6.67%");

        app.activate("game.next-step");
        app.assert_shows("Roll until there is one");
        roll(app, &controller, [2, 2]);
        bet_as_told(app, &controller, "Bet on Come now");
        roll(app, &controller, [4, 5]);
        bet_as_told(app, &controller, "Your bet is on the 9");
        assert_eq!(bets(&controller), "[(come-9, 5), (come-odds-9, 6)]");
        roll(app, &controller, [3, 4]);

        app.activate("game.next-step");
        bet_as_told(app, &controller, "the opposite of Pass");
        roll(app, &controller, [2, 2]);
        bet_as_told(app, &controller, "you are now the favorite");
        roll(app, &controller, [3, 4]);
        app.assert_shows("At 1.36%");
        app.assert_all_named();

        seated(app, "{}", &[]);
        assert!(
            !controller.model.coached(),
            "the next does not start by itself"
        );
        app.activate("game.guide");
        app.assert_shows("A First Visit");
        app.activate("game.stop-coaching");
        assert!(!controller.model.coached() && !controller.context.settings.boolean(GUIDE));
    });
}

#[test]
fn the_first_visit_is_followed_by_keys_from_the_choice_of_tables() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        app.click("Lessons…");
        app.widgets::<gtk::CheckButton>()[4].set_active(true);
        app.click("Start");
        app.assert_shows("Change only, please");
        app.wait_until("the way on has the focus", || app.focused() == "Next Step");
        assert!(app.hear("space").contains("bet on Pass now"));
        assert!(app.hear("space").contains("hit the far wall"));
        roll(app, &controller, [2, 2]);
        app.listen();
        for (key, heard) in [
            ("space", "pick up your winnings"),
            ("space", "Press it one unit"),
            ("p", "My six is off"),
            ("w", "Take down my six"),
            ("Delete", "Color up"),
        ] {
            let said = app.hear(key);
            assert!(said.contains(heard), "{key}: {said}");
        }
        assert_eq!(bets(&controller), "[(pass, 5)]");
        assert!(app.enabled(&["game.next-step"]).is_empty());
    });
}

#[test]
fn the_classic_table_explains_its_two_terms() {
    window_test(|app| {
        let controller = start(app, "100");
        app.assert_shows("the come-out: a round’s first roll");
        roll(app, &controller, [2, 2]);
        app.assert_shows("4 is now the point: the total to roll again before a 7.");
    });
}
