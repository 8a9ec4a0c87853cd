use std::fs;

use super::*;
use crate::engine::Level;
use crate::storage::DataFolder;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn table(names: &[&str]) -> Vec<Player> {
    names
        .iter()
        .map(|text| Player::person(name(text)))
        .collect()
}

fn listed(people: &People) -> Vec<&str> {
    people
        .remembered()
        .map(|person| person.name.as_str())
        .collect()
}

fn family() -> People {
    let mut people = People::default();
    people.note_lineup(&table(&["Ada", "Bo", "Cy"]));
    people
}

#[test]
fn only_people_who_gave_a_name_are_kept_and_a_solo_game_leaves_the_last_table() {
    let mut people = family();
    people.note_lineup(&[
        Player::person(name("CY")),
        Player::computer(Level::Easy, |_| false),
    ]);
    people.note_lineup(&table(&["Player 1", "Di"]));
    assert_eq!(listed(&people), ["Di", "Cy", "Ada", "Bo"]);
    assert_eq!(people.last_lineup(), table(&["Ada", "Bo", "Cy"]));
}

#[test]
fn a_renamed_person_keeps_the_old_games_the_seat_and_the_solo_games() {
    let mut people = family();
    people.set_owner(Some(name("Bo")));
    people.rename(&name("Bo"), &name("Robert"));
    people.note_past_lineup(&table(&["bo"]));
    assert_eq!(listed(&people), ["Ada", "Robert", "Cy"]);
    assert_eq!(people.owner(), Some(name("Robert")));
    assert_eq!(people.last_lineup(), table(&["Ada", "Robert", "Cy"]));
}

#[test]
fn a_merge_can_be_taken_back() {
    let mut people = family();
    people.rename(&name("Cy"), &name("Ada"));
    assert_eq!(people.present_name(&name("Cy")), Some(name("Ada")));
    assert_eq!(people.last_lineup(), table(&["Ada", "Bo"]));
    people.separate(&name("Cy"));
    assert_eq!(people.last_lineup(), table(&["Ada", "Bo", "Cy"]));
}

#[test]
fn the_forgotten_come_back_only_when_they_are_named_again() {
    let mut people = family();
    people.forget(&name("Bo"));
    people.note_past_lineup(&table(&["Bo"]));
    people.note_lineup(&table(&["Ada", "Bo", "Cy"]));
    assert_eq!(people.last_lineup(), table(&["Ada", "Cy"]));
    people.welcome(&name("bo"));
    assert_eq!(listed(&people), ["Ada", "Bo", "Cy"]);
}

#[test]
fn adding_another_list_overwrites_nothing_and_does_so_once() {
    let (mut here, mut there) = (family(), People::default());
    here.set_owner(Some(name("Ada")));
    there.note_lineup(&table(&["Di", "Bo"]));
    there.set_owner(Some(name("Di")));
    there.rename(&name("Bo"), &name("Robert"));
    assert_eq!(here.add_missing(&there), 1);
    assert_eq!(listed(&here), ["Ada", "Bo", "Cy", "Di"]);
    assert_eq!(here.owner(), Some(name("Ada")));
    assert_eq!(here.present_name(&name("Robert")), Some(name("Bo")));
    let once = here.clone();
    assert_eq!((here.add_missing(&there), here), (0, once));
}

#[test]
fn a_version_1_file_opens_whole() {
    let people = parse(include_bytes!("../../../tests/fixtures/v3/people.json")).unwrap();
    assert_eq!(listed(&people), ["Ada", "Robert"]);
    assert_eq!(
        (people.owner(), people.last_lineup().len()),
        (Some(name("Ada")), 3)
    );
    assert_eq!(people.present_name(&name("Cy")), None);
}

#[test]
fn a_file_that_cannot_be_used_is_kept_and_told_of() {
    for unusable in ["{\"parlor-people\":1,\"peo", "{\"parlor-people\":2}"] {
        let folder = tempfile::tempdir().unwrap();
        let data = DataFolder::new(folder.path().to_owned());
        fs::write(folder.path().join(FILE_NAME), unusable).unwrap();
        let (mut file, _) = PeopleFile::open(&data);
        file.save(&family()).unwrap();
        assert_eq!(
            fs::read_to_string(file.take_news().unwrap()).unwrap(),
            unusable
        );
        assert_eq!(PeopleFile::open(&data).1, family());
    }
}
