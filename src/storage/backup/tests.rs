use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::engine::AnyRecord;
use crate::games::catalog;
use crate::storage::disk;
use crate::testing::fixture;

const MANIFEST: (&str, &str) = ("parlor-backup.json", r#"{"parlor-backup":1}"#);

fn entry(path: &str, text: &str, age: u64) -> Entry {
    let modified = SystemTime::UNIX_EPOCH + Duration::new(1_700_000_000, 123_456_789)
        - Duration::from_millis(age);
    Entry {
        path: path.into(),
        bytes: text.into(),
        modified,
    }
}

fn first_lines(game: &str, count: usize) -> String {
    fixture(game).split_inclusive('\n').take(count).collect()
}

fn folder_with(entries: &[Entry]) -> (tempfile::TempDir, DataFolder) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataFolder::new(folder.path().join("parlor"));
    for entry in entries {
        disk::add(&data.root().join(&entry.path), &entry.bytes, entry.modified).unwrap();
    }
    (folder, data)
}

fn restore(data: &DataFolder, entries: &[Entry], tables: &[Box<dyn AnyRecord>]) -> Merged {
    let merged = merge(
        (data, catalog),
        entries.to_vec(),
        (tables, &[]),
        &Progress::default(),
    );
    assert!(merged.trouble.is_none());
    merged
}

fn contents(data: &DataFolder) -> Vec<Entry> {
    collect(data, &Progress::default()).unwrap()
}

/// The library refuses to write a path that leads outside, so this fills in the header itself.
fn archive_of(files: &[(&str, &str)], change: impl Fn(&mut tar::Header)) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, text) in files {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.set_size(text.len() as u64);
        change(&mut header);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

fn refusal(archive: &[u8]) -> String {
    unpack(archive, &Progress::default())
        .unwrap_err()
        .to_string()
}

fn some_files() -> Vec<Entry> {
    vec![
        entry("current/craps.damaged-1.parlor", "junk", 0),
        entry("history/a.parlor", fixture("craps"), 1),
        entry("history/b.parlor", &first_lines("craps", 9), 2),
        entry(
            "history/c.parlor",
            &fixture("qwixx").replacen("roll", "rol", 3),
            3,
        ),
        entry("systems/system-1.json", "{}", 4),
    ]
}

#[test]
fn an_empty_folder_gets_the_same_files_with_the_same_times_and_only_once() {
    let (_kept, from) = folder_with(&some_files());
    let archive = pack(&contents(&from), &Progress::default()).unwrap();
    let entries = unpack(&archive[..], &Progress::default()).unwrap();
    let (_kept, to) = folder_with(&[]);
    for added in [(3, 1, 1), (0, 0, 0)] {
        let merged = restore(&to, &entries, &[]);
        assert_eq!(
            (merged.past_games, merged.systems, merged.other_files),
            added
        );
        assert_eq!(contents(&to), some_files());
    }
}

#[test]
fn files_of_the_same_name_are_both_kept_and_a_known_game_is_known_under_any_name() {
    let own = [
        entry("history/a.parlor", fixture("skirmish"), 9),
        entry(
            "history/z.parlor",
            &fixture("craps").replacen(r#""parlor":1"#, r#""parlor":3"#, 1),
            9,
        ),
        entry("systems/system-1.json", "[]", 9),
    ];
    let (_kept, data) = folder_with(&own);
    let merged = restore(&data, &some_files(), &[]);
    assert_eq!((merged.past_games, merged.systems), (1, 1));
    assert!(own.iter().all(|file| contents(&data).contains(file)));
    assert_eq!(contents(&data).len(), own.len() + 3);
}

#[test]
fn a_game_in_progress_takes_only_a_table_that_is_free_or_has_its_beginning() {
    let save = [entry("current/craps.parlor", &first_lines("craps", 9), 0)];
    let other_game = first_lines("craps", 5).replacen(r#""seed":"#, r#""seed":1"#, 1);
    for (present, on_table, in_history) in [
        (
            first_lines("craps", 1).replacen(r#""seed":"#, r#""seed":1"#, 1),
            1,
            0,
        ),
        (first_lines("craps", 5), 1, 0),
        (first_lines("craps", 12), 0, 0),
        (other_game, 0, 1),
    ] {
        let (_kept, data) = folder_with(&[]);
        let tables = [crate::games::load(present.as_bytes()).unwrap().record];
        let merged = restore(&data, &save, &tables);
        assert_eq!(
            (merged.for_tables.len(), merged.past_games),
            (on_table, in_history)
        );
        assert!(!data.current().exists());
    }
}

#[test]
fn an_archive_that_is_cut_anywhere_or_has_a_changed_byte_is_refused() {
    let mut archive = pack(&some_files(), &Progress::default()).unwrap();
    for length in 10..archive.len() {
        assert!(
            refusal(&archive[..length]).contains("cut short"),
            "{length}: {}",
            refusal(&archive[..length])
        );
    }
    let late = archive.len() - 6;
    archive[late] ^= 1;
    assert_eq!(refusal(&archive), "This backup is damaged.");
}

#[test]
fn each_wrong_archive_is_refused_with_its_cause() {
    let plain = |files: &[(&str, &str)]| archive_of(files, |_| {});
    let huge = archive_of(&[MANIFEST], |header| header.set_size(MOST_BYTES + 1));
    let link = archive_of(&[("history", "")], |header| {
        header.set_entry_type(tar::EntryType::Symlink)
    });
    for (archive, cause) in [
        (Vec::new(), "not a backup"),
        (fixture("craps").into(), "not a backup"),
        (plain(&[("history/a.parlor", "")]), "not a backup"),
        (
            plain(&[(MANIFEST.0, r#"{"parlor-backup":2}"#)]),
            "newer version",
        ),
        (
            plain(&[(MANIFEST.0, r#"{"parlor-backup":1,"records":99}"#)]),
            "newer version",
        ),
        (
            plain(&[MANIFEST, ("history/../../a.parlor", "")]),
            "leads outside",
        ),
        (plain(&[MANIFEST, ("/a.parlor", "")]), "leads outside"),
        (link, "has a link"),
        (huge, "at most 500 MB"),
    ] {
        assert!(
            refusal(&archive).contains(cause),
            "{cause}: {}",
            refusal(&archive)
        );
    }
}

#[test]
fn an_archive_that_was_packed_again_by_hand_is_read() {
    let files = [
        ("./notes.txt", ""),
        ("./history/._a.parlor", ""),
        ("./history/a.parlor", "x"),
        MANIFEST,
    ];
    let entries = unpack(&archive_of(&files, |_| {})[..], &Progress::default()).unwrap();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| entry.path.to_str())),
        [Some("history/a.parlor")]
    );
}
