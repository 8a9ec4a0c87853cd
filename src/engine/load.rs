//! Reads a record as far as it is sound.

use std::fmt;
use std::io::BufRead;

use super::catalog::begin_record;
use super::{AnyRecord, Catalog, Lines, RecordError};

pub struct Loaded {
    pub record: Box<dyn AnyRecord>,
    /// What stopped the reading before the end.
    pub flaw: Option<Flaw>,
}

#[derive(Debug)]
pub enum Flaw {
    /// The last line was cut short, so its move was never made.
    Torn,
    Damaged(Trouble),
}

#[derive(Debug)]
pub struct Trouble {
    pub line: u64,
    pub error: RecordError,
}

/// Begins the record that the first line describes.
pub fn read_header(
    lines: &mut Lines<impl BufRead>,
    catalog: Catalog,
) -> Result<Box<dyn AnyRecord>, Trouble> {
    let (line, header) = match lines.next_line() {
        Some(line) => (line.number, line.text),
        None => (1, Err(RecordError::Empty)),
    };
    header
        .and_then(|text| begin_record(text, catalog))
        .map_err(|error| Trouble { line, error })
}

/// Fails if not even the header is sound.
pub fn load(reader: impl BufRead, catalog: Catalog) -> Result<Loaded, Trouble> {
    let mut lines = Lines::new(reader);
    let mut record = read_header(&mut lines, catalog)?;
    let mut flaw = None;
    while flaw.is_none()
        && let Some(line) = lines.next_line()
    {
        let is_torn =
            !line.is_terminated && line.text.as_ref().is_ok_and(|text| is_cut_short(text));
        flaw = match line.text.and_then(|text| record.play_line(text)) {
            Ok(()) => None,
            Err(_) if is_torn => Some(Flaw::Torn),
            Err(error) => Some(Flaw::Damaged(Trouble {
                line: line.number,
                error,
            })),
        };
    }
    Ok(Loaded { record, flaw })
}

/// Whether the text is the start of some JSON. Anything else may be hiding whole moves.
fn is_cut_short(text: &[u8]) -> bool {
    serde_json::from_slice::<serde::de::IgnoredAny>(text).is_err_and(|error| error.is_eof())
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Torn => f.write_str(&tr!("Its last line is cut short")),
            Self::Damaged(trouble) => trouble.fmt(f),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = self.error.to_string();
        f.write_str(&match self.error {
            RecordError::Empty | RecordError::NewerVersion(_) | RecordError::Unreadable(_) => {
                reason
            }
            // Translators: a line of a file, and what is wrong with it.
            _ => tr!("Line {line}: {reason}", line = self.line, reason = reason),
        })
    }
}
