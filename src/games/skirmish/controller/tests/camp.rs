use std::time::Duration;
use std::{fs, process};

use super::*;
use crate::games::skirmish::coach::yardsticks::long_run;

const ZOE: &str = "name,str,dex,con,weapon\n<b>Zoë</b> & Co,7,5,3,Greataxe\n";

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
        app.click("Cellar Rat");
        app.click("Remove All Monsters");
        app.click("Fight");
        app.assert_shows("Add at least one monster");
        for name in ["Moss Troll", "Cellar Rat", "Cellar Rat"] {
            app.click(name);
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
