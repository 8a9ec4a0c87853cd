use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, reason: &str) {
    let message = load(text).unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
}

#[test]
fn the_built_in_lists_all_have_portraits() {
    assert_eq!(
        (built_in::weapons().len(), built_in::heroes().len()),
        (7, 4)
    );
    assert_eq!(built_in::monsters().len(), 12);
    assert!(
        built_in::monsters()
            .iter()
            .all(|monster| monster.portrait() != "unknown")
    );
}

#[test]
fn every_delimiter_encoding_and_line_end_reads_the_same() {
    for delimiter in [",", ";", "\t", " , "] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("Heroes\n\n{HEADER}{ZOE}")
                .replace(',', delimiter)
                .replace('\n', end);
            let marked = format!("\u{feff}{text}");
            assert_eq!(characters(&text), [zoe()], "{text:?}");
            assert_eq!(characters(&marked), [zoe()], "{text:?}");
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
                assert_eq!(characters(utf16(&marked)), [zoe()], "{text:?}");
                assert_refused(utf16(&text), "save it as CSV in UTF-8");
            }
            assert_eq!(
                characters(encoding_rs::WINDOWS_1252.encode(&text).0),
                [zoe()]
            );
        }
    }
}

#[test]
fn what_people_type_is_understood() {
    for text in [
        "sep=;\nNAME;Strength;DEX;con;Weapon;Avatar\nZoë;7,0;+5;3.00;GREATAXE;Monk",
        "hp,ac,name,str,dex,con,weapon,damage,avatar\n48,15, \"Zoë\" ,7,5,3,Greataxe,D12,monk",
        "name,str,dex,con,weapon,avatar,notes\nZoë,7,5,3,Greataxe,monk,\"two\nlines, \"\"quoted\"\"\"",
        "Zoë,7,5,3,greataxe,,,monk,,",
    ] {
        assert_eq!(characters(text), [zoe()], "{text}");
    }
    assert_eq!(
        characters([HEADER, ZOE, "\u{feff}", HEADER, ZOE].concat()).len(),
        2
    );
    let nicknamed = characters("\"Red\" Rook,7,5,3,Club,1d4,−1");
    assert_eq!(nicknamed[0].name.as_str(), "\"Red\" Rook");
    assert_eq!(nicknamed[0].weapon.bonus, -1);
    assert!(nicknamed[0].known_avatar().is_some());
}

