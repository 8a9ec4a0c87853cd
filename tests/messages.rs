//! No message repeats a long text from a user's file.

use std::fs;
use std::process::Command;

/// All that the command prints about a file in which `@` stands for the text.
fn complaint(command: &str, file: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), file.replace('@', text)).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .env_clear()
        .current_dir(&folder)
        .args([command, "file"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{file}");
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    printed.lines().last().unwrap().to_owned()
}

#[test]
fn a_long_text_is_quoted_only_in_part() {
    let system = |rule| format!(r#"{{"parlor-system":1,"name":"A","rules":[{rule}]}}"#);
    let craps = |mv| {
        let header = r#"{"parlor":1,"game":"craps","seed":1,"setup":{"table":"casino","bank":9}}"#;
        format!("{header}\n{mv}\n")
    };
    let cases = [
        ("simulate", system(r#"{"bet":"@","amount":1}"#)),
        ("simulate", system(r#"{"bet":"pass","amount":1,"@":1}"#)),
        (
            "simulate",
            system(r#"{"bet":"pass","amount":1,"point":"@"}"#),
        ),
        (
            "replay",
            r#"{"parlor":1,"game":"@","seed":1,"setup":{}}"#.to_owned(),
        ),
        ("replay", craps(r#"{"do":"@"}"#)),
        ("replay", craps(r#"{"do":"again","@":1}"#)),
        ("replay", craps(r#"{"do":"bet","on":"pass","amount":"@"}"#)),
        ("inspect", "name,damage,bonus\nMaul,2d6,\"@\"".to_owned()),
        ("inspect", "name,damage,bonus\nMaul,\"2d6+@\",0".to_owned()),
    ];
    // The second looks like the JSON parser's own words.
    for text in ["x".repeat(6000), "x`, expected `x".repeat(400)] {
        for (command, file) in &cases {
            let message = complaint(command, file, &text);
            assert!(
                message.len() < 300 && message.contains('…'),
                "{file}: {message}"
            );
        }
    }
}
