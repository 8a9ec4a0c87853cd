//! The order in which a screen reader gets things, in every mode. `TestApp::hear` checks it.

use super::*;
use crate::app::modes;

/// For each mode, keys that make a few moves from the opening of its version 2 fixture.
fn keys_for(mode: &str) -> &'static str {
    match mode {
        "craps" => "ctrl+r ctrl+r",
        "forty-two" | "forty-two-match" => "space space space",
        "qwixx" | "today-qwixx" | "qwixx-pad" => "space space space",
        "skirmish" => "ctrl+r ctrl+Return",
        "quest" | "today-quest" => "ctrl+h space ctrl+Return Return",
        "rock-paper-scissors" | "rock-paper-scissors-ladder" => "r p",
        _ => panic!("{mode} needs keys"),
    }
}

#[test]
fn every_mode_speaks_once_the_focus_is_at_rest_with_and_without_animations() {
    window_test(|app| {
        for found in modes::all()
            .iter()
            .filter(|found| found.mode.records.is_some())
        {
            let mode = found.mode.key;
            let path = format!(
                "{}/tests/fixtures/v2/{mode}.parlor",
                env!("CARGO_MANIFEST_DIR")
            );
            let text = fs::read_to_string(path).unwrap();
            let opening: String = text.split_inclusive('\n').take(2).collect();
            for speed in ["off", "fast"] {
                let record = crate::games::load(opening.as_bytes()).unwrap().record;
                app.shell.controller(mode).continue_with(record);
                app.shell.show_game(mode);
                app.settle();
                app.wait_for_layout();
                app.set_speed(speed);
                let heard: Vec<_> = keys_for(mode).split(' ').map(|key| app.hear(key)).collect();
                assert!(
                    heard.iter().any(|text| !text.is_empty()),
                    "{mode} is silent"
                );
                app.window().close_forms();
                let standing = app.hear("F2");
                assert!(standing.contains(char::is_numeric), "{mode}: {standing}");
                assert_eq!(app.hear("F3"), standing);
            }
        }
    });
}

#[test]
fn the_rules_are_read_a_paragraph_at_a_time() {
    window_test(|app| {
        app.shell.show_game("craps");
        app.activate("app.rules");
        app.wait_until("the title has the focus", || app.focused() == "Craps");
        app.keys("Down Down");
        assert!(
            app.focused().starts_with("You roll two dice"),
            "{}",
            app.focused()
        );
    });
}
