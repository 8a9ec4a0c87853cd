//! Seating, naming and counting the people who play.

use super::*;
use crate::engine::{Game, Name};
use crate::games::forty_two::controller::{FortyTwoControls, MatchControls};
use crate::games::qwixx::controller::PadControls;
use crate::ui::{Controls, GameController};

const FAMILY: [&str; 4] = ["Ada", "Bo", "Cy", "<b>Di"];

fn seated<C: Controls>(controller: &GameController<C>) -> Vec<String> {
    let players = controller.game().unwrap().seated();
    players
        .iter()
        .map(|player| player.name.to_string())
        .collect()
}

fn known(app: &TestApp) -> Vec<String> {
    let people = app.shell.context.people().get();
    let mut names = Vec::from_iter(people.remembered().map(|person| person.name.to_string()));
    names.sort();
    names
}

fn type_family_on_the_pad(app: &TestApp, names: [&str; 4]) {
    app.open::<PadControls>();
    app.click("New Game…");
    assert!(
        app.widgets::<adw::EntryRow>()
            .iter()
            .all(|row| row.text().is_empty())
    );
    (0..2).for_each(|_| app.click("New Person"));
    for (seat, name) in names.into_iter().enumerate() {
        app.fill(Name::placeholder(seat).as_str(), name);
    }
    app.assert_all_named();
    app.click("Start");
}

fn finish_pad(app: &TestApp) {
    app.activate_with("game.cross", (1_u32, 0_u8, 2_u8));
    (0..4_u8).for_each(|place| app.activate_with("game.penalty", (0_u32, place)));
    app.click("Finish Game");
}

#[test]
fn a_family_is_seated_in_any_other_game_with_one_click() {
    window_test(|app| {
        type_family_on_the_pad(app, FAMILY);
        app.restart();
        fn seat_them<C: Controls>(app: &TestApp) {
            let controller = app.open::<C>();
            app.assert_shows("Last table: Ada, Bo, Cy, <b>Di");
            app.click("Seat Them");
            assert_eq!(seated(&controller), FAMILY);
            assert!(controller.page_state.lineup_offer().is_empty());
        }
        seat_them::<QwixxControls>(app);
        seat_them::<FortyTwoControls>(app);
        app.assert_shows("Ada needs a bet");
        app.activate("game.remove-player");
        seat_them::<MatchControls>(app);
    });
}

#[test]
fn the_offer_goes_with_the_first_move_and_the_form_still_has_the_table_and_the_people() {
    window_test(|app| {
        type_family_on_the_pad(app, FAMILY);
        let controller = app.open::<QwixxControls>();
        app.activate("game.roll");
        assert!(controller.page_state.lineup_offer().is_empty());
        app.activate("game.start");
        for button in ["Cy", "Computer", "Ada", "Start"] {
            app.click(button);
        }
        assert_eq!(seated(&controller), ["Cy", "Gus", "Ada"]);
        let pad = app.open::<PadControls>();
        app.click("New Game…");
        app.click("Seat the last table: Cy, Ada");
        app.click("Start");
        assert_eq!(seated(&pad), ["Cy", "Ada"]);
    });
}

#[test]
fn the_people_of_released_formats_are_known() {
    window_test(|app| {
        write(app, "parlor/history/old.parlor", fixture("forty-two"));
        write(
            app,
            "parlor/current/qwixx-pad.parlor",
            include_str!("../../../tests/fixtures/v2/qwixx-pad.parlor"),
        );
        app.open::<MatchControls>();
        wait_for(app, "Last table: ");
        assert_eq!(known(app), ["Ada", "Ben", "Cy", "Zoë"]);
    });
}

#[test]
fn the_question_for_a_name_offers_the_people_of_past_games() {
    window_test(|app| {
        write(app, "parlor/history/old.parlor", fixture("qwixx"));
        app.activate("app.own-name");
        wait_for(app, "Ada");
        app.click("Ada");
        app.click("Done");
        let owner = app.shell.context.people().get().owner();
        assert_eq!(owner, Name::new("Ada").ok());
    });
}

