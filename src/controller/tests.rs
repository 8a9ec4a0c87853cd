//! The window around the games.

use std::cell::OnceCell;
use std::fs;
use std::rc::Rc;

use adw::prelude::*;

use super::craps::CrapsControls;
use super::opening;
use super::qwixx::QwixxControls;
use super::rock_paper_scissors::RockPaperScissorsControls;
use crate::rules::GameId;
use crate::store::{AnyRecord, disk};
use crate::testing::desk::{Desk, window_test};
use crate::testing::{fixture, full_disk, record};

fn write(desk: &Desk, name: &str, text: &str) -> gio::File {
    let path = desk.folder().join(name);
    disk::replace(&path, text.as_bytes()).unwrap();
    gio::File::for_path(path)
}

fn wait_for(desk: &Desk, text: &str) {
    desk.wait_until(text, || desk.shows(text));
}

#[test]
fn the_app_reopens_where_it_was_left() {
    window_test(|desk| {
        desk.keys("ctrl+5 r p");
        let played = desk
            .open::<RockPaperScissorsControls>()
            .record()
            .unwrap()
            .to_bytes();
        desk.restart();
        assert_eq!(desk.shell.visible_game(), Some(GameId::RockPaperScissors));
        assert_eq!(
            desk.open::<RockPaperScissorsControls>()
                .record()
                .unwrap()
                .to_bytes(),
            played
        );
        desk.keys("alt+Left");
        assert!(desk.focused().starts_with("Rock Paper Scissors"));
        desk.restart();
        assert_eq!(desk.shell.visible_game(), None);
        wait_for(desk, ", the computer ");
    });
}

#[test]
fn a_dialog_disables_the_actions_behind_it_but_not_quit() {
    window_test(|desk| {
        for dialog in ["app.rules", "app.shortcuts", "app.preferences"] {
            desk.activate(dialog);
            assert!(desk.enabled(&["app.craps", "app.rules"]).is_empty());
            desk.keys("ctrl+q");
            desk.assert_shows("Quit Parlor?");
            desk.close_dialog();
            desk.close_dialog();
        }
    });
}

