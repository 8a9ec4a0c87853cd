use std::time::Duration;
use std::{fs, process};

use super::*;
use crate::coach::skirmish::yardsticks::long_run;

const ZOE: &str = "name,str,dex,con,weapon\n<b>Zoë</b> & Co,7,5,3,Greataxe\n";

#[test]
fn starting_and_saving_warn_while_there_is_nobody() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        desk.assert_all_named();
        for (action, warning, way_out) in [
            ("game.start", "The Party Is Empty", "Cancel"),
            ("game.save", "No Character to Save", "Close"),
        ] {
            desk.activate(action);
            desk.assert_shows(warning);
            desk.click(way_out);
            wait_for_page(desk);
        }
        assert!(table.record().is_none());
    });
}

#[test]
fn a_created_character_cannot_overspend_and_is_there_after_a_restart() {
    window_test(|desk| {
        desk.open::<SkirmishControls>();
        desk.activate("game.create");
        desk.assert_all_named();
        desk.click("Create");
        desk.assert_shows("A name cannot be empty");
        desk.fill("Name", "Rook");
        let stats = desk.widgets::<gtk::Scale>();
        let total = || stats.iter().map(RangeExt::value).sum::<f64>();
        desk.click("Roll");
        assert_eq!(total(), 15.0);
        stats.iter().for_each(|stat| stat.set_value(2.0));
        stats.iter().for_each(|stat| stat.set_value(0.0));
        desk.assert_shows("15 points left");
        stats.iter().for_each(|stat| stat.set_value(10.0));
        desk.assert_shows("STR 10 · DEX 5 · CON 0");
        desk.click("Monk");
        desk.click("Create");
        wait_for_page(desk);

        desk.restart();
        let table = desk.open::<SkirmishControls>();
        let rook = &table.controls.roster.borrow().party()[0];
        assert_eq!(
            (rook.name.as_str(), rook.str, rook.portrait()),
            ("Rook", 10, "monk")
        );
        desk.assert_shows("Rook");
    });
}

#[test]
fn a_slot_offers_to_remove_replace_edit_and_delete() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        desk.activate("game.ready-made");
        desk.activate_with("game.slot", 0_u32);
        desk.assert_all_named();
        desk.click("Remove Sir Aldous from the Party");
        wait_for_page(desk);
        assert_eq!(party(&table), ["Brynja", "Old Flint", "Wren"]);

        desk.activate_with("game.slot", 3_u32);
        desk.click("Edit Sir Aldous");
        desk.fill("Name", "Wren");
        desk.click("Apply");
        desk.assert_shows("Another character has this name");
        desk.fill("Name", "Aldo");
        desk.click("Apply");
        desk.wait_until("the roster is back", || desk.shows("Choose a Hero"));
        desk.click("Delete Brynja");
        desk.click("Delete");
        desk.wait_until("the roster is back", || desk.shows("Choose a Hero"));
        desk.widgets::<gtk::ListBoxRow>()[0].activate();
        wait_for_page(desk);
        assert_eq!(party(&table), ["Old Flint", "Aldo"]);
    });
}

#[test]
fn the_window_runs_on_during_a_slow_load() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        // Reading a pipe waits for as long as nobody writes to it.
        let pipe = desk.folder().join("slow.csv");
        assert!(
            process::Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        files::load(&table, pipe.clone());
        desk.wait(Duration::from_millis(100));
        desk.assert_shows("Loading slow.csv…");
        desk.activate("game.roster");
        desk.assert_shows("No characters here");

        fs::write(pipe, ZOE).unwrap();
        desk.wait_until("the character is listed", || desk.shows("<b>Zoë</b> & Co"));
        assert_eq!(
            table.stage.status(),
            "<b>Zoë</b> & Co was loaded from slow.csv"
        );
    });
}

#[test]
fn saving_overwrites_a_characters_own_file_but_no_one_elses() {
    window_test(|desk| {
        let (table, path) = (
            desk.open::<SkirmishControls>(),
            desk.folder().join("zoe.csv"),
        );
        fs::write(&path, ZOE.replace('7', "seven")).unwrap();
        files::load(&table, path.clone());
        desk.wait_until("the error is shown", || desk.shows("Row 2, column str"));
        desk.click("Close");
        wait_for_page(desk);

        fs::write(&path, ZOE).unwrap();
        files::load(&table, path.clone());
        desk.wait_until("it is loaded", || desk.shows("was loaded from zoe.csv"));
        let save = || {
            desk.activate("game.save");
            assert!(!desk.shows("Create Character"));
            desk.widgets::<gtk::ListBoxRow>()[0].activate();
        };
        save();
        desk.wait_until("it is saved", || desk.shows("was saved to zoe.csv"));
        assert!(
            fs::read_to_string(&path)
                .unwrap()
                .contains("Greataxe,1d12,0")
        );

        let shared = format!("{ZOE}Rook,1,1,1,Dagger\n");
        fs::write(&path, &shared).unwrap();
        save();
        desk.wait_until("it is refused", || desk.shows("holds other characters"));
        desk.assert_shows("Save As…");
        assert_eq!(fs::read_to_string(&path).unwrap(), shared);
    });
}

#[test]
fn monsters_are_added_and_removed_with_the_chance_to_win_on_show() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        enlist_brynja(&table);
        desk.activate("game.start");
        // Adding a monster takes over from the fair fight that is being picked.
        desk.click("Cellar Rat");
        desk.click("Remove All Monsters");
        desk.click("Fight");
        desk.assert_shows("Add at least one monster");
        for name in ["Moss Troll", "Cellar Rat", "Cellar Rat"] {
            desk.click(name);
        }
        desk.assert_shows("3 of 40 monsters");
        desk.assert_all_named();
        let is_removal =
            |button: &gtk::Button| button.action_name().as_deref() == Some("band.remove");
        let kinds = Vec::from_iter(desk.widgets().into_iter().filter(is_removal));
        assert_eq!(kinds.len(), 2);
        kinds[0].emit_clicked();
        desk.wait_until("the chance is shown", || desk.shows("99%"));
        desk.widgets::<adw::ToggleGroup>()[0].set_active(1);
        desk.click("Fight");
        let setup = table.record().unwrap().setup().clone();
        assert_eq!(
            (setup.size, setup.monsters.len(), setup.monsters[0].hp),
            (15, 2, 4)
        );
    });
}

#[test]
fn one_click_starts_a_fair_fight() {
    window_test(|desk| {
        let table = desk.open::<SkirmishControls>();
        enlist_brynja(&table);
        desk.click("Quick Fight");
        desk.wait_until("the fight is on", || table.is_under_way());
        let opening = table.record().unwrap().opening().clone();
        let chance = long_run(&opening, 300);
        assert!((0.5..0.9).contains(&chance), "{chance}");
    });
}
