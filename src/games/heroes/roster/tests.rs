use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::csv::tests::{load, zoe};
use super::*;
use crate::storage::DataFolder;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/v1/roster.jsonl");

fn home_with(text: &str) -> (TempDir, DataFolder) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("roster.jsonl"), text).unwrap();
    let data_folder = DataFolder::new(folder.path().to_owned());
    (folder, data_folder)
}

fn saved(data_folder: &DataFolder) -> String {
    fs::read_to_string(data_folder.root().join("roster.jsonl")).unwrap()
}

#[test]
fn a_version_1_roster_is_read_and_written_back_whole_as_version_2() {
    let (_folder, data_folder) = home_with(VERSION_1);
    let (mut file, roster, recovery) = RosterFile::open(&data_folder);
    assert_eq!(recovery, None);
    assert_eq!(
        (roster.party(), roster.slots()),
        (vec![zoe()], [None, None, Some(0), None])
    );
    assert_eq!((roster.weapons().len(), roster.monsters().len()), (8, 13));
    file.save(&roster).unwrap();
    assert_eq!(saved(&data_folder), VERSION_1.replacen(":1}", ":2}", 1));
}

#[test]
fn damage_costs_only_its_line_and_the_original_is_kept() {
    for (sound, broken, members) in [
        ("\"Zoë\"", "\"Zo", 1),
        ("\"str\":7", "\"str\":70", 1),
        ("parlor", "\0", 2),
    ] {
        let damaged = VERSION_1.replace(sound, broken);
        let (_folder, data_folder) = home_with(&damaged);
        let (mut file, roster, recovery) = RosterFile::open(&data_folder);
        let Some(RosterRecovery::Damaged { kept_as }) = recovery else {
            panic!("{recovery:?}");
        };
        assert_eq!(
            (roster.members().len(), roster.monsters().len()),
            (members, 13)
        );
        file.save(&roster).unwrap();
        assert_eq!(fs::read_to_string(kept_as).unwrap(), damaged);
        assert_eq!(RosterFile::open(&data_folder).2, None);
    }
}

#[test]
fn a_newer_roster_is_left_untouched() {
    let newer = "{\"parlor-roster\":3}\nanything";
    let (_folder, data_folder) = home_with(newer);
    let (mut file, mut roster, recovery) = RosterFile::open(&data_folder);
    assert!(matches!(
        recovery,
        Some(RosterRecovery::LeftUntouched { .. })
    ));
    roster.add(zoe());
    file.save(&roster).unwrap();
    assert_eq!(saved(&data_folder), newer);
    assert_eq!(RosterFile::open(&data_folder).1, roster);
}

#[test]
fn a_roster_that_was_out_of_reach_at_the_start_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let data_folder = DataFolder::new(folder.path().join("parlor"));
    // A file in the folder's place stops even the superuser.
    fs::write(data_folder.root(), "").unwrap();
    let (mut file, mut roster, _) = RosterFile::open(&data_folder);
    roster.add(zoe());
    file.save(&roster).unwrap_err();

    fs::remove_file(data_folder.root()).unwrap();
    fs::create_dir(data_folder.root()).unwrap();
    fs::write(data_folder.root().join("roster.jsonl"), VERSION_1).unwrap();
    (0..2).for_each(|_| file.save(&roster).unwrap());
    let kept = fs::read_to_string(data_folder.root().join("roster.other-1.jsonl"));
    assert_eq!(kept.unwrap(), VERSION_1);
    assert_eq!(RosterFile::open(&data_folder).1, roster);
    assert_eq!(fs::read_dir(data_folder.root()).unwrap().count(), 2);
}

#[test]
fn a_roster_that_was_changed_elsewhere_is_kept() {
    let newer = "{\"parlor-roster\":3}\nanything".to_owned();
    for foreign in [VERSION_1.replace("Zoë", "Zoë of Elsewhere"), newer] {
        let (_folder, data_folder) = home_with(VERSION_1);
        let (mut file, roster, _) = RosterFile::open(&data_folder);
        fs::write(data_folder.root().join("roster.jsonl"), &foreign).unwrap();
        file.save(&roster).unwrap();
        let Some(RosterRecovery::Replaced { kept_as }) = file.take_news() else {
            panic!("the user is not told");
        };
        file.save(&roster).unwrap();
        assert_eq!(file.take_news(), None);
        assert_eq!(fs::read_to_string(kept_as).unwrap(), foreign);
        assert_eq!(RosterFile::open(&data_folder).1, roster);
    }
}

#[test]
fn the_party_follows_additions_swaps_and_deletions() {
    let mut roster = Roster::default();
    roster.add(zoe());
    roster.add_ready_made();
    roster.add_ready_made();
    assert_eq!(
        (roster.members().len(), roster.slots()),
        (5, [0, 1, 2, 3].map(Some))
    );
    roster.seat(0, Some(3));
    roster.seat(1, Some(4));
    roster.delete(2);
    assert_eq!(roster.slots(), [Some(2), Some(3), None, Some(0)]);
}

#[test]
fn loading_again_updates_a_character_but_keeps_an_edit() {
    let mut roster = Roster::default();
    let take_in = |roster: &mut Roster, str| {
        let list = List::Characters(vec![Character { str, ..zoe() }]);
        roster.take_in(list, Path::new("zoe.csv"));
        Vec::from_iter(roster.members().iter().map(|member| member.character.str))
    };
    assert_eq!(take_in(&mut roster, 7), [7]);
    assert_eq!(take_in(&mut roster, 6), [6]);
    roster.edit(0, Character { str: 1, ..zoe() });
    assert_eq!(take_in(&mut roster, 6), [1, 6]);
}

#[test]
fn a_loaded_weapon_replaces_one_of_its_name_until_it_is_forgotten() {
    let mut roster = Roster::default();
    roster.take_in(load("DAGGER,2d4,1").unwrap(), Path::new("weapons.csv"));
    assert_eq!(roster.weapons().len(), 7);
    assert_eq!(roster.weapons()[6].damage.to_string(), "2d4");
    roster.forget_loaded_lists();
    assert_eq!(roster.weapons(), built_in::weapons());
}

#[test]
fn a_name_replaces_every_spelling_that_it_would_be_found_by() {
    let mut roster = Roster::default();
    for row in ["Spieß,1d6,0", "SPIESS,1d8,0"] {
        roster.take_in(load(row).unwrap(), Path::new("weapons.csv"));
    }
    let names = Vec::from_iter(roster.weapons.iter().map(|weapon| weapon.name.as_str()));
    assert_eq!(names, ["SPIESS"]);
}
