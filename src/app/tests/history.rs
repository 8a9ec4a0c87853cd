//! Opening records, the history and Statistics.

use super::*;

#[test]
fn an_opened_file_is_continued_as_a_copy() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        app.activate_with("game.start-table", "classic");
        app.activate("game.roll");
        app.activate("app.home");
        opening::open(&app.shell, &write(app, "junk.parlor", "<b>hello"));
        wait_for(app, "Cannot Open “junk.parlor”");
        app.close_dialog();

        let file = write(app, "friend.parlor", fixture("craps"));
        opening::open(&app.shell, &file);
        app.wait_until("the game is shown", || {
            app.shell.visible_game() == Some("craps")
        });
        app.activate("game.roll");
        assert_eq!(
            controller.record().unwrap().move_count(),
            fixture("craps").lines().count()
        );
        assert_eq!(
            fs::read_to_string(file.path().unwrap()).unwrap(),
            fixture("craps")
        );
        assert_eq!(
            fs::read_dir(app.folder().join("parlor/history"))
                .unwrap()
                .count(),
            1
        );

        opening::open(
            &app.shell,
            &write(
                app,
                "half.parlor",
                &fixture("craps").replacen("roll", "rol", 1),
            ),
        );
        wait_for(app, "Is Damaged");
        app.click("Continue");
        assert!(controller.record().unwrap().move_count() < 10);
    });
}

#[test]
fn past_games_are_counted_stepped_through_and_deleted() {
    window_test(|app| {
        app.activate("app.statistics");
        wait_for(app, "No Games Yet");
        app.activate("app.home");
        for id in VERSION_1_GAMES {
            write(app, &format!("parlor/history/{}.parlor", id), fixture(id));
        }
        app.activate("app.statistics");
        wait_for(app, "rolls of a die with 6 sides");
        app.assert_shows("rolls of a die with 20 sides");
        app.assert_all_named();
        app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");

        for position in 0..5_u32 {
            app.activate_with("history.review", position);
            wait_for(app, "Step 1 of");
            assert_eq!(
                app.enabled(&["review.back", "review.forward", "game.undo"]),
                ["review.forward"]
            );
            app.wait_for_layout();
            app.keys("Right Right");
            app.activate("review.forward");
            app.assert_shows("Step 4 of");
            let slider = app.widgets::<gtk::Scale>().remove(0);
            slider.set_value(f64::MAX);
            assert_eq!(
                app.enabled(&["review.back", "review.forward"]),
                ["review.back"]
            );
            app.keys("Escape");
            app.wait_until("the review is gone", || {
                app.window().pages().find_page("playback").is_none()
            });
        }
        app.wait_for_layout();
        let files = || {
            fs::read_dir(app.folder().join("parlor/history"))
                .unwrap()
                .count()
        };
        let listed = || crate::storage::history::list(&app.shell.context.data_folder, &[]);
        let rows = || app.widgets::<gtk::ListView>()[0].model().unwrap().n_items();
        let before = listed();
        (0..2).for_each(|_| app.activate_with("history.delete", 0_u32));
        wait_for(app, "2 games deleted");
        assert_eq!((listed().len(), rows()), (3, 3));
        app.keys("ctrl+z");
        app.wait_until("they are listed again", || rows() == 5);
        assert_eq!(listed(), before);
        app.click("Delete");
        app.widgets::<adw::ToastOverlay>()[0].dismiss_all();
        app.wait_until("the file is gone", || files() == 4);
    });
}

#[test]
fn a_file_opened_twice_counts_once_and_a_finished_game_can_be_deleted() {
    window_test(|app| {
        let finished = || {
            crate::games::load(fixture("qwixx").as_bytes())
                .unwrap()
                .record
        };
        app.activate("app.qwixx");
        (0..2).for_each(|_| app.shell.controller("qwixx").continue_with(finished()));
        app.activate("app.statistics");
        wait_for(app, "rolls of a die");
        app.activate_with("history.delete", 0_u32);
        wait_for(app, "No Games Yet");
        assert!(
            crate::storage::history::list(&app.shell.context.data_folder, &[])
                .iter()
                .all(|game| game.path.ends_with("current/qwixx.parlor"))
        );
        app.click("Undo");
        wait_for(app, "rolls of a die");
    });
}

