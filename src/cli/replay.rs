//! `parlor replay`: one JSON line out for each line in.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

use crate::engine::{AnyRecord, Lines, RecordError, Trouble, read_header};
use crate::games;

/// What is printed besides each state.
#[derive(Clone, Copy)]
pub struct Extras {
    pub odds: bool,
    pub moves: bool,
}

impl Extras {
    fn describe(self, key: &str, line: Value, record: &dyn AnyRecord) -> Value {
        let mut answer = json!({key: line, "state": record.state_json(self.odds)});
        if self.moves {
            answer["legal"] = record.legal_moves_json();
        }
        answer
    }
}

/// Tells whether every line was accepted.
pub fn run(input: impl BufRead, output: impl Write, extras: Extras) -> Result<bool, String> {
    match answer_lines(input, output, extras) {
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        result => result.map_err(|error| error.to_string()),
    }
}

fn answer_lines(input: impl BufRead, mut output: impl Write, extras: Extras) -> io::Result<bool> {
    let mut answer = |value: Value| {
        output.write_all(format!("{value}\n").as_bytes())?;
        output.flush()
    };
    let refusal = |error: &RecordError, line| json!({"error": error.to_string(), "line": line});

    let mut lines = Lines::new(input);
    let mut record = match read_header(&mut lines, games::catalog) {
        Ok(record) => record,
        Err(Trouble { line, error }) => return answer(refusal(&error, line)).map(|()| false),
    };
    answer(extras.describe("header", record.header_json(), &*record))?;

    let mut all_accepted = true;
    while let Some(line) = lines.next_line() {
        match line.text.and_then(|text| record.play_line(text)) {
            Ok(()) => {
                answer(extras.describe("move", record.last_move_json(), &*record))?;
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
