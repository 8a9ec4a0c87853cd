use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::engine::Name;
use crate::games::heroes::roster::{Member, Roster};
use crate::testing::{full_disk, seeded};

fn save(path: &Path, character: Character) -> Result<(), SaveError> {
    let source = None;
    save_character(path, &Member { character, source }, built_in::weapons())
}

#[test]
fn a_refused_save_leaves_the_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zoe.csv");
    for (text, reason) in [
        (format!("{HEADER}{ZOE}Rook,1,1,1,Dagger"), "OtherCharacters"),
        (format!("{HEADER}Rook,1,1,1,Dagger"), "OtherCharacters"),
        (
            "name,str,dex,con,weapon,notes\nZoë,1,1,1,Dagger,tall".into(),
            "ExtraData",
        ),
        (format!("My heroes\n{HEADER}{ZOE}"), "ExtraData"),
        ("Zoë,7,5,3,Greataxe,1d12,0,zoe.png".into(), "ExtraData"),
        ("Maul,2d6,0".into(), "NotACharacterFile"),
        ("date,amount\n2024-01-02,17".into(), "NotACharacterFile"),
    ] {
        fs::write(&path, &text).unwrap();
        assert_eq!(format!("{:?}", save(&path, zoe()).unwrap_err()), reason);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_failed_save_leaves_the_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zoe.csv");
    save(&path, zoe()).unwrap();
    full_disk::set_space(Some(20));
    let result = save(&path, Character { str: 1, ..zoe() });
    full_disk::set_space(None);
    assert!(matches!(result, Err(SaveError::Failed(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), [HEADER, ZOE].concat());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_renamed_character_still_owns_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zoe.csv");
    fs::write(&path, ZOE).unwrap();
    let mut roster = Roster::default();
    roster.take_in(read_file(&path, &[]).unwrap().list, &path);
    let name = Name::new("Zoë the Bold").unwrap();
    roster.edit(0, Character { name, ..zoe() });
    save_character(&path, &roster.members()[0], &[]).unwrap();
    assert_eq!(characters(fs::read(&path).unwrap()), roster.party());
}

fn any_name() -> impl Strategy<Value = Name> {
    let awkward = "['=+@\",; \u{feff}a1-]{1,6}";
    let text = prop_oneof![
        "\\PC{1,40}",
        awkward,
        "name|weapon|str|greataxe|1d6|7|sep=;"
    ];
    text.prop_filter_map("not a name", |text| Name::new(&text).ok())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_name_reads_back_unchanged_and_is_no_formula(name in any_name(), weapon in any_name()) {
        let mut character = Character { name, ..zoe() };
        character.weapon.name = weapon;
        let bytes = write::to_csv(&character);
        prop_assert_eq!(characters(&bytes), [character]);
        let row = csv::Reader::from_reader(&bytes[..]).records().next().unwrap().unwrap();
        prop_assert!(row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    }
}

#[test]
fn a_folder_that_is_gone_is_reported_and_not_made() {
    let folder = tempfile::tempdir().unwrap();
    let result = save(&folder.path().join("gone/zoe.csv"), zoe());
    assert!(matches!(result, Err(SaveError::Failed(_))));
    assert!(!folder.path().join("gone").exists());
}
