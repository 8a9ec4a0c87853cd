//! A game number keeps its boards, and a date its pars, in every release.

#[path = "common/replaying.rs"]
mod replaying;

use replaying::replay;
use serde_json::{Value, json};

/// Each line has a `seed` and a `setup`, and what Parlor 0.2.0 made of them with `auto` alone: the
/// `score`, and the `sha256` of the list of moves.
const EDITION_1: &str = include_str!("fixtures/v2/quest-numbers.jsonl");

/// The same for edition 2: every company on every level, every peril, and a single fight.
const EDITION_2: &str = include_str!("fixtures/v3/quest-numbers.jsonl");

/// The answers to the moves of a whole game that the computer plays by itself.
fn played_out(game: &str, seed: u64, setup: &Value) -> Vec<Value> {
    let header = json!({"parlor": 2, "game": game, "seed": seed, "setup": setup}).to_string();
    let lines = [&[&*header][..], &[r#"{"do":"auto"}"#; 600]].concat();
    let mut answers = replay(&[], &lines).0;
    answers.retain(|answer| answer.get("move").is_some());
    assert_eq!(answers.last().unwrap()["state"]["over"], true);
    answers
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_date_has_the_same_pars_on_any_machine() {
    let par = |date, game, setup| played_out(game, date, &setup).pop().unwrap()["state"].take();
    for (date, qwixx, quest) in [
        (20270131, 72, 514),
        (20280229, 88, 714),
        (20301225, 106, 713),
    ] {
        let solo = json!({"rules": "official", "players": [{"name": "A"}]});
        assert_eq!(par(date, "qwixx", solo)["players"][0]["score"], qwixx);
        assert_eq!(
            par(date, "quest", json!({"level": "normal", "single": true}))["score"],
            quest
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn a_date_has_the_same_par_in_edition_2() {
    let setup = json!({"edition": 2, "level": "normal", "single": true});
    let par = |date| played_out("quest", date, &setup).pop().unwrap()["state"]["score"].take();
    assert_eq!([20270201, 20301225].map(par), [510, 713]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn quests_of_each_edition_keep_their_boards_and_hints() {
    for line in EDITION_1.lines().chain(EDITION_2.lines()) {
        let pin: Value = serde_json::from_str(line).unwrap();
        let answers = played_out("quest", pin["seed"].as_u64().unwrap(), &pin["setup"]);
        let mut moves: Value = answers
            .iter()
            .map(|answer| answer["move"].clone())
            .collect();
        moves.sort_all_objects();
        let sha256 =
            glib::compute_checksum_for_string(glib::ChecksumType::Sha256, moves.to_string());
        assert_eq!(
            answers.last().unwrap()["state"]["score"],
            pin["score"],
            "{line}"
        );
        assert_eq!(sha256.unwrap().as_str(), pin["sha256"], "{line}");
    }
}
