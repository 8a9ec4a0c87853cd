use super::*;
use crate::engine::Game;
use crate::games::craps::rules::{Dice, House, Setup};

/// What the system has on the table after these totals, with a unit of 10.
fn table_after(key: &str, bank: u64, house: House, totals: &[u8]) -> String {
    let system = System::built_in()
        .find(|(known, _)| *known == key)
        .unwrap()
        .1;
    let (mut follower, mut game) = (
        Follower::new(&system, 10, house).unwrap(),
        Craps::new(&Setup::casino(bank, house)).unwrap(),
    );
    for total in totals {
        follower.arrange(&mut game, drop);
        let call = game.roll(
            Dice::all().find(|dice| dice.total() == *total).unwrap(),
            |result| follower.note_result(result),
        );
        follower.end_roll(call);
    }
    follower.arrange(&mut game, drop);
    game.bets()
        .map(|(spot, stake)| format!("{spot:?} {stake}"))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn each_built_in_system_keeps_up_what_it_promises() {
    for (key, totals, expected) in [
        ("pass-odds", &[6][..], "pass 10, pass-odds 50"),
        ("dont-pass-odds", &[4], "dont-pass 10, dont-pass-odds 60"),
        (
            "three-point-molly",
            &[4, 5],
            "pass 10, pass-odds 30, come 10, come-5 10, come-odds-5 40",
        ),
        (
            "three-point-molly",
            &[4, 5, 6, 4],
            "pass 10, come-5 10, come-6 10, come-odds-5 40, come-odds-6 50",
        ),
        (
            "three-point-dolly",
            &[4, 5, 9],
            "dont-pass 10, dont-pass-odds 60, dont-come-5 10, dont-come-9 10, dont-come-odds-5 60, dont-come-odds-9 60",
        ),
        (
            "iron-cross",
            &[6],
            "pass 10, pass-odds 20, place-5 20, place-8 24, field 10",
        ),
        ("iron-cross", &[6, 6], "pass 10"),
        ("place-6-8", &[8], "pass 10, place-6 12"),
        (
            "inside",
            &[4, 5],
            "place-5 10, place-6 12, place-8 12, place-9 10",
        ),
        (
            "inside-press",
            &[4, 6, 6, 4, 10, 9],
            "place-5 10, place-6 36, place-8 12, place-9 20",
        ),
        (
            "inside-press",
            &[4, 6, 7, 4],
            "place-5 10, place-6 12, place-8 12, place-9 10",
        ),
        (
            "hammer-lock",
            &[4],
            "pass 10, dont-pass 10, dont-pass-odds 60, place-6 24, place-8 24",
        ),
        (
            "hammer-lock",
            &[4, 8],
            "pass 10, dont-pass 10, dont-pass-odds 60, place-5 10, place-6 12, place-8 12, place-9 10",
        ),
        (
            "hammer-lock",
            &[4, 8, 5],
            "pass 10, dont-pass 10, dont-pass-odds 60",
        ),
        ("martingale", &[2, 3, 4, 7], "pass 80"),
        ("martingale", &[2, 3, 7], "pass 10"),
    ] {
        assert_eq!(
            table_after(key, 1000, House::default(), totals),
            expected,
            "{key} after {totals:?}"
        );
    }
}

#[test]
fn a_ladder_stops_at_the_maximum_and_starts_over_when_the_bank_falls_short() {
    assert_eq!(
        table_after(
            "martingale",
            1000,
            House {
                maximum: 50,
                ..House::default()
            },
            &[2; 5]
        ),
        "pass 50"
    );
    assert_eq!(
        table_after("martingale", 100, House::default(), &[2; 3]),
        "pass 10"
    );
    assert_eq!(
        table_after("martingale", 100, House::default(), &[2, 2, 4]),
        "pass 40"
    );
    assert_eq!(
        table_after("pass-odds", 30, House::default(), &[6]),
        "pass 10"
    );
}

#[test]
fn a_system_reads_back_as_it_was_written() {
    for ((_, system), (_, text)) in System::built_in().zip(BUILT_IN) {
        assert_eq!(String::from_utf8(system.to_bytes()).unwrap(), text);
    }
}

#[test]
fn a_bad_file_gets_the_place_and_the_cause() {
    let error = |rules: &str| {
        let text = format!(
            "{{\"parlor-system\":1,\"name\":\"A\",\"rules\":[\n{{\"bet\":\"Don’t Pass\",\"amount\":1.0}},\n{rules}]}}"
        );
        System::read(text.as_bytes()).unwrap_err().to_string()
    };
    assert_eq!(
        error(r#"{"bet":"place-7","amount":1}"#),
        "Rule 2: There is no bet called “place-7”"
    );
    assert_eq!(
        error(r#"{"bet":"field"}"#),
        "Rule 2: The key “amount” is missing"
    );
    assert!(error(r#"{"bet":"field","amount":"full"}"#).starts_with("Rule 2: Odds are"));
    assert!(error(r#"{"bet" "field"}"#).starts_with("Line 3: This is not valid JSON"));
    assert!(error(&[r#"{"bet":"field","amount":1}"#; 100].join(",")).contains("at most 100 rules"));
    assert!(error(&" ".repeat(70_000)).contains("64 KB"));
}

#[test]
fn the_bets_on_the_table_become_a_system() {
    let moves = [
        r#"{"do":"bet","on":"pass","amount":15}"#,
        r#"{"do":"roll","dice":[2,2]}"#,
        r#"{"do":"bet","on":"pass-odds","amount":30}"#,
        r#"{"do":"bet","on":"place","number":6,"amount":36}"#,
    ];
    let table = crate::testing::record::<Craps>(r#"{"table":"casino","bank":100}"#, &moves);
    let rules = serde_json::json!(rules_from_table(table.game(), 15)).to_string();
    assert_eq!(
        rules,
        r#"[{"bet":"pass","amount":1},{"bet":"pass-odds","amount":"2x"},{"bet":"place-6","amount":2}]"#
    );
}