#[test]
fn every_menu_item_has_keys_of_its_own() {
    window_test(|_| {
        for id in GameId::ALL {
            let entry = super::games::entry(id);
            let general = super::app_commands::all()
                .into_iter()
                .flatten()
                .filter_map(|command| command.shortcut());
            let all = (entry.shortcuts)()
                .into_iter()
                .chain((entry.common_shortcuts)())
                .chain(general);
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
    window_test(|desk| {
        desk.keys("ctrl+q ctrl+w");
        desk.click("Cancel");
        // Asked again at once, while the first question is still fading out.
        desk.window().close();
        assert_eq!(desk.window().dialogs().n_items(), 1);
        wait_for(desk, "Quit Parlor?");
        desk.widgets::<gtk::CheckButton>()[0].set_active(true);
        desk.click("Quit");
        desk.wait_until("the window is gone", || !desk.window().is_visible());

        desk.restart();
        desk.activate("app.quit");
        assert!(!desk.window().is_visible());
    });
}

#[test]
fn a_banner_shows_until_saving_catches_up_by_itself() {
    window_test(|desk| {
        let table = desk.open::<RockPaperScissorsControls>();
        full_disk::set_space(Some(0));
        desk.activate("game.rock");
        desk.activate("game.paper");
        let banner = desk.widgets::<adw::Banner>().remove(0);
        assert!(banner.is_revealed() && banner.title().contains("The disk is full"));
        desk.activate("app.quit");
        desk.assert_shows("Quit Without Saving?");
        desk.click("Cancel");

        full_disk::set_space(None);
        desk.wait_until("the banner is gone", || !banner.is_revealed());
        let saved = fs::read(
            desk.folder()
                .join("parlor/current/rock-paper-scissors.parlor"),
        )
        .unwrap();
        assert_eq!(saved, table.record().unwrap().to_bytes());
    });
}

#[test]
fn the_user_is_told_of_damaged_and_newer_saves() {
    window_test(|desk| {
        let damaged = fixture(GameId::Craps).replacen("roll", "ro\0l", 1);
        for (text, message) in [
            (&*damaged, "craps.damaged-1.parlor"),
            ("{\"parlor\":9}\n", "newer version of Parlor"),
        ] {
            write(desk, "parlor/current/craps.parlor", text);
            desk.restart();
            wait_for(desk, message);
        }
    });
}

#[test]
fn an_opened_file_is_continued_as_a_copy() {
    window_test(|desk| {
        let table = desk.open::<CrapsControls>();
        desk.activate_with("game.start-table", "classic");
        desk.activate("game.roll");
        desk.activate("app.home");
        opening::open(&desk.shell, &write(desk, "junk.parlor", "<b>hello"));
        wait_for(desk, "Cannot Open “junk.parlor”");
        desk.close_dialog();

        let file = write(desk, "friend.parlor", fixture(GameId::Craps));
        opening::open(&desk.shell, &file);
        desk.wait_until("the game is shown", || {
            desk.shell.visible_game() == Some(GameId::Craps)
        });
        desk.activate("game.roll");
        assert_eq!(
            table.record().unwrap().move_count(),
            fixture(GameId::Craps).lines().count()
        );
        assert_eq!(
            fs::read_to_string(file.path().unwrap()).unwrap(),
            fixture(GameId::Craps)
        );
        assert_eq!(
            fs::read_dir(desk.folder().join("parlor/history"))
                .unwrap()
                .count(),
            1
        );

        opening::open(
            &desk.shell,
            &write(
                desk,
                "half.parlor",
                &fixture(GameId::Craps).replacen("roll", "rol", 1),
            ),
        );
        wait_for(desk, "Is Damaged");
        desk.click("Continue");
        assert!(table.record().unwrap().move_count() < 10);
    });
}

#[test]
fn past_games_are_counted_stepped_through_and_deleted() {
    window_test(|desk| {
        desk.activate("app.statistics");
        wait_for(desk, "No Games Yet");
        desk.activate("app.home");
        for id in GameId::ALL {
            write(
                desk,
                &format!("parlor/history/{}.parlor", id.key()),
                fixture(id),
            );
        }
        desk.activate("app.statistics");
        wait_for(desk, "rolls of a die with 6 sides");
        desk.assert_shows("rolls of a die with 20 sides");
        desk.assert_all_named();
        desk.widgets::<adw::ViewStack>()[0].set_visible_child_name("history");

        for position in 0..5_u32 {
            desk.activate_with("history.review", position);
            wait_for(desk, "Move 0 of");
            assert_eq!(
                desk.enabled(&["review.back", "review.forward", "game.undo"]),
                ["review.forward"]
            );
            (0..3).for_each(|_| desk.activate("review.forward"));
            desk.assert_shows("Move 3 of");
            let slider = desk.widgets::<gtk::Scale>().remove(0);
            slider.set_value(f64::MAX);
            assert_eq!(
                desk.enabled(&["review.back", "review.forward"]),
                ["review.back"]
            );
            desk.window().pages().pop();
            desk.wait_until("the review is gone", || {
                desk.window().pages().find_page("review").is_none()
            });
        }
        desk.wait_for_layout();
        desk.click("Delete");
        desk.assert_shows("Delete This Game?");
        desk.click("Delete");
        assert_eq!(
            fs::read_dir(desk.folder().join("parlor/history"))
                .unwrap()
                .count(),
            4
        );
    });
}

#[test]
fn a_file_opened_twice_counts_once_and_a_finished_game_can_be_deleted() {
    window_test(|desk| {
        let finished = || {
            crate::store::load(fixture(GameId::Qwixx).as_bytes())
                .unwrap()
                .record
        };
        desk.activate("app.qwixx");
        (0..2).for_each(|_| desk.shell.table(GameId::Qwixx).continue_with(finished()));
        desk.activate("app.statistics");
        wait_for(desk, "rolls of a die");
        desk.activate_with("history.delete", 0_u32);
        desk.click("Delete");
        wait_for(desk, "No Games Yet");
        assert!(!desk.folder().join("parlor/history").exists());
    });
}

#[test]
fn a_full_record_is_followed_by_a_new_one_that_takes_the_move() {
    window_test(|desk| {
        use crate::rules::rock_paper_scissors::{Move, Opponent, RockPaperScissors, Setup};
        let mut full =
            crate::store::Record::<RockPaperScissors>::new(1, Setup::new(Opponent::Mixed, true))
                .unwrap();
        while full
            .play(Move::SetOpponent(Setup::new(Opponent::Random, false)))
            .is_ok()
        {}
        let table = desk.open::<RockPaperScissorsControls>();
        table.replace(Some(full));
        desk.activate("game.rock");
        assert_eq!(table.record().unwrap().move_count(), 1);
        desk.assert_shows("Against Random");
    });
}

#[test]
fn space_does_not_leave_a_page_on_which_the_computer_is_moving() {
    window_test(|desk| {
        let computers = r#"{"parlor":1,"game":"qwixx","seed":1,"setup":{"rules":"official","players":[{"name":"A","computer":"easy"},{"name":"B","computer":"easy"}]}}"#;
        desk.shell
            .table(GameId::Qwixx)
            .continue_with(crate::store::begin_record(computers.as_bytes()).unwrap());
        desk.set_speed("relaxed");
        desk.xdotool(&["key", "ctrl+3"]);
        desk.wait_for_layout();
        desk.xdotool(&["key", "space"]);
        assert_eq!(desk.shell.visible_game(), Some(GameId::Qwixx));
    });
}

#[test]
fn a_page_that_is_returned_to_is_on_screen_before_its_game_goes_on() {
    window_test(|desk| {
        let table = desk.open::<QwixxControls>();
        desk.activate("app.home");
        let computers = r#"{"rules":"official","players":[{"name":"A","computer":"easy"},{"name":"B","computer":"easy"}]}"#;
        table.replace(Some(record(computers, &[])));
        desk.set_speed("relaxed");
        let was_mapped = Rc::new(OnceCell::new());
        let noted = was_mapped.clone();
        table
            .model
            .rolling()
            .connect(table.view(), move |view, _| _ = noted.set(view.is_mapped()));
        desk.shell.show_game(GameId::Qwixx);
        desk.wait_until("the dice roll", || was_mapped.get().is_some());
        assert_eq!(was_mapped.get(), Some(&true));
    });
}
