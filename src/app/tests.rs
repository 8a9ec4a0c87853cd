//! The window around the games.

use std::cell::OnceCell;
use std::fs;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;

use super::opening;
use crate::engine::AnyRecord;
use crate::games::craps::controller::CrapsControls;
use crate::games::qwixx::controller::QwixxControls;
use crate::games::rock_paper_scissors::controller::RockPaperScissorsControls;
use crate::storage::disk;
use crate::testing::app::{TestApp, window_test};
use crate::testing::{VERSION_1_GAMES, fixture, full_disk, record};
use crate::ui::{Command, MODE_KEYS};

fn write(app: &TestApp, name: &str, text: &str) -> gio::File {
    let path = app.folder().join(name);
    disk::replace(&path, text.as_bytes()).unwrap();
    gio::File::for_path(path)
}

fn wait_for(app: &TestApp, text: &str) {
    app.wait_until(text, || app.shows(text));
}

#[test]
fn the_app_reopens_where_it_was_left() {
    window_test(|app| {
        app.keys("ctrl+5 r p");
        let played = app
            .open::<RockPaperScissorsControls>()
            .record()
            .unwrap()
            .to_bytes();
        app.restart();
        assert_eq!(app.shell.visible_game(), Some("rock-paper-scissors"));
        assert_eq!(
            app.open::<RockPaperScissorsControls>()
                .record()
                .unwrap()
                .to_bytes(),
            played
        );
        app.keys("alt+Left");
        assert!(app.focused().starts_with("Rock Paper Scissors"));
        app.restart();
        assert_eq!(app.shell.visible_game(), None);
        wait_for(app, ", the computer ");
    });
}

#[test]
fn a_dialog_disables_the_actions_behind_it_but_not_quit() {
    window_test(|app| {
        for dialog in ["app.rules", "app.shortcuts", "app.preferences"] {
            app.activate(dialog);
            assert!(app.enabled(&["app.open", "app.rules"]).is_empty());
            app.keys("ctrl+q");
            app.assert_shows("Quit Parlor?");
            app.close_dialog();
            app.close_dialog();
        }
    });
}

#[test]
fn every_menu_item_has_keys_of_its_own() {
    window_test(|_| {
        for found in super::modes::all() {
            let (id, general) = (found.mode.key, Command::shortcuts(&super::actions::all()));
            let common = found
                .mode
                .records
                .map(|records| (records.common_shortcuts)())
                .unwrap_or_default();
            let all = (found.mode.shortcuts)()
                .into_iter()
                .chain(common)
                .chain(general)
                .chain([("Modes".to_owned(), MODE_KEYS)]);
            let mut taken = std::collections::HashMap::new();
            // These keys go to whichever of Play Again and End Turn is enabled.
            for (label, keys) in all.filter(|(_, keys)| *keys != "<Control>Return") {
                let parsed =
                    gtk::accelerator_parse(keys).unwrap_or_else(|| panic!("{label} has no keys"));
                assert_eq!(
                    taken.insert(parsed, label.clone()),
                    None,
                    "{label} in {id:?}"
                );
            }
        }
    });
}

#[test]
fn quitting_asks_until_told_not_to() {
    window_test(|app| {
        app.keys("ctrl+q ctrl+w");
        app.click("Cancel");
        // Asked again at once, while the first question is still fading out.
        app.window().close();
        assert_eq!(app.window().dialogs().n_items(), 1);
        wait_for(app, "Quit Parlor?");
        app.widgets::<gtk::CheckButton>()[0].set_active(true);
        app.click("Quit");
        app.wait_until("the window is gone", || !app.window().is_visible());

        app.restart();
        app.activate("app.quit");
        assert!(!app.window().is_visible());
    });
}

#[test]
fn a_banner_shows_until_saving_catches_up_by_itself() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        full_disk::set_space(Some(0));
        app.activate("game.rock");
        app.activate("game.paper");
        let banner = app.widgets::<adw::Banner>().remove(0);
        assert!(banner.is_revealed() && banner.title().contains("The disk is full"));
        app.activate("app.quit");
        app.assert_shows("Quit Without Saving?");
        app.click("Cancel");

        full_disk::set_space(None);
        app.wait_until("the banner is gone", || !banner.is_revealed());
        let saved = fs::read(
            app.folder()
                .join("parlor/current/rock-paper-scissors.parlor"),
        )
        .unwrap();
        assert_eq!(saved, controller.record().unwrap().to_bytes());
    });
}

#[test]
fn the_user_is_told_of_damaged_and_newer_saves() {
    window_test(|app| {
        let damaged = fixture("craps").replacen("roll", "ro\0l", 1);
        for (text, message) in [
            (&*damaged, "craps.damaged-1.parlor"),
            ("{\"parlor\":9}\n", "newer version of Parlor"),
        ] {
            write(app, "parlor/current/craps.parlor", text);
            app.restart();
            wait_for(app, message);
        }
    });
}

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
            wait_for(app, "Move 0 of");
            assert_eq!(
                app.enabled(&["review.back", "review.forward", "game.undo"]),
                ["review.forward"]
            );
            (0..3).for_each(|_| app.activate("review.forward"));
            app.assert_shows("Move 3 of");
            let slider = app.widgets::<gtk::Scale>().remove(0);
            slider.set_value(f64::MAX);
            assert_eq!(
                app.enabled(&["review.back", "review.forward"]),
                ["review.back"]
            );
            app.window().pages().pop();
            app.wait_until("the review is gone", || {
                app.window().pages().find_page("review").is_none()
            });
        }
        app.wait_for_layout();
        app.click("Delete");
        app.assert_shows("Delete This Game?");
        app.click("Delete");
        assert_eq!(
            fs::read_dir(app.folder().join("parlor/history"))
                .unwrap()
                .count(),
            4
        );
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
        app.click("Delete");
        wait_for(app, "No Games Yet");
        assert!(!app.folder().join("parlor/history").exists());
    });
}

