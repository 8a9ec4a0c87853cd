//! The text of single cells.

use std::borrow::Cow;

/// Reads 7, +7, −7, 7.0 and 7,00. A number too long for any limit comes out as the largest.
pub fn whole_number(cell: &str) -> Option<i32> {
    let cell = cell.strip_prefix('\'').unwrap_or(cell);
    let (sign, unsigned) = match cell.strip_prefix(['-', '−', '–']) {
        Some(unsigned) => (-1, unsigned),
        None => (1, cell.strip_prefix('+').unwrap_or(cell)),
    };
    let (digits, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    // "1.000" is one to some people and a thousand to others.
    let is_whole = fraction.len() != 3 && fraction.bytes().all(|digit| digit == b'0');
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    (is_whole && is_number).then(|| sign * digits.parse().unwrap_or(i32::MAX))
}

/// Apostrophes are looked past, so that a name which has its own also reads back unchanged.
fn could_be_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}

/// Puts an apostrophe before what a spreadsheet would run as a formula.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if could_be_formula(text) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

pub fn unguarded(cell: &str) -> &str {
    let guarded = cell
        .strip_prefix('\'')
        .filter(|text| could_be_formula(text));
    guarded.unwrap_or(cell)
}
