//! From bytes to rows of cells.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::CsvError;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The text, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, CsvError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.filter(|text| !text.contains('\0'));
    // DOS programs end a file with Ctrl+Z, and joining files leaves byte order marks within.
    let text = text
        .ok_or(CsvError::NotText)?
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    Ok(text.replace("\n\u{feff}", "\n"))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Digits and delimiters give UTF-16 away by their zero halves.
    let zeros = |first| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (0, 0) if str::from_utf8(bytes).is_ok() => UTF_8,
        (0, 0) => WINDOWS_1252,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

pub struct Row<'a> {
    pub number: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell)
    }

    /// The number of cells up to the last one with something in it.
    pub fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// The rows that are not empty, with their cells trimmed.
///
/// The `csv` crate does not serve here: it misreads a quoted cell after padding, lets an unclosed
/// quote swallow the rest of the file, and does not count empty rows.
pub fn rows(mut text: &str, delimiter: char) -> impl Iterator<Item = Result<Row<'_>, CsvError>> {
    let mut number = 0;
    let all = std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        number += 1;
        let mut cells = Vec::new();
        loop {
            let Some((cell, rest)) = split_cell(text, delimiter) else {
                text = "";
                return Some(Err(CsvError::UnclosedQuote { row: number }));
            };
            cells.push(cell);
            text = rest.get(1..).unwrap_or_default();
            if !rest.starts_with(delimiter) {
                return Some(Ok(Row { number, cells }));
            }
        }
    });
    all.filter(|row| !row.as_ref().is_ok_and(|row| row.width() == 0))
}

/// The first cell, and the rest from its delimiter or line end on.
fn split_cell(text: &str, delimiter: char) -> Option<(Cow<'_, str>, &str)> {
    let is_end = |character| character == delimiter || character == '\n';
    let skip_padding =
        |text| str::trim_start_matches(text, |c: char| c.is_whitespace() && !is_end(c));
    if let Some(quoted) = skip_padding(text).strip_prefix('"') {
        let mut end = quoted.find('"')?;
        while quoted[end..].starts_with("\"\"") {
            end += 2 + quoted[end + 2..].find('"')?;
        }
        let rest = skip_padding(&quoted[end + 1..]);
        // Otherwise the quotes are part of the text, as in: "Red" Rook
        if rest.is_empty() || rest.starts_with(is_end) {
            return Some((quoted[..end].trim().replace("\"\"", "\"").into(), rest));
        }
    }
    let (cell, rest) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    Some((cell.trim().into(), rest))
}
