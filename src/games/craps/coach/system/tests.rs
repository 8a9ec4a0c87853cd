use super::*;
use crate::engine::Game;
use crate::games::craps::rules::{Dice, House, Setup};

/// What the system has on the table after these totals, with a unit of 10.
fn table_after(key: &str, bank: u64, house: House, totals: &[u8]) -> String {
    let system = System::built_in()
        .find(|(known, _)| *known == key)
        .unwrap()
        .1;
    table_of(&system, 10, &Setup::casino(bank, house), totals)
}

fn table_of(system: &System, unit: u64, setup: &Setup, totals: &[u8]) -> String {
    let mut game = Craps::new(setup).unwrap();
    let mut follower = Follower::new(system, unit, *game.house()).unwrap();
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
        ("paroli", &[7], "pass 20"),
        ("paroli", &[7, 4, 4], "pass 40"),
        ("paroli", &[7, 7, 7], "pass 10"),
        ("paroli", &[7, 7, 2], "pass 10"),
        ("d-alembert", &[2, 2, 4, 7], "pass 40"),
        ("d-alembert", &[2, 2, 2, 7], "pass 30"),
        ("d-alembert", &[7, 7, 2], "pass 20"),
        ("fibonacci", &[2], "pass 10"),
        ("fibonacci", &[2; 5], "pass 80"),
        ("fibonacci", &[2, 2, 2, 2, 2, 7], "pass 30"),
        ("fibonacci", &[2, 7, 2, 2], "pass 20"),
        ("fibonacci", &[2; 11], "pass 550"),
        (
            "fibonacci",
            &[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 7],
            "pass 210",
        ),
        (
            "inside-regress",
            &[4, 6],
            "place-5 50, place-6 60, place-8 60, place-9 50",
        ),
        (
            "inside-regress",
            &[4, 6, 9, 5],
            "place-5 20, place-6 24, place-8 24, place-9 20",
        ),
        ("inside-regress", &[4, 6, 9, 4], ""),
        (
            "inside-regress",
            &[4, 6, 9, 4, 10],
            "place-5 20, place-6 24, place-8 24, place-9 20",
        ),
        (
            "inside-regress",
            &[4, 6, 9, 7, 4],
            "place-5 50, place-6 60, place-8 60, place-9 50",
        ),
    ] {
        assert_eq!(
            table_after(key, 10_000, House::default(), totals),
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

#[test]
fn a_unit_may_be_below_the_minimum_and_an_amount_that_is_too_gives_way() {
    let text = r#"{"parlor-system":2,"name":"A","rules":[
        {"bet":"Inside","amount":[3,3,2],"climb":{"on":"win","of":["inside"],"reset":"seven-out"}},
        {"bet":"place-6-8","amount":3}]}"#;
    let (system, table) = (
        System::read(text.as_bytes()).unwrap(),
        Setup::casino(500, House::PRESETS[1]),
    );
    let after = |totals| table_of(&system, 5, &table, totals);
    assert_eq!(
        after(&[4, 5]),
        "place-5 15, place-6 18, place-8 18, place-9 15"
    );
    assert_eq!(after(&[4, 5, 8]), "place-6 18, place-8 18");
    assert!(system.rules[0].goes_below(15, 5) && !system.rules[1].goes_below(15, 5));
}

#[test]
fn the_unit_of_a_table_keeps_its_bets_as_they_are() {
    let moves = [
        r#"{"do":"bet","on":"place","number":5,"amount":25}"#,
        r#"{"do":"bet","on":"place","number":6,"amount":30}"#,
        r#"{"do":"bet","on":"field","amount":15}"#,
    ];
    let unit = |count: usize, usual| {
        let table =
            crate::testing::record::<Craps>(r#"{"table":"casino","bank":100}"#, &moves[..count]);
        unit_of_table(table.game(), usual)
    };
    assert_eq!([unit(2, 5), unit(2, 15), unit(3, 15)], [5, 25, 5]);
}

#[test]
fn a_newer_file_is_called_newer() {
    let newer = System::read(&br#"{"parlor-system":3,"name":"A","rules":[]}"#[..]);
    assert!(matches!(newer, Err(SystemError::NewerVersion)));
}
