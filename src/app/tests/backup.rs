//! Back Up and Restore, from the point at which a file has been chosen.

use super::*;
use crate::app::backup::{back_up, restore};
use crate::app::modes;
use crate::engine::Name;
use crate::games::skirmish::controller::SkirmishControls;
use crate::storage::backup::{Entry, collect};

fn run(app: &TestApp, work: impl Future<Output = ()> + 'static) {
    let is_done = Rc::new(OnceCell::new());
    let noted = is_done.clone();
    glib::spawn_future_local(async move {
        work.await;
        noted.set(()).unwrap();
    });
    app.wait_until("the work is done", || is_done.get().is_some());
}

fn restore_from(app: &TestApp, file: &gio::File, answer: &str) {
    let (shell, file) = (app.shell.clone(), file.clone());
    run(app, async move { restore(&shell, file).await });
    wait_for(app, answer);
    app.close_dialog();
}

/// All but the list of people, which notes whether the history has been read.
fn files(app: &TestApp) -> Vec<Entry> {
    let mut files = collect(&app.shell.context.data_folder, &Default::default()).unwrap();
    files.retain(|file| !file.path.ends_with("people.json"));
    files
}

/// A backup of a game in each mode, some history, a roster, a system and a player.
fn full_backup(app: &mut TestApp) -> gio::File {
    let fixtures = format!("{}/tests/fixtures", env!("CARGO_MANIFEST_DIR"));
    for mode in modes::all()
        .iter()
        .filter(|found| found.mode.records.is_some())
    {
        let text = fs::read_to_string(format!("{fixtures}/v2/{}.parlor", mode.mode.key)).unwrap();
        write(
            app,
            &format!("parlor/current/{}.parlor", mode.mode.key),
            &text,
        );
    }
    for game in VERSION_1_GAMES {
        write(app, &format!("parlor/history/{game}.parlor"), fixture(game));
    }
    write(
        app,
        "parlor/systems/system-1.json",
        include_str!("../../../resources/systems/inside.json"),
    );
    write(
        app,
        "parlor/people.json",
        include_str!("../../../tests/fixtures/v3/people.json"),
    );
    write(
        app,
        "parlor/roster.jsonl",
        &include_str!("../../../tests/fixtures/v1/roster.jsonl").replace(":1}", ":2}"),
    );
    app.restart();
    let (shell, file) = (
        app.shell.clone(),
        gio::File::for_path(app.folder().join("backup.tar.gz")),
    );
    let target = file.clone();
    run(app, async move { back_up(&shell, target).await });
    wait_for(app, "Backed up as “backup.tar.gz”");
    file
}

fn start_afresh(app: &mut TestApp) {
    fs::remove_dir_all(app.folder().join("parlor")).unwrap();
    app.restart();
}

#[test]
fn an_empty_folder_gets_everything_and_a_second_time_changes_nothing() {
    window_test(|app| {
        let file = full_backup(app);
        let (before, people) = (files(app), app.shell.context.people().get().clone());
        start_afresh(app);
        restore_from(
            app,
            &file,
            "Added: 5 past games, 11 games on their tables, 1 betting system, 2 players, 4 entries",
        );
        let after = files(app);
        assert_eq!(after.len(), before.len());
        for (old, new) in before.iter().zip(&after) {
            assert_eq!(
                (&old.path, String::from_utf8_lossy(&old.bytes)),
                (&new.path, String::from_utf8_lossy(&new.bytes))
            );
            assert!(old.modified == new.modified || old.path.ends_with("roster.jsonl"));
        }
        assert_eq!(app.shell.context.people().get().owner(), people.owner());
        restore_from(app, &file, "Nothing Was Missing");
        assert_eq!(files(app), after);
    });
}

#[test]
fn a_used_folder_loses_nothing_from_either_side() {
    window_test(|app| {
        let file = full_backup(app);
        start_afresh(app);
        let own = app.open::<RockPaperScissorsControls>();
        app.activate("game.rock");
        let played = own.record().unwrap().to_bytes();
        app.open::<SkirmishControls>();
        app.click("Quick Fight");
        app.wait_until("the fight has begun", || {
            app.is_enabled("game.automatic", None)
        });
        let zoe = Name::new("Zoe").unwrap();
        (app.shell.context).change_people(|people| people.set_owner(Some(zoe.clone())));
        let roster = || fs::read_to_string(app.folder().join("parlor/roster.jsonl")).unwrap();
        let own_roster = roster();
        restore_from(
            app,
            &file,
            "counted for Ada in the backup. Here they count for Zoe.",
        );
        assert_eq!(own.record().unwrap().to_bytes(), played);
        assert_eq!(
            files(app)
                .iter()
                .filter(|file| file.path.starts_with("history"))
                .count(),
            7
        );
        assert_eq!(app.shell.context.people().get().owner(), Some(zoe));
        assert!(
            roster().starts_with(&own_roster)
                && roster().lines().count() == own_roster.lines().count() + 4
        );
    });
}

#[test]
fn a_refused_archive_changes_nothing_and_a_failed_write_can_be_made_up_for() {
    window_test(|app| {
        let file = full_backup(app);
        start_afresh(app);
        let whole = fs::read(file.path().unwrap()).unwrap();
        let cut = app.folder().join("cut.tar.gz");
        fs::write(&cut, &whole[..whole.len() - 4]).unwrap();
        restore_from(app, &gio::File::for_path(cut), "cut short");
        restore_from(
            app,
            &write(app, "game.tar.gz", fixture("craps")),
            "not a backup",
        );
        assert_eq!(files(app), []);
        let obstacle = write(app, "parlor/history", "");
        restore_from(app, &file, "Restoring it again adds the rest.");
        fs::remove_file(obstacle.path().unwrap()).unwrap();
        restore_from(app, &file, "Added: 5 past games");
    });
}
