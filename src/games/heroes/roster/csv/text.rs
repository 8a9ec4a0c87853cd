//! From bytes to rows of cells.

use std::io::Cursor;

use chardetng::EncodingDetector;
use csv::{ReaderBuilder, StringRecord};

use super::CsvError;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The text, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, CsvError> {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    // The hint keeps a lone accented name Western. A byte order mark overrules the guess.
    let guess = detector.guess(Some(b"fr".as_slice()), true);
    let (text, _, is_malformed) = guess.decode(bytes);
    if is_malformed {
        return Err(CsvError::NotText);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // DOS programs end a file with Ctrl+Z, and joining files leaves byte order marks within.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    Ok(text.replace("\n\u{feff}", "\n"))
}

pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The number of cells up to the last one with something in it.
    pub fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// The rows that are not empty, with their cells trimmed, numbered as in a spreadsheet.
pub fn rows(text: &str, delimiter: char) -> impl Iterator<Item = Result<Row, CsvError>> + use<> {
    let (text, unclosed) = with_strict_quotes(text, delimiter);
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(Cursor::new(text.into_bytes()));
    let (mut record, mut number) = (StringRecord::new(), 0_usize);
    let all = std::iter::from_fn(move || -> Option<Result<Row, CsvError>> {
        let start = reader.position().byte() as usize;
        // Text in memory, in rows of any length, cannot fail to be read.
        if !reader.read_record(&mut record).unwrap_or(false) {
            return None;
        }
        let span = start..reader.position().byte() as usize;
        // The reader passes over empty lines, which a spreadsheet counts.
        let bytes = reader.get_ref().get_ref().get(start..).unwrap_or_default();
        number += 1 + bytes.iter().take_while(|byte| **byte == b'\n').count();
        if unclosed.is_some_and(|place| span.contains(&place)) {
            return Some(Err(CsvError::UnclosedQuote { row: number }));
        }
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        Some(Ok(Row { number, cells }))
    });
    all.filter(|row| !row.as_ref().is_ok_and(|row| row.width() == 0))
}

/// To the reader, a quotation mark quotes a cell only as its very first character. So this takes
/// the padding from before one that does quote its cell, and pads one that is part of the text, as
/// in `"Red" Rook`. Also gives the place of one that is never closed.
fn with_strict_quotes(text: &str, delimiter: char) -> (String, Option<usize>) {
    let is_end = |letter: char| letter == delimiter || letter == '\n';
    let is_padding = |letter: char| letter.is_whitespace() && !is_end(letter);
    let ends_cell = |rest: &str| {
        let next = rest.trim_start_matches(is_padding).chars().next();
        next.is_none_or(is_end)
    };
    let (mut strict, mut unclosed, mut rest) = (String::new(), None, text);
    while let Some((before, after)) = rest.split_once('"') {
        strict.push_str(before);
        rest = after;
        let unpadded = strict.trim_end_matches(is_padding).len();
        if !strict[..unpadded].chars().next_back().is_none_or(is_end) {
            strict.push('"');
            continue;
        }
        match closing_quote(after) {
            Some(end) if ends_cell(&after[end + 1..]) => {
                strict.truncate(unpadded);
                strict.push('"');
                strict.push_str(&after[..=end]);
                rest = &after[end + 1..];
            }
            Some(_) => strict.push_str(" \""),
            None => {
                unclosed = Some(strict.len());
                strict.push_str(" \"");
            }
        }
    }
    strict.push_str(rest);
    (strict, unclosed)
}

/// The first quotation mark that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut end = text.find('"')?;
    while text[end..].starts_with("\"\"") {
        end += 2 + text[end + 2..].find('"')?;
    }
    Some(end)
}
