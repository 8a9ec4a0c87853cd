//! Saving, and what goes wrong with it.

use super::*;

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
        // Otherwise this run of the app might be the one that finds the damage.
        app.shell.controller("craps");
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
fn every_mode_has_records_of_versions_2_and_3_that_open_whole_and_are_saved_unchanged() {
    let modes = crate::app::modes::all()
        .iter()
        .filter(|found| found.mode.records.is_some());
    for (found, version) in modes.flat_map(|found| [(found, 2), (found, 3)]) {
        let path = format!(
            "{}/tests/fixtures/v{version}/{}.parlor",
            env!("CARGO_MANIFEST_DIR"),
            found.mode.key
        );
        let bytes = fs::read(&path).expect(&path);
        let loaded = crate::games::load(&bytes[..]).expect(&path);
        assert!(
            loaded.flaw.is_none() && loaded.record.to_bytes() == bytes,
            "{path}"
        );
        assert_eq!(
            (loaded.record.mode(), loaded.record.version()),
            (found.mode.key, version)
        );
    }
}
