//! `parlor replay`, as another program would use it.

#[path = "common/replaying.rs"]
mod replaying;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rand::{Rng, SeedableRng};
use replaying::{replay, start};
use serde_json::{Value, json};

const CRAPS: &str =
    r#"{"parlor":1,"game":"craps","seed":7,"setup":{"table":"classic","bank":100}}"#;

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut parlor = start(&["replay", "-"], Stdio::piped());
    let mut answers = BufReader::new(parlor.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| -> Value {
        writeln!(parlor.stdin.as_ref().unwrap(), "{line}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(
        ask(CRAPS)["header"],
        serde_json::from_str::<Value>(CRAPS).unwrap()
    );
    let bet = ask(r#"{"do":"bet","on":"pass","amount":10}"#);
    assert_eq!(
        bet["state"]["bets"],
        json!([{"on": "pass", "number": null, "amount": 10}])
    );
    let state =
        json!({"bank": 110, "point": null, "bets": [], "wins": 1, "losses": 0, "over": false});
    assert_eq!(
        ask(r#"{"do":"roll"}"#),
        json!({"move": {"do": "roll", "dice": [6, 5]}, "state": state})
    );
    assert!(parlor.wait().unwrap().success());
}

#[test]
fn bad_lines_are_numbered_change_nothing_and_fail_the_run() {
    let long = "x".repeat(70_000);
    let bad = [
        r#"{"do":"roll","dcie":[1,1]}"#,
        r#"{"do":"again","x":1}"#,
        r#"{"do":"auto"}"#,
        r#"["roll"]"#,
        "{",
        &long,
    ];
    let (answers, status) = replay(
        &[],
        &[&["", CRAPS, ""][..], &bad, &[r#"{"do":"roll"}"#]].concat(),
    );
    let refused: Vec<_> = answers
        .iter()
        .filter(|answer| answer["error"].is_string())
        .map(|answer| &answer["line"])
        .collect();
    assert_eq!(refused, [4, 5, 6, 7, 8, 9]);
    assert_eq!(
        (&answers[7]["move"]["dice"], status),
        (&json!([6, 5]), Some(1))
    );
}

#[test]
fn a_bad_header_ends_the_run() {
    for header in ["", r#"{"parlor":2}"#, &CRAPS.replace("craps", "chess")] {
        let (answers, status) = replay(&[], &[header, if header.is_empty() { "" } else { CRAPS }]);
        assert_eq!(
            (answers.len(), &answers[0]["line"], status),
            (1, &json!(1), Some(1))
        );
    }
}

#[test]
fn odds_are_added_on_request() {
    let round = [
        r#"{"parlor":1,"game":"forty-two","seed":1,"setup":{}}"#,
        r#"{"do":"add-player","name":"Ann","points":9}"#,
        r#"{"do":"bet","name":"Ann","amount":1}"#,
        r#"{"do":"deal","name":"Ann","cards":["AC","AD","KC","QC"]}"#,
    ];
    assert_eq!(
        replay(&[], &round).0[3]["state"]["players"][0].get("odds"),
        None
    );
    let odds = replay(&["--odds"], &round).0[3]["state"]["players"][0]["odds"].clone();
    assert_eq!(odds["loss"], 0.0);
    assert!((odds["win"].as_f64().unwrap() + odds["draw"].as_f64().unwrap() - 1.0).abs() < 1e-12);
}

#[test]
fn help_version_and_a_missing_file_need_no_display() {
    let run = |arguments: &[&str]| start(arguments, Stdio::piped()).wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&run(&["--help"]).stdout).contains("replay"));
    assert_eq!(
        run(&["--version"]).stdout,
        format!("parlor {}\n", env!("CARGO_PKG_VERSION")).as_bytes()
    );
    let missing = run(&["replay", "no-such.parlor"]);
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("no-such.parlor"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn neither_noise_nor_the_longest_record_takes_512_megabytes() {
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    let name = "𝔘".repeat(40);
    let come_and_go = format!(
        "{{\"do\":\"add-player\",\"name\":\"{name}\",\"points\":1}}\n{{\"do\":\"remove-player\",\"name\":\"{name}\"}}\n"
    );
    let noise = |_| (0..1_000_000).map(|_| chance.random()).collect::<Vec<u8>>();
    let forty_two = r#"{"parlor":1,"game":"forty-two","seed":1,"setup":{}}"#;
    // Its state is the largest, and a record keeps a copy of it at every checkpoint.
    let gestures =
        r#"{"parlor":1,"game":"rock-paper-scissors","seed":1,"setup":{"opponent":"mastermind"}}"#;
    let throw = concat!(
        r#"{"do":"throw","player":"rock","computer":"rock","strategy":"mastermind"}"#,
        "\n"
    );
    let noises = (0..4).map(noise).map(|bytes| (forty_two, bytes, 20));
    let others = [
        (forty_two, vec![b'['; 1_000_000], 600),
        (forty_two, come_and_go.into_bytes(), 500_001),
        (gestures, throw.into(), 1_000_001),
    ];
    for (header, chunk, repeats) in noises.chain(others) {
        let mut parlor = start(&["replay", "-"], Stdio::null());
        let mut input = std::io::BufWriter::new(parlor.stdin.take().unwrap());
        writeln!(input, "{header}").unwrap();
        (0..repeats).for_each(|_| input.write_all(&chunk).unwrap());
        input.flush().unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", parlor.id())).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap();
        assert!(
            peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() < 512 * 1024,
            "{peak}"
        );
        drop(input);
        assert_eq!(parlor.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn every_listed_move_can_be_played_and_the_version_is_echoed() {
    for version in [1, 2, 3] {
        let header = CRAPS.replace(":1,", &format!(":{version},"));
        let opening = replay(&["--moves"], &[&header]).0.remove(0);
        assert_eq!(opening["header"]["parlor"], version);
        let legal = opening["legal"].as_array().unwrap();
        assert!(legal.contains(&json!({"do": "roll"})));
        for mv in legal {
            assert_eq!(replay(&[], &[&header, &mv.to_string()]).1, Some(0), "{mv}");
        }
    }
}

#[test]
fn a_simulated_session_replays_to_the_chips_that_simulate_reports() {
    let simulate = |more: &[&str]| {
        let arguments = [
            &[
                "simulate",
                "--sessions",
                "1",
                "--minimum",
                "15",
                "--odds",
                "2",
            ],
            more,
        ]
        .concat();
        let output = start(&arguments, Stdio::piped())
            .wait_with_output()
            .unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let summary: Value = serde_json::from_str(&simulate(&["iron-cross"])[0]).unwrap();
    let [record, _] = simulate(&["--record", "iron-cross"]);
    let (answers, status) = replay(&[], &record.lines().take(60).collect::<Vec<_>>());
    assert_eq!((answers.len(), status), (60, Some(0)));
    let [short, _] = simulate(&["--rolls", "9", "--record", "iron-cross"]);
    let end = &replay(&[], &short.lines().collect::<Vec<_>>())
        .0
        .pop()
        .unwrap()["state"];
    let on_table: f64 = end["bets"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|bet| bet["amount"].as_f64())
        .sum();
    let nine: Value = serde_json::from_str(&simulate(&["--rolls", "9", "iron-cross"])[0]).unwrap();
    assert_eq!(
        nine["mean"],
        end["bank"].as_f64().unwrap() + on_table - 1000.0
    );
    assert_eq!(
        (&summary["system"], &summary["sessions"]),
        (&json!("iron-cross"), &json!(1))
    );
    assert!(simulate(&["iron-crss"])[1].contains("the built-in systems are"));
    assert!(simulate(&["--unit", "5", "inside"])[1].contains("minimum at this table is 15"));
    assert_eq!(summary["margin"], Value::Null, "one session has no margin");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("odds.json");
    let only_odds =
        r#"{"parlor-system":1,"name":"A","rules":[{"bet":"pass-odds","amount":"full"}]}"#;
    std::fs::write(&file, only_odds).unwrap();
    let [printed, refusal] = simulate(&["inside", file.to_str().unwrap()]);
    assert!(printed.is_empty() && refusal.contains("odds.json: This system could never bet"));
}
