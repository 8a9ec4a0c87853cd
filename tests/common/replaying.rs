//! Runs `parlor` with no display, as another program would.

use std::io::{BufRead, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub fn start(arguments: &[&str], output: Stdio) -> Child {
    let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
    parlor
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    parlor
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("LC_ALL", "C");
    parlor
        .stdin(Stdio::piped())
        .stdout(output)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn replay(options: &[&str], lines: &[&str]) -> (Vec<Value>, Option<i32>) {
    let mut parlor = start(&[&["replay"], options, &["-"]].concat(), Stdio::piped());
    let _ = parlor
        .stdin
        .take()
        .unwrap()
        .write_all(lines.join("\n").as_bytes());
    let output = parlor.wait_with_output().unwrap();
    let answers = output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), output.status.code())
}
