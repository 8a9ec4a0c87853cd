//! The window around the games.

mod backup;
mod hearing;
mod history;
mod monkey;
mod people;
mod quest;
mod saving;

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

#[test]
fn a_hint_marks_the_game_on_disk_and_a_refusal_leaves_with_the_next_key() {
    window_test(|app| {
        let controller = app.open::<CrapsControls>();
        app.activate_with("game.start-table", "casino");
        app.activate("game.hint");
        let saved = fs::read(app.folder().join("parlor/current/craps.parlor")).unwrap();
        assert!(
            crate::games::load(&saved[..])
                .unwrap()
                .record
                .marks()
                .hinted
        );
        app.activate_with("game.bet", "come");
        assert!(controller.page_state.refused());
        app.keys("Tab");
        assert!(
            !controller.page_state.refused()
                && controller.page_state.status().starts_with("Put 1 on Pass")
        );
    });
}
