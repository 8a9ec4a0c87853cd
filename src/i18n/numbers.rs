//! Numbers as the user's locale writes them, on screen and when typed.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use super::locale::Notation;

/// Stands where there is no figure yet.
pub const NOTHING: &str = "–";
const MINUS: char = '−';

static IS_RIGHT_TO_LEFT: AtomicBool = AtomicBool::new(false);

/// In a right-to-left window, signed numbers and names are isolated from the words around them.
pub fn set_right_to_left(is_right_to_left: bool) {
    IS_RIGHT_TO_LEFT.store(is_right_to_left, Ordering::Relaxed);
}

pub(super) fn is_right_to_left() -> bool {
    IS_RIGHT_TO_LEFT.load(Ordering::Relaxed)
}

fn with_sign(sign: char, digits: &str) -> String {
    match is_right_to_left() {
        true => format!("\u{2066}{sign}{digits}\u{2069}"),
        false => format!("{sign}{digits}"),
    }
}

pub fn whole(number: impl TryInto<i128>) -> String {
    let number = number.try_into().unwrap_or(i128::MAX);
    localized(&number.to_string(), Notation::current())
}

/// A gain or a loss, with its sign.
pub fn signed(number: impl Into<i64>) -> String {
    let number = number.into();
    if number > 0 {
        with_sign('+', &whole(number))
    } else {
        whole(number)
    }
}

/// A column's letter and a row's number, as on a chessboard. Both count from 0.
pub fn grid_square(x: u8, y: u8) -> String {
    format!("{}{}", char::from(b'A' + x), y + 1)
}

pub fn decimal(number: f64, places: usize) -> String {
    localized(&format!("{number:.places$}"), Notation::current())
}

pub fn signed_decimal(number: f64, places: usize) -> String {
    match number > 0.0 {
        true => with_sign('+', &decimal(number, places)),
        false => decimal(number, places),
    }
}

/// A share from 0 to 1 as a percentage.
pub fn percent(share: f64, places: usize) -> String {
    // Translators: a percentage, as in "49.3%".
    tr!("{number}%", number = decimal(share * 100.0, places))
}

/// A number in few characters, rounded down, for where there is no room: "12K".
pub fn compact(number: u64) -> String {
    match number {
        ..10_000 => number.to_string(),
        // Translators: thousands, as short as can be, on a chip.
        10_000..1_000_000 => tr!("{number}K", number = number / 1000),
        // Translators: millions, as short as can be, on a chip.
        _ => tr!("{number}M", number = number / 1_000_000),
    }
}

fn localized(plain: &str, notation: &Notation) -> String {
    let unsigned = plain.trim_start_matches('-');
    let (mut digits, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let last_size = notation.group_sizes.last().into_iter().cycle();
    let mut groups = Vec::new();
    for size in notation.group_sizes.iter().chain(last_size) {
        let Some(split @ 1..) = digits.len().checked_sub(*size) else {
            break;
        };
        groups.insert(0, &digits[split..]);
        digits = &digits[..split];
    }
    groups.insert(0, digits);
    let mut text = groups.join(&notation.group_separator);
    if !fraction.is_empty() {
        text = format!("{text}{}{fraction}", notation.decimal_mark);
    }
    let is_zero = unsigned.chars().all(|digit| matches!(digit, '0' | '.'));
    if plain.starts_with('-') && !is_zero {
        text = with_sign(MINUS, &text);
    }
    text
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber,
    Fractional,
    Negative,
    Below(u64),
    Above(u64),
}

/// Reads a whole number that the user typed.
pub fn parse_whole(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    parse_in(text, range, Notation::current())
}

/// Reads a number that may have a fraction. A point or a comma before one or two digits is the decimal
/// mark in any locale.
pub fn parse_decimal(text: &str) -> Result<f64, NumberError> {
    let text: String = text.trim().chars().map(ascii_digit).collect();
    let notation = Notation::current();
    let is_fraction = |(_, fraction): &(&str, &str)| (1..=2).contains(&fraction.len());
    let (integer, fraction) = (text.split_once(&notation.decimal_mark))
        .or(text.rsplit_once(['.', ',']).filter(is_fraction))
        .unwrap_or((&text, ""));
    let integer = match integer {
        "" if !fraction.is_empty() => 0,
        _ => parse_whole(integer, 0..=u32::MAX.into())?,
    };
    match fraction.chars().all(|digit| digit.is_ascii_digit()) {
        true => format!("{integer}.{fraction}")
            .parse()
            .or(Err(NumberError::NotANumber)),
        false => Err(NumberError::NotANumber),
    }
}

fn parse_in(
    text: &str,
    range: RangeInclusive<u64>,
    notation: &Notation,
) -> Result<u64, NumberError> {
    let text: String = text.trim().chars().map(ascii_digit).collect();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let unsigned = text.strip_prefix(['-', MINUS, '+']).unwrap_or(&text);
    let (integer, fraction) = unsigned
        .split_once(&notation.decimal_mark)
        .unwrap_or((unsigned, ""));
    let is_digits = |part: &str| part.chars().all(|digit| digit.is_ascii_digit());
    let groups: Vec<_> = integer
        .split(|mark: char| mark.is_whitespace() || ".,'’٬".contains(mark))
        .collect();
    let digits = groups.concat();
    if !is_digits(&digits) || !is_digits(fraction) || digits.len() + fraction.len() == 0 {
        return Err(NumberError::NotANumber);
    }
    if text.starts_with(['-', MINUS]) {
        return Err(NumberError::Negative);
    }
    // "1,5" is a fraction in another locale's notation, and must not pass for 15. Likewise
    // "1.000" may be meant as a thousand, and must not pass for 1.
    let is_grouped_oddly = groups.len() > 1 && groups.last().is_some_and(|last| last.len() != 3);
    if is_grouped_oddly || fraction.len() == 3 || fraction.chars().any(|digit| digit != '0') {
        return Err(NumberError::Fractional);
    }
    match format!("0{digits}").parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number < *range.start() => Err(NumberError::Below(*range.start())),
        _ => Err(NumberError::Above(*range.end())),
    }
}

