//! `parlor inspect`: what the app would load from a CSV file.

use std::io::{BufRead, ErrorKind, Write};

use serde_json::json;

use crate::games::skirmish::roster::csv::{built_in, read};

pub fn run(input: impl BufRead, mut output: impl Write) -> Result<(), String> {
    let list = read(input, built_in::weapons()).map_err(|error| error.to_string())?;
    match writeln!(output, "{}", json!(list)) {
        // A broken pipe means that the reader has seen enough, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}
