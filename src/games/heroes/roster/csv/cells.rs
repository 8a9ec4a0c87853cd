//! The text of single cells.

use std::borrow::Cow;

use super::CellError;
use crate::games::heroes::rules::Damage;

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

/// The figure before a note in parentheses, as in `44 (8d8 + 8)` and `15 (leather)`.
pub fn without_note(cell: &str) -> &str {
    cell.split_once('(')
        .map_or(cell, |(figure, _)| figure.trim_end())
}

/// Reads `2d6` and `d8`, also before a note: `1d8 slashing`, or `1d8 (1d10)` for two hands.
pub fn damage(cell: &str) -> Result<Damage, CellError> {
    let error = match cell.parse::<Damage>() {
        Ok(damage) => return Ok(damage),
        Err(error) => CellError::Dice(error),
    };
    let end = cell.find(|letter: char| !matches!(letter, '0'..='9' | 'd' | 'D'));
    let (dice, rest) = cell.split_at(end.unwrap_or(cell.len()));
    let (damage, rest) = (dice.parse::<Damage>().map_err(|_| error)?, rest.trim());
    let is_words = rest.starts_with(|letter: char| letter.is_alphabetic() || letter == '(')
        && !rest.contains(|letter: char| letter.is_ascii_digit());
    let is_other_dice =
        rest.starts_with('(') && rest.trim_matches(['(', ')']).parse::<Damage>().is_ok();
    if is_words || is_other_dice {
        Ok(damage)
    } else {
        Err(CellError::MoreThanDice(rest.to_owned()))
    }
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