#[test]
fn a_slip_in_a_name_is_put_right_in_the_game_and_not_remembered() {
    window_test(|app| {
        type_family_on_the_pad(app, ["Ada", "Bpo", "Cy", "Di"]);
        let controller = app.open::<FortyTwoControls>();
        app.click("Seat Them");
        app.activate("game.place-bet");
        let moves = controller.record().unwrap().move_count();
        app.activate("game.names");
        app.fill("Player 2", "cy");
        app.click("Done");
        app.assert_shows("Player 2: Another player has this name");
        app.fill("Player 2", "Bo");
        app.click("Done");
        drop(controller);
        app.restart();
        let controller = app.open::<FortyTwoControls>();
        assert_eq!(seated(&controller), ["Ada", "Bo", "Cy", "Di"]);
        assert_eq!(controller.record().unwrap().move_count(), moves);
        assert!(!app.folder().join("parlor/history").exists());
    });
}

#[test]
fn the_name_is_asked_for_once_after_a_first_game_and_solo_games_count_for_it() {
    window_test(|app| {
        let is_asked = |app: &TestApp| {
            app.widgets::<adw::Banner>()
                .iter()
                .any(adw::Banner::is_revealed)
        };
        app.wait_for_layout();
        assert!(!is_asked(app));
        app.keys("ctrl+5 r alt+Left");
        app.wait_until("the name is asked for", || is_asked(app));
        app.activate("app.own-name");
        app.fill("Name", "Ada");
        app.click("Done");
        assert!(!is_asked(app));
        assert_eq!(seated(&app.open::<QwixxControls>()), ["Ada"]);
        app.activate("app.statistics");
        wait_for(app, "Everyone");
        app.widgets::<gtk::DropDown>()[0].set_selected(1);
        assert!(app.shows("Ada") && app.shows("Rock Paper Scissors") && app.shows("Rounds won"));
    });
}

#[test]
fn merging_and_forgetting_change_the_figures_and_no_file() {
    window_test(|app| {
        type_family_on_the_pad(app, FAMILY);
        finish_pad(app);
        app.click("New Game…");
        app.fill("Player 2", "Bob");
        app.click("Start");
        finish_pad(app);
        let files = || crate::storage::history::list(&app.shell.context.data_folder, &[]);
        let before = files();
        app.activate("app.statistics");
        wait_for(app, "Bob beats Ada, 1 to 0.");
        let edit = |name: &str| {
            app.activate("app.players");
            wait_for(app, "is listed here");
            let mut rows = app.widgets::<adw::ActionRow>().into_iter();
            ActionRowExt::activate(&rows.find(|row| row.title() == name).unwrap());
            wait_for(app, "Merge With");
            app.assert_all_named();
        };
        edit("Bob");
        let merge = app.widgets::<adw::ComboRow>().remove(0);
        let names = merge.model().and_downcast::<gtk::StringList>().unwrap();
        merge.set_selected(names.find("Bo"));
        app.click("Done");
        app.click("Merge");
        wait_for(app, "Also played as Bob");
        app.close_dialog();
        wait_for(app, "Bo beats Ada, 2 to 0.");
        edit("Cy");
        app.widgets::<adw::ButtonRow>()[0].emit_by_name::<()>("activated", &[]);
        app.click("Forget");
        app.close_dialog();
        app.wait_until("Cy is not counted", || !app.shows("Cy"));
        assert_eq!(known(app), ["<b>Di", "Ada", "Bo"]);
        assert_eq!(files(), before);
        app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        wait_for(app, "Ada, Bo, Guest, <b>Di");
        assert!(!app.shows("Bob"));
        let pad = app.open::<PadControls>();
        app.click("Rematch");
        assert_eq!(seated(&pad)[1], "Bo");
    });
}

#[test]
fn a_tile_opens_the_mode_that_was_used_last() {
    window_test(|app| {
        app.open::<PadControls>();
        finish_pad(app);
        app.keys("alt+Left");
        app.restart();
        wait_for(app, "Score Pad · Player 2 wins");
        app.click("Qwixx");
        assert_eq!(app.shell.visible_game(), Some("qwixx-pad"));
    });
}
