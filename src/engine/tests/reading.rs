use std::io::{self, BufReader, Read};

use proptest::prelude::*;

use crate::engine::*;
use crate::games::load;
use crate::testing::{VERSION_1_GAMES, fixture, seeded};

const HEADER: &str =
    r#"{"parlor":1,"game":"craps","seed":7,"setup":{"table":"casino","bank":100}}"#;

fn damage_in(reader: impl io::BufRead) -> Trouble {
    match load(reader) {
        Ok(Loaded {
            flaw: Some(Flaw::Damaged(trouble)),
            ..
        })
        | Err(trouble) => trouble,
        Ok(Loaded { flaw, .. }) => panic!("{flaw:?}"),
    }
}

#[test]
fn every_version_1_fixture_opens_whole_and_is_saved_unchanged() {
    for id in VERSION_1_GAMES {
        let text = fixture(id);
        let Loaded { record, flaw } = load(text.as_bytes()).unwrap();
        assert!(flaw.is_none(), "{flaw:?}");
        assert_eq!(record.mode(), id);
        assert_eq!(String::from_utf8(record.to_bytes()).unwrap(), text);
    }
}

#[test]
fn a_record_of_any_game_cut_at_any_byte_keeps_its_whole_moves() {
    for text in VERSION_1_GAMES.map(|id| fixture(id).as_bytes()) {
        let header_length = text.iter().position(|byte| *byte == b'\n').unwrap();
        for cut in (0..text.len()).take(header_length + 900) {
            let whole_lines = text[..=cut].iter().filter(|byte| **byte == b'\n').count();
            match load(&text[..cut]) {
                Ok(Loaded { record, flaw }) => {
                    assert_eq!(record.move_count() + 1, whole_lines, "cut at {cut}");
                    assert!(matches!(flaw, None | Some(Flaw::Torn)), "{flaw:?} at {cut}");
                }
                Err(_) => assert!(cut < header_length),
            }
        }
    }
}

#[test]
fn a_byte_order_mark_windows_line_ends_and_nulls_are_accepted() {
    let text = format!(
        "\u{feff}{HEADER}\r\n\r\n{{\"do\":\"bet\",\"on\":\"pass\",\"number\":null,\"amount\":1}}\r\n"
    );
    let Loaded { record, flaw } = load(text.as_bytes()).unwrap();
    assert_eq!((record.move_count(), flaw.is_none()), (1, true));
    let nulls_in_setup = r#"{"parlor":1,"game":"qwixx","seed":1,"setup":{"rules":"official","five_crosses":null,"players":[{"name":"A","computer":null}]}}"#;
    assert!(load(nulls_in_setup.as_bytes()).is_ok());
}

#[test]
fn bad_headers_are_told_apart() {
    let error = |header: &str| damage_in(header.as_bytes()).error;
    assert!(matches!(error("\n\n"), RecordError::Empty));
    assert!(matches!(
        error("{\n  \"parlor\": 1,"),
        RecordError::SpreadOverLines
    ));
    assert!(matches!(
        damage_in(&b"\xFF\xFE{\0"[..]).error,
        RecordError::Utf16
    ));
    assert_eq!(
        error(&HEADER.replace("seed", "sead")).to_string(),
        "The key “sead” is unknown; the keys are parlor, game, seed, setup, marks"
    );
    let by_position = r#"{"parlor":1,"game":"qwixx","seed":1,"setup":{"rules":"official","players":[["Ann","easy"]]}}"#;
    assert!(matches!(error(by_position), RecordError::NotAnObject));
    assert!(matches!(error("{\"name\":1}"), RecordError::NotARecord));
    assert!(matches!(
        error("{\"parlor\":4,\"anything\":[]}"),
        RecordError::NewerVersion(4)
    ));
    assert!(matches!(
        error(&HEADER.replace(":7", ":4294967296")),
        RecordError::Malformed(_)
    ));
    assert!(matches!(
        error(&HEADER.replace("bank", "bnak")),
        RecordError::Malformed(_)
    ));
    assert!(matches!(
        error(&HEADER.replace("100", "1000000001")),
        RecordError::Refused(_)
    ));
}

#[test]
fn an_endless_line_is_refused_without_reading_on() {
    let trouble = damage_in(BufReader::new(
        format!("{HEADER}\n").as_bytes().chain(io::repeat(b'x')),
    ));
    assert!(matches!(
        trouble,
        Trouble {
            line: 2,
            error: RecordError::LineTooLong
        }
    ));
    let longest = format!("{HEADER}\n{:1$}\n", r#"{"do":"roll"}"#, MAX_LINE_BYTES - 10)
        + &" ".repeat(MAX_LINE_BYTES);
    assert!(load(longest.as_bytes()).unwrap().flaw.is_none());
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs an optimized build")]
fn the_move_after_the_millionth_is_refused() {
    let text = format!("{HEADER}\n{}", "{\"do\":\"roll\"}\n".repeat(MAX_MOVES + 1));
    assert!(matches!(
        damage_in(text.as_bytes()),
        Trouble {
            line: 1_000_002,
            error: RecordError::TooManyMoves
        }
    ));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn arbitrary_bytes_are_refused(bytes: Vec<u8>) {
        prop_assert!(load(&bytes[..]).is_err());
    }

    #[test]
    fn what_is_read_of_a_mangled_record_is_sound(
        id in prop::sample::select(&VERSION_1_GAMES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[0-9]{0,20}|-1|null|.{0,2}"), 1..4),
    ) {
        let mut bytes = fixture(id).as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len().min(2000) - removed);
            bytes.splice(start..start + removed, inserted.bytes());
        }
        if let Ok(Loaded { record, .. }) = load(&bytes[..]) {
            let again = load(&record.to_bytes()[..]).unwrap();
            prop_assert!(again.flaw.is_none());
            prop_assert_eq!(again.record.state_json(false), record.state_json(false));
            prop_assert_eq!(again.record.to_bytes(), record.to_bytes());
        }
    }
}
