use std::time::Duration;
use std::{fs, process};

use super::*;
use crate::games::skirmish::coach::yardsticks::long_run;

const ZOE: &str = "name,str,dex,con,weapon\n<b>Zoë</b> & Co,7,5,3,Greataxe\n";

fn add_monster(app: &TestApp, name: &str) {
    app.widgets::<gtk::SearchEntry>()[0].set_text(name);
    app.wait_until("the monster is listed", || app.shows(name));
    app.click(name);
}

#[test]
fn starting_and_saving_warn_while_there_is_nobody() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        app.assert_all_named();
        for (action, warning, way_out) in [
            ("game.start", "The Party Is Empty", "Cancel"),
            ("game.save", "No Character to Save", "Close"),
        ] {
            app.activate(action);
            app.assert_shows(warning);
            app.click(way_out);
            wait_for_page(app);
        }
        assert!(controller.record().is_none());
    });
}

#[test]
fn a_created_character_cannot_overspend_and_is_there_after_a_restart() {
    window_test(|app| {
        app.open::<SkirmishControls>();
        app.activate("game.create");
        app.assert_all_named();
        app.click("Create");
        app.assert_shows("A name cannot be empty");
        app.fill("Name", "Rook");
        let stats = app.widgets::<gtk::Scale>();
        let total = || stats.iter().map(RangeExt::value).sum::<f64>();
        app.assert_shows("6 points left");
        app.click("Roll");
        assert_eq!(total(), 15.0);
        stats.iter().for_each(|stat| stat.set_value(2.0));
        stats.iter().for_each(|stat| stat.set_value(0.0));
        app.assert_shows("15 points left");
        stats.iter().for_each(|stat| stat.set_value(10.0));
        app.assert_shows("STR 10 · DEX 5 · CON 0");
        app.click("Monk");
        app.click("Create");
        wait_for_page(app);

        app.restart();
        let controller = app.open::<SkirmishControls>();
        let rook = &controller.controls.roster.borrow().party()[0];
        assert_eq!(
            (rook.name.as_str(), rook.str, rook.portrait()),
            ("Rook", 10, "monk")
        );
        app.assert_shows("Rook");
    });
}

#[test]
fn a_slot_offers_to_remove_replace_edit_and_delete() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        app.activate("game.ready-made");
        app.activate_with("game.slot", 0_u32);
        app.assert_all_named();
        app.click("Remove Sir Aldous from the Party");
        wait_for_page(app);
        assert_eq!(party(&controller), ["Brynja", "Old Flint", "Wren"]);

        app.activate_with("game.slot", 3_u32);
        app.click("Edit Sir Aldous");
        app.fill("Name", "Wren");
        app.click("Apply");
        app.assert_shows("Another character has this name");
        app.fill("Name", "Aldo");
        app.click("Apply");
        app.wait_until("the roster is back", || app.shows("Choose a Hero"));
        app.click("Delete Brynja");
        app.click("Delete");
        app.wait_until("the roster is back", || app.shows("Choose a Hero"));
        app.widgets::<gtk::ListBoxRow>()[0].activate();
        wait_for_page(app);
        assert_eq!(party(&controller), ["Old Flint", "Aldo"]);
    });
}

#[test]
fn the_window_runs_on_during_a_slow_load() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        // Reading a pipe waits for as long as nobody writes to it.
        let pipe = app.folder().join("slow.csv");
        assert!(
            process::Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        files::load(&controller, pipe.clone());
        app.wait(Duration::from_millis(100));
        app.assert_shows("Loading slow.csv…");
        app.activate("game.roster");
        app.assert_shows("No characters here");

        fs::write(pipe, ZOE).unwrap();
        app.wait_until("the character is listed", || app.shows("<b>Zoë</b> & Co"));
        assert_eq!(
            controller.page_state.status(),
            "<b>Zoë</b> & Co was loaded from slow.csv"
        );
    });
}

#[test]
fn saving_overwrites_a_characters_own_file_but_no_one_elses() {
    window_test(|app| {
        let (controller, path) = (app.open::<SkirmishControls>(), app.folder().join("zoe.csv"));
        fs::write(&path, ZOE.replace('7', "seven")).unwrap();
        files::load(&controller, path.clone());
        app.wait_until("the error is shown", || app.shows("Row 2, column str"));
        app.click("Close");
        wait_for_page(app);
        app.keys("Tab");
        app.assert_shows("Nothing was loaded from zoe.csv");

        fs::write(&path, ZOE).unwrap();
        files::load(&controller, path.clone());
        app.wait_until("it is loaded", || app.shows("was loaded from zoe.csv"));
        let save = || {
            app.activate("game.save");
            assert!(!app.shows("Create Character"));
            app.widgets::<gtk::ListBoxRow>()[0].activate();
        };
        save();
        app.wait_until("it is saved", || app.shows("was saved to zoe.csv"));
        assert!(
            fs::read_to_string(&path)
                .unwrap()
                .contains("Greataxe,1d12,0")
        );

        let shared = format!("{ZOE}Rook,1,1,1,Dagger\n");
        fs::write(&path, &shared).unwrap();
        save();
        app.wait_until("it is refused", || app.shows("holds other characters"));
        app.assert_shows("Save As…");
        assert_eq!(fs::read_to_string(&path).unwrap(), shared);
    });
}

