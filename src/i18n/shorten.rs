//! Keeps what users wrote from swamping a message. Laying out one very long word can take seconds.

/// The most characters of a user's text that a message quotes. Any name fits.
pub const QUOTED_CHARS: usize = 60;
/// The most characters of anything else that goes into a message, such as a path or a list.
pub const MESSAGE_CHARS: usize = 2000;

/// Leaves out the middle of a longer text, since a file's name has its kind at the end.
pub fn shortened(text: &str, most_chars: usize) -> String {
    let count = text.chars().count();
    if count <= most_chars {
        return text.to_owned();
    }
    let end = most_chars / 4;
    let start = text.chars().take(most_chars - end - 1);
    start
        .chain(['…'])
        .chain(text.chars().skip(count - end))
        .collect()
}

/// A user's text, short and on one line.
pub fn excerpt(text: &str) -> String {
    let breaks_line =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    shortened(text, QUOTED_CHARS).replace(breaks_line, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_keeps_its_start_and_its_end() {
        assert_eq!(shortened("äbcdefgh", 8), "äbcdefgh");
        assert_eq!(shortened("äbcdefghi", 8), "äbcde…hi");
        assert_eq!(excerpt("two\nlines"), "two lines");
    }
}