/// Arabic, Persian, Devanagari and full-width digits, as their keyboards type them.
fn ascii_digit(character: char) -> char {
    let value = |zero: char| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10);
    ['٠', '۰', '०', '０']
        .into_iter()
        .find_map(value)
        .unwrap_or(character)
}

impl fmt::Display for NumberError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("Enter a number"),
            Self::NotANumber => tr!("That is not a number; use digits only"),
            Self::Fractional => tr!("Enter a whole number, without a fraction"),
            Self::Negative => tr!("The number cannot be negative"),
            Self::Below(least) => tr!("The number must be at least {least}", least = least),
            Self::Above(most) => tr!("The number can be at most {most}", most = most),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::NumberError::*;
    use super::*;

    fn notation(decimal_mark: &str, separator: &str, sizes: &[usize]) -> Notation {
        Notation {
            decimal_mark: decimal_mark.into(),
            group_separator: separator.into(),
            group_sizes: sizes.into(),
        }
    }

    #[test]
    fn numbers_are_written_the_local_way() {
        assert_eq!(
            localized("-1234567.50", &notation(",", ".", &[3])),
            "−1.234.567,50"
        );
        assert_eq!(
            localized("12345678", &notation(".", ",", &[3, 2])),
            "1,23,45,678"
        );
        assert_eq!(localized("123", &notation(".", ",", &[3])), "123");
        assert_eq!(localized("-0.0", &notation(".", "", &[])), "0.0");
    }

    #[test]
    fn typed_numbers_are_read_the_local_way() {
        let (german, english) = (notation(",", ".", &[3]), notation(".", ",", &[3]));
        assert_eq!(parse_in(" 1.000 ", 0..=5000, &german), Ok(1000));
        assert_eq!(parse_in("1 000", 0..=5000, &german), Ok(1000));
        assert_eq!(parse_in("1,000", 0..=5000, &english), Ok(1000));
        assert_eq!(parse_in("7.0", 0..=5000, &english), Ok(7));
        assert_eq!(parse_in("٤٢", 0..=5000, &english), Ok(42));
        assert_eq!(parse_in("1,000", 0..=5000, &german), Err(Fractional));
    }

    #[test]
    fn each_kind_of_bad_input_has_its_own_reason() {
        let english = notation(".", ",", &[3]);
        for (text, reason) in [
            ("  ", Empty),
            ("ten", NotANumber),
            ("1e3", NotANumber),
            ("-", NotANumber),
            ("-5", Negative),
            ("2.5", Fractional),
            ("2,5", Fractional),
            ("0", Below(1)),
            ("101", Above(100)),
            ("99999999999999999999999999", Above(100)),
        ] {
            assert_eq!(parse_in(text, 1..=100, &english), Err(reason), "{text}");
        }
    }

    #[test]
    fn a_fraction_may_follow_a_point_or_a_comma() {
        let read = ["3", "2.5", "2,5", ".25", "1,000"].map(parse_decimal);
        assert_eq!(read, [3.0, 2.5, 2.5, 0.25, 1000.0].map(Ok));
        assert!(
            ["", "-1", "2.x", "1e3", "inf"]
                .iter()
                .all(|text| parse_decimal(text).is_err())
        );
    }
}