#[test]
fn opening_the_live_save_moves_nothing_to_the_history() {
    window_test(|app| {
        app.open::<RockPaperScissorsControls>();
        app.activate("game.rock");
        app.activate("app.home");
        opening::open(
            &app.shell,
            &gio::File::for_path(
                app.folder()
                    .join("parlor/current/rock-paper-scissors.parlor"),
            ),
        );
        app.wait_until("the game is shown", || app.shell.visible_game().is_some());
        assert!(
            !app.shows("moved to the history") && !app.folder().join("parlor/history").exists()
        );
    });
}

#[test]
fn a_past_game_is_found_plays_by_itself_and_is_continued_as_a_copy() {
    window_test(|app| {
        for id in VERSION_1_GAMES {
            write(app, &format!("parlor/history/{id}.parlor"), fixture(id));
        }
        app.activate("app.statistics");
        wait_for(app, "rolls of two dice");
        app.wait_for_layout();
        app.keys("ctrl+f A D A");
        let search = app.widgets::<gtk::SearchEntry>().remove(0);
        app.wait_for_layout();
        assert!(app.shows("Qwixx · Ada") && !app.shows("Rock Paper Scissors"));
        app.widgets::<gtk::DropDown>()[0].set_selected(1);
        wait_for(app, "No game matches");
        search.set_text("");
        app.activate_with("history.review", 0_u32);
        wait_for(app, "Step 1 of");
        app.wait_for_layout();
        app.keys("space");
        wait_for(app, "Step 2 of");
        app.activate("review.continue");
        let record = app.open::<CrapsControls>().record().unwrap().clone();
        assert_eq!(record.marks().copied, Some(record.move_count()));
        assert!(record.is_played() && fixture("craps").lines().count() > record.move_count() + 1);
    });
}

#[test]
fn opening_the_same_files_again_adds_no_rows() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        let texts = [
            fixture("craps"),
            include_str!("../../../tests/fixtures/v2/craps.parlor"),
        ];
        for text in texts.repeat(3) {
            opening::open(&app.shell, &write(app, "friend.parlor", text));
            app.wait_until("it is open", || {
                (controller.record())
                    .is_some_and(|game| game.move_count() + 1 == text.lines().count())
            });
        }
        let files = || {
            fs::read_dir(app.folder().join("parlor/history"))
                .unwrap()
                .count()
        };
        assert_eq!(files(), 2);
        app.activate("app.statistics");
        wait_for(app, "Games");
        app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        app.wait_for_layout();
        assert_eq!(
            app.widgets::<gtk::ListView>()[0].model().unwrap().n_items(),
            2
        );
    });
}

#[test]
fn a_damaged_past_game_is_marked_and_an_unreadable_one_is_named() {
    window_test(|app| {
        let damaged = fixture("qwixx").replacen("color", "col\0r", 1);
        write(app, "parlor/history/damaged.parlor", &damaged);
        write(app, "parlor/history/junk.parlor", "junk");
        app.activate("app.statistics");
        wait_for(app, "junk.parlor");
        app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        wait_for(app, "Damaged file.");
        app.activate_with("history.review", 0_u32);
        wait_for(app, "This file is damaged, so the game stops early. Line ");
    });
}

#[test]
fn the_rules_open_on_a_list_away_from_a_game() {
    window_test(|app| {
        app.activate("app.rules");
        assert!(app.shows("Qwixx: Score Pad") && !app.shows("You roll two dice"));
        ActionRowExt::activate(&app.widgets::<adw::ActionRow>()[0]);
        wait_for(app, "You roll two dice");
    });
}
