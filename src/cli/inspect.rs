//! `parlor inspect`: what the app would load from a CSV file.

use std::io::{BufRead, ErrorKind, Write};

use serde_json::json;

use crate::games::heroes::roster::csv::{built_in, read};

/// Tells whether every row was read. Skipped rows and notices go to `remark`.
pub fn run(
    input: impl BufRead,
    mut output: impl Write,
    remark: impl Fn(&str),
) -> Result<bool, String> {
    let sheet = read(input, built_in::weapons()).map_err(|error| error.to_string())?;
    if let Some(notice) = sheet.notice() {
        remark(&notice);
    }
    for error in &sheet.skipped {
        remark(&tr!("Skipped: {reason}", reason = error.to_string()));
    }
    match writeln!(output, "{}", json!(sheet.list)) {
        // A broken pipe means that the reader has seen enough, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(sheet.skipped.is_empty()),
    }
}
