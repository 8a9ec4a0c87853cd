//! `parlor inspect`, on files as people save them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/csv")
}

fn inspect(file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.env_clear().arg("inspect").arg(file);
    command
}

/// Whether everything expected is there. The output may have more keys.
fn includes(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(_), Value::Object(keys)) => {
            keys.iter().all(|(key, value)| includes(&found[key], value))
        }
        (Value::Array(found), Value::Array(items)) => {
            found.len() == items.len() && found.iter().zip(items).all(|(a, b)| includes(a, b))
        }
        _ => found == expected,
    }
}

#[test]
fn every_fixture_gives_its_expected_result() {
    let expected = fs::read(fixtures().join("expected.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let mut checked = 0;
    for file in fs::read_dir(fixtures()).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        if !name.ends_with(".csv") {
            continue;
        }
        let output = inspect(&file.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap().to_lowercase();
        let mut list = expected[&name].clone();
        let error = list.as_object_mut().unwrap().remove("error");
        let status = i32::from(error.is_some());
        assert_eq!(output.status.code(), Some(status), "{name}: {message}");
        if let Some(reason) = error.as_ref().and_then(Value::as_str) {
            let reason = reason.replace("shows the header to add", "name,str,dex,con,weapon");
            assert!(
                reason.split("; ").all(|part| message.contains(part)),
                "{name}: {message}"
            );
        }
        if list.as_object().unwrap().is_empty() {
            assert!(output.stdout.is_empty(), "{name}");
        } else {
            let found = serde_json::from_slice(&output.stdout).unwrap();
            assert!(includes(&found, &list), "{name}: {found}");
        }
        assert_eq!(message.contains("halved"), name == "ability-scores.csv");
        checked += 1;
    }
    assert_eq!(checked, expected.as_object().unwrap().len());
}

#[test]
fn a_dash_reads_standard_input() {
    let path = fixtures().join("tabs-utf-16.csv");
    let piped = inspect(Path::new("-"))
        .stdin(File::open(&path).unwrap())
        .output()
        .unwrap();
    assert!(piped.status.success());
    assert_eq!(piped, inspect(&path).output().unwrap());
}

#[test]
fn a_missing_file_and_a_folder_are_refused_by_name() {
    for path in [fixtures().join("missing.csv"), fixtures()] {
        let output = inspect(&path).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(path.to_str().unwrap()));
    }
}

#[test]
fn a_refusal_that_nobody_reads_still_has_status_1() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = inspect(&fixtures()).stderr(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
