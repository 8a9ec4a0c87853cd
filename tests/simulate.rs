//! `parlor simulate`, as a program uses it.

use std::process::Command;

use serde_json::Value;

const VERSION_1: &str = "tests/fixtures/systems/v1";

fn simulate(arguments: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .current_dir(VERSION_1)
        .arg("simulate")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn systems_of_version_1_play_as_they_did_and_as_the_built_in_ones_do() {
    let before = std::fs::read_to_string(format!("{VERSION_1}/results.jsonl")).unwrap();
    for line in before.lines() {
        let before: Value = serde_json::from_str(line).unwrap();
        let file = before["system"].as_str().unwrap();
        for system in [file, file.trim_end_matches(".json")] {
            let now = simulate(&format!(
                "--sessions 100 --bank 300 --unit 15 --minimum 15 {system}"
            ));
            for key in ["rolls", "mean", "ahead", "broke"] {
                assert_eq!(now[key], before[key], "{system}: {key}");
            }
        }
    }
}

#[test]
fn the_win_limit_is_a_goal_and_the_bank_needed_comes_on_request() {
    let plain = simulate("--sessions 100 --bank 50 --win-limit 50 --rolls 5000 paroli");
    let [reached, broke] = ["reached", "broke"].map(|key| plain[key].as_f64().unwrap());
    assert!(reached > 0.2 && (reached + broke - 1.0).abs() < 1e-9);
    assert_eq!(plain.get("bank_needed"), None);
    let asked = simulate("--sessions 100 --bank-needed pass-odds");
    assert_eq!(asked["reached"], 0.0);
    let with_it = simulate(&format!(
        "--sessions 100 --bank {} pass-odds",
        asked["bank_needed"]
    ));
    assert!((0.05..=0.1).contains(&with_it["broke"].as_f64().unwrap()));
}
