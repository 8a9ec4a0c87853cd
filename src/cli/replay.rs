//! `parlor replay`: one JSON line out for each line in.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

use crate::store::{Lines, RecordError, Trouble, read_header};

/// Tells whether every line was accepted.
pub fn run(input: impl BufRead, output: impl Write, with_odds: bool) -> Result<bool, String> {
    match answer_lines(input, output, with_odds) {
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        result => result.map_err(|error| error.to_string()),
    }
}

fn answer_lines(input: impl BufRead, mut output: impl Write, with_odds: bool) -> io::Result<bool> {
    let mut answer = |value: Value| {
        output.write_all(format!("{value}\n").as_bytes())?;
        output.flush()
    };
    let refusal = |error: &RecordError, line| json!({"error": error.to_string(), "line": line});

    let mut lines = Lines::new(input);
    let mut record = match read_header(&mut lines) {
        Ok(record) => record,
        Err(Trouble { line, error }) => return answer(refusal(&error, line)).map(|()| false),
    };
    answer(json!({"header": record.header_json(), "state": record.state_json(with_odds)}))?;

    let mut all_accepted = true;
    while let Some(line) = lines.next_line() {
        match line.text.and_then(|text| record.play_line(text)) {
            Ok(()) => {
                answer(
                    json!({"move": record.last_move_json(), "state": record.state_json(with_odds)}),
                )?;
            }
            Err(RecordError::Unreadable(error)) => return Err(error),
            Err(error) => {
                all_accepted = false;
                answer(refusal(&error, line.number))?;
            }
        }
    }
    Ok(all_accepted)
}