#[test]
fn a_full_record_is_followed_by_a_new_one_that_takes_the_move() {
    window_test(|app| {
        use crate::games::rock_paper_scissors::rules::{Move, Opponent, RockPaperScissors, Setup};
        let mut full =
            crate::engine::Record::<RockPaperScissors>::new(1, Setup::new(Opponent::Mixed, true))
                .unwrap();
        while full
            .play(Move::SetOpponent(Setup::new(Opponent::Random, false)))
            .is_ok()
        {}
        let controller = app.open::<RockPaperScissorsControls>();
        controller.replace(Some(full));
        app.activate("game.rock");
        assert_eq!(controller.record().unwrap().move_count(), 1);
        app.assert_shows("Against Random");
    });
}

#[test]
fn space_does_not_leave_a_page_on_which_the_computer_is_moving() {
    window_test(|app| {
        let computers = r#"{"parlor":1,"game":"qwixx","seed":1,"setup":{"rules":"official","players":[{"name":"A","computer":"easy"},{"name":"B","computer":"easy"}]}}"#;
        app.shell
            .controller("qwixx")
            .continue_with(crate::games::load(computers.as_bytes()).unwrap().record);
        app.set_speed("relaxed");
        app.xdotool(&["key", "ctrl+3"]);
        app.wait_for_layout();
        app.xdotool(&["key", "space"]);
        assert_eq!(app.shell.visible_game(), Some("qwixx"));
    });
}

#[test]
fn a_page_that_is_returned_to_is_on_screen_before_its_game_goes_on() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        app.activate("app.home");
        let computers = r#"{"rules":"official","players":[{"name":"A","computer":"easy"},{"name":"B","computer":"easy"}]}"#;
        controller.replace(Some(record(computers, &[])));
        app.set_speed("relaxed");
        let was_mapped = Rc::new(OnceCell::new());
        let noted = was_mapped.clone();
        controller
            .model
            .connect_rolling(controller.view(), move |view, _| {
                _ = noted.set(view.is_mapped())
            });
        app.shell.show_game("qwixx");
        app.wait_until("the dice roll", || was_mapped.get().is_some());
        assert_eq!(was_mapped.get(), Some(&true));
    });
}

#[test]
fn the_window_can_shrink_to_a_phone_while_a_dialog_fades_out() {
    window_test(|app| {
        for dialog in ["app.rules", "app.preferences", "app.about", "app.quit"] {
            app.resize(1000, 700);
            app.activate(dialog);
            app.wait(Duration::from_millis(400));
            app.window().visible_dialog().unwrap().close();
            app.resize(370, 610);
            app.wait(Duration::from_millis(400));
            assert!(app.window().visible_dialog().is_none());
        }
    });
}

#[test]
fn a_desktop_action_works_while_a_dialog_is_open_and_so_does_the_keypad() {
    window_test(|app| {
        app.activate("app.rules");
        app.activate("app.qwixx");
        assert_eq!(
            (app.shell.visible_game(), app.window().visible_dialog()),
            (Some("qwixx"), None)
        );
        app.wait(Duration::from_millis(400));
        app.keys("Num_Lock ctrl+KP_End Num_Lock");
        assert_eq!(app.shell.visible_game(), Some("craps"));
    });
}

#[test]
fn quitting_writes_a_deleted_data_folder_again() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        app.activate("game.rock");
        fs::remove_dir_all(app.folder().join("parlor")).unwrap();
        app.activate("app.quit");
        app.assert_shows("Your games are saved");
        let saved = fs::read(
            app.folder()
                .join("parlor/current/rock-paper-scissors.parlor"),
        );
        assert_eq!(saved.unwrap(), controller.record().unwrap().to_bytes());
    });
}

#[test]
fn a_save_that_is_replaced_from_outside_is_reported() {
    window_test(|app| {
        app.open::<RockPaperScissorsControls>();
        write(
            app,
            "parlor/current/rock-paper-scissors.parlor",
            fixture("rock-paper-scissors"),
        );
        app.activate("game.rock");
        wait_for(app, "rock-paper-scissors.other-1.parlor");
    });
}

#[test]
fn a_game_replaced_on_a_full_disk_is_listed_for_export() {
    window_test(|app| {
        let controller = app.open::<RockPaperScissorsControls>();
        full_disk::set_space(Some(0));
        app.activate("game.rock");
        controller.replace(None);
        app.activate("app.statistics");
        wait_for(app, "Games");
        app.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");
        wait_for(app, "not saved yet");
        full_disk::set_space(None);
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
fn the_desktop_can_ask_for_less_motion() {
    window_test(|app| {
        let (settings, name) = (app.window().settings(), "gtk-interface-reduced-motion");
        app.set_speed("normal");
        assert!(app.shell.context.pace().motion > 0.0);
        if let Some(property) = settings.find_property(name) {
            let reduce = glib::EnumClass::with_type(property.value_type())
                .unwrap()
                .to_value(1)
                .unwrap();
            settings.set_property_from_value(name, &reduce);
            let motion = app.shell.context.pace().motion;
            settings.reset_property(name);
            assert_eq!(motion, 0.0);
        }
    });
}

#[test]
fn a_page_recovers_from_a_worker_that_panics() {
    window_test(|app| {
        let controller = app.open::<QwixxControls>();
        controller.page_state.set_busy(true);
        controller.think(|_, _| panic!("on purpose"), |_, ()| {});
        wait_for(app, "could not work that out");
        assert!(!controller.page_state.busy());
    });
}