#[test]
fn monsters_are_added_and_removed_with_the_chance_to_win_on_show() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        enlist_brynja(&controller);
        app.activate("game.start");
        // Adding a monster takes over from the fair fight that is being picked.
        add_monster(app, "Cellar Rat");
        app.click("Remove All Monsters");
        app.click("Fight");
        app.assert_shows("Add at least one monster");
        for name in ["Moss Troll", "Cellar Rat", "Cellar Rat"] {
            add_monster(app, name);
        }
        app.assert_shows("3 of 40 monsters");
        app.assert_all_named();
        let is_removal =
            |button: &gtk::Button| button.action_name().as_deref() == Some("band.remove");
        let kinds = Vec::from_iter(app.widgets().into_iter().filter(is_removal));
        assert_eq!(kinds.len(), 2);
        kinds[0].emit_clicked();
        app.wait_until("the chance is shown", || app.shows("99%"));
        app.widgets::<adw::ToggleGroup>()[0].set_active(1);
        app.click("Fight");
        let setup = controller.record().unwrap().setup().clone();
        assert_eq!(
            (setup.size, setup.monsters.len(), setup.monsters[0].hp),
            (15, 2, 4)
        );
    });
}

#[test]
fn one_click_starts_a_fair_fight() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        enlist_brynja(&controller);
        app.click("Quick Fight");
        app.wait_until("the fight is on", || controller.is_under_way());
        let opening = controller.record().unwrap().opening().clone();
        let chance = long_run(&opening, 300);
        assert!((0.5..0.9).contains(&chance), "{chance}");
    });
}

#[test]
fn a_long_list_reports_its_bad_rows_and_is_searched_and_forgotten() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        enlist_brynja(&controller);
        let mut text = String::from("name,hp,ac,str,dex,con,wis\nMist,,9,9,9,9,9\n");
        text.extend((100..900).map(|number| format!("Eel {number},9,12,10,12,10,8\n")));
        let path = app.folder().join("eels.csv");
        fs::write(&path, text).unwrap();
        files::load(&controller, path);
        app.wait_until("it is loaded", || app.shows("1 Row Was Skipped"));
        app.assert_shows("800 monsters were loaded");
        app.assert_shows("halved");
        let rows = app.widgets::<gtk::TextView>()[0].buffer();
        let reasons = rows.text(&rows.start_iter(), &rows.end_iter(), false);
        assert_eq!(reasons.as_str(), "Row 2, column hp: the cell is empty");
        app.click("Close");
        wait_for_page(app);

        app.activate("game.start");
        add_monster(app, "Eel 899");
        app.click("Remove All Monsters");
        add_monster(app, "Eel 898");
        app.assert_shows("1 of 40 monsters");
        app.click("Forget Loaded Monsters");
        assert!(!app.shows("Eel 898") && !app.shows("Forget Loaded Monsters"));
        let left = controller.controls.roster.borrow().monsters();
        assert_eq!(left, built_in::monsters());
    });
}

#[test]
fn load_shows_a_character_that_was_saved_without_an_ending() {
    window_test(|app| {
        let filters = files::load_dialog("Load").filters().unwrap();
        let filter = filters.item(0).and_downcast::<gtk::FileFilter>().unwrap();
        let is_shown = |name: &str, content: &[u8]| {
            let path = app.folder().join(name);
            fs::write(&path, content).unwrap();
            let flags = gio::FileQueryInfoFlags::NONE;
            let file = gio::File::for_path(path);
            let info = file.query_info("standard::*", flags, gio::Cancellable::NONE);
            filter.match_(&info.unwrap())
        };
        assert!(is_shown(
            "zo",
            b"name,str,dex,con,weapon\nZo,7,5,3,Dagger\n"
        ));
        assert!(!is_shown("picture", b"\x89PNG\r\n\x1a\n\0\0\0\0"));
    });
}

#[test]
fn a_roster_is_written_again_if_it_vanishes_and_kept_if_it_is_replaced() {
    window_test(|app| {
        let controller = app.open::<SkirmishControls>();
        enlist_brynja(&controller);
        let path = controller.context.data_folder.root().join("roster.jsonl");
        let saved = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        SkirmishControls::save_own_data(&controller).unwrap();
        assert_eq!(fs::read(&path).unwrap(), saved);

        fs::write(&path, "from elsewhere").unwrap();
        roster::change(&controller, Roster::add_ready_made);
        app.wait_until("the user is told", || app.shows("roster.other-1.jsonl"));
        let kept = fs::read_to_string(path.with_file_name("roster.other-1.jsonl"));
        assert_eq!(kept.unwrap(), "from elsewhere");
    });
}