#[test]
fn padded_quotes_hold_delimiters_and_quotes() {
    for (cell, name) in [
        (r#"  "Rook, the Red"  "#, "Rook, the Red"),
        (r#" "Rook, ""Red"" " "#, r#"Rook, "Red""#),
        (r#""Rook, "" Red""#, r#"Rook, " Red"#),
        (r#"Rook "the Red""#, r#"Rook "the Red""#),
        (r#"Six 6" Rook"#, r#"Six 6" Rook"#),
    ] {
        let found = characters(format!("str,name,dex,con,weapon\n1,{cell},1,1, \"Dagger\""));
        assert_eq!(found[0].name.as_str(), name);
    }
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet() {
    let text = "\n\nname,str,dex,con,weapon,notes\nZoë,1,1,1,Dagger,\"a\n\nb\"\n\n \n,,\nRook,x";
    for end in ["\n", "\r\n", "\r"] {
        assert_refused(text.replace('\n', end), "Row 8, column str");
    }
}

#[test]
fn extra_columns_do_not_change_the_kind() {
    let weapons = load("name,type,str,damage,bonus\nMaul,heavy,8,2d6,0");
    assert!(matches!(weapons, Ok(List::Weapons(_))));
    let monsters = load("name,type,hp,ac,str,dex,con,weapon\nHag,fey,9,9,9,9,9,Claws");
    assert!(matches!(monsters, Ok(List::Monsters(_))));
    assert_refused(
        "name,str,dex,weapon,damage,bonus\nZoë,7,5,Club,1d4,0",
        "column con",
    );
}

#[test]
fn a_refusal_names_the_row_the_column_and_the_cause() {
    for (row, reason) in [
        (
            "Rook,7.5,5,3,Dagger",
            "Row 4, column str: not a whole number",
        ),
        (
            "Rook,1.000,5,3,Dagger",
            "Row 4, column str: not a whole number",
        ),
        (
            "Rook,1,99999999999,3,Dagger",
            "Row 4, column dex: must be from 0 to 10",
        ),
        ("Rook,1,1", "Row 4, column con: the cell is empty"),
        (
            "Rook,1,1,1,Spoon",
            "Row 4, column weapon: “Spoon” is not a known weapon",
        ),
        ("Rook,1,1,1,Spoon,1d6+1,0", "Row 4, column damage"),
        (
            "Ro\0ok,1,1,1,Dagger",
            "Row 4, column name: A name cannot contain control",
        ),
        ("Rook,1,1,1,Spoon,1d6,0,monk,more", "Row 4 has more cells"),
        ("\"Rook,1,1,1,Dagger", "Row 4 has a quotation mark"),
    ] {
        assert_refused(format!("{HEADER}{ZOE}\n{row}"), reason);
    }
    assert_refused("Zoë,7,five,3,Greataxe,1d12,0,", "Row 1, column dex");
    assert_refused(
        "name,damage,bonus,Name\nMaul,2d6,0,Club",
        "column name twice",
    );
    assert_refused(HEADER, "nothing below");
    assert_refused(b"PK\x03\x04\x14\0\0\0\x08\0", "not a text file");
}

#[test]
fn a_first_row_of_words_is_a_header_and_its_missing_columns_are_named() {
    for delimiter in [",", ";", "\t"] {
        for (text, reason) in [
            (
                "Name,CR,XP\nImp,1,200",
                "Row 1: the columns hp, ac, str, dex, con are",
            ),
            (
                "Monster\n\nCreature,Size\nImp,small",
                "Row 3: the columns hp, ac, str",
            ),
            (
                "Weapon,Cost\nMaul,10",
                "Row 1: the column damage is missing",
            ),
            (
                "Wer,Kraft\nRook,7",
                "Row 1: the columns name, str, dex, con, weapon are",
            ),
            ("Name\nRook", "Row 1: the columns str, dex, con, weapon are"),
            ("Rook,7\nname,unknown", "There is no header row"),
        ] {
            assert_refused(text.replace(',', delimiter), reason);
        }
    }
}

#[test]
fn creature_is_the_name_only_where_there_is_no_other() {
    let names = |text: &str| match load(text).unwrap() {
        List::Monsters(all) => Vec::from_iter(all.into_iter().map(|one| one.name.to_string())),
        List::Weapons(all) => all.into_iter().map(|one| one.name.to_string()).collect(),
        List::Characters(all) => all.into_iter().map(|one| one.name.to_string()).collect(),
    };
    for header in [
        "Creature,Size",
        "creature_name,Creature",
        "Name,Creature",
        "Monster,Creature",
    ] {
        let text = format!("{header},hp,ac,str,dex,con\nImp,other,9,13,4,7,5\n");
        assert_eq!(names(&text), ["Imp"], "{header}");
        let joined = read(text.repeat(2).as_bytes(), &[]).unwrap();
        assert!(joined.skipped.is_empty(), "{header}");
    }
    assert_eq!(names("Creature,Weapon,Damage\nImp,Sting,1d4"), ["Sting"]);
    assert_eq!(
        names("Creature,str,dex,con,weapon\nRook,1,1,1,Dagger"),
        ["Rook"]
    );
}

#[test]
fn the_limits_are_exact_and_an_endless_file_is_refused() {
    let rows = |count| format!("{HEADER}{}", ZOE.repeat(count));
    assert_eq!(characters(rows(MAX_ROWS)).len(), MAX_ROWS);
    assert!(matches!(
        load(rows(MAX_ROWS + 1)),
        Err(CsvError::TooManyRows)
    ));
    assert!(matches!(
        read(std::io::repeat(b'a'), &[]),
        Err(CsvError::TooLarge)
    ));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn arbitrary_bytes_are_refused_with_a_reason(bytes: Vec<u8>) {
        prop_assert!(!load(bytes).unwrap_err().to_string().is_empty());
    }

    #[test]
    fn a_mangled_file_gives_sound_characters_or_a_reason(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b"\",;\t\n\r-9d"[..])]),
            1..5,
        ),
    ) {
        let mut bytes = [HEADER, ZOE, ZOE].concat().into_bytes();
        for (place, byte) in edits {
            bytes.insert(place.index(bytes.len()), byte);
        }
        match load(bytes) {
            Ok(List::Characters(found)) => prop_assert!(found.iter().all(|c| c.check().is_ok())),
            Ok(other) => prop_assert!(false, "{other:?}"),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
