//! Translation with named placeholders, which translators can put in any order.
//!
//! A placeholder in quotation marks, as in `“{file}”`, holds a user's text, and is cut to an excerpt.

use super::numbers;
use super::shorten::{MESSAGE_CHARS, excerpt, shortened};

/// Translates a message: `tr!("{name} rolls {total}", name = name, total = 7)`.
macro_rules! tr {
    ($text:literal $(, $key:ident = $value:expr)* $(,)?) => {
        filled!($text, gettextrs::dgettext($crate::config::GETTEXT_DOMAIN, $text) $(, $key = $value)*)
    };
}

/// Like `tr!`, after a context that tells equal English words apart.
macro_rules! trc {
    ($context:literal, $text:literal $(, $key:ident = $value:expr)* $(,)?) => {
        filled!($text, $crate::i18n::translate::in_context($context, $text) $(, $key = $value)*)
    };
}

/// Like `tr!`, with a singular, a plural and the count that fills `{n}`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $key:ident = $value:expr)* $(,)?) => {{
        let count = $count;
        let form = $crate::i18n::translate::plural($one, $many, count);
        filled!($many, form, n = count $(, $key = $value)*)
    }};
}

macro_rules! filled {
    ($source:literal, $template:expr $(, $key:ident = $value:expr)*) => {
        $crate::i18n::translate::fill(
            &$template,
            &[$((
                stringify!($key),
                $crate::i18n::translate::fitted(
                    &$crate::i18n::translate::Filling::text(&$value),
                    $source.contains(concat!("“{", stringify!($key), "}”")),
                ),
            )),*],
        )
    };
}

/// Something that can stand in a placeholder. Whole numbers follow the locale.
pub trait Filling {
    fn text(&self) -> String;
}

macro_rules! fillings {
    ($($kind:ty),* => $convert:expr) => {
        $(impl Filling for $kind {
            fn text(&self) -> String {
                $convert(self)
            }
        })*
    };
}

fillings!(str, String => ToString::to_string);
fillings!(u8, u16, u32, u64, usize, i8, i16, i32, i64 => |n: &Self| numbers::whole(*n));

impl<T: Filling + ?Sized> Filling for &T {
    fn text(&self) -> String {
        (**self).text()
    }
}

/// A value as it may stand in a message. Whether it is quoted goes by the English text, since other
/// languages have other quotation marks.
pub fn fitted(value: &str, is_quoted: bool) -> String {
    let bare = value
        .strip_prefix(isolation())
        .and_then(|rest| rest.strip_suffix('\u{2069}'));
    match is_quoted {
        true => isolated(bare.unwrap_or(value)),
        false => shortened(value, MESSAGE_CHARS),
    }
}

/// GTK takes a label's direction from its first letter, even an isolated one, hence the first mark.
fn isolation() -> &'static str {
    match numbers::is_right_to_left() {
        true => "\u{200f}\u{2068}",
        false => "\u{200e}\u{2068}",
    }
}

/// A user's text for a sentence: an excerpt if it is long, and kept from reordering the words around
/// it if it or they run from right to left.
pub fn isolated(name: &str) -> String {
    let name = excerpt(name);
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    match numbers::is_right_to_left() || name.chars().any(is_right_to_left) {
        true => format!("{}{name}\u{2069}", isolation()),
        false => name,
    }
}

/// Fills in one pass, so that braces in a user's text stay as they are.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(key, rest)| {
            let (_, value) = values.iter().find(|(name, _)| *name == key)?;
            Some([value.as_str(), rest])
        });
        text.extend(known.unwrap_or(["{", piece]));
    }
    text
}

pub fn in_context(context: &str, text: &str) -> String {
    let key = format!("{context}\u{4}{text}");
    let found = gettextrs::dgettext(crate::config::GETTEXT_DOMAIN, &key);
    if found == key { text.to_owned() } else { found }
}

pub fn plural(one: &str, many: &str, count: impl TryInto<i128>) -> String {
    // No language's plural rule looks past the last six digits of a large number.
    let count = count
        .try_into()
        .map_or(0, |count| match count.unsigned_abs() {
            size @ ..1_000_000 => size,
            size => size % 1_000_000 + 1_000_000,
        });
    gettextrs::dngettext(crate::config::GETTEXT_DOMAIN, one, many, count as u32)
}

/// The text as a sentence: with the language's full stop, unless it has an ending.
pub fn with_full_stop(text: &str) -> String {
    match text.ends_with(|last| ".!?…:؟。！？：".contains(last)) {
        true => text.to_owned(),
        // Translators: this ends a sentence.
        false => text.to_owned() + &trc!("full stop", "."),
    }
}

pub fn captioned(caption: &str, value: &str) -> String {
    // Translators: a figure after its caption, as in "House Edge: 1.41%".
    tr!("{caption}: {value}", caption = caption, value = value)
}

/// Joins the items of a plain list, such as "2, 3, 12".
pub fn list<T: Filling>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.text()).collect();
    // Translators: this stands between the items of a list, as in "2, 3, 12".
    items.join(&trc!("list separator", ", "))
}

/// Joins the items of a list within a sentence, such as "2, 3 and 12".
pub fn list_with_and<T: Filling>(items: impl IntoIterator<Item = T>) -> String {
    match &Vec::from_iter(items)[..] {
        [others @ .., last] if !others.is_empty() => {
            // Translators: the end of a list, as in "2, 3 and 12".
            tr!("{others} and {last}", others = list(others), last = last)
        }
        few => list(few),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_negative_count_takes_the_plural_of_its_size() {
        let forms = [-1, -20].map(|count| plural("one", "many", count));
        assert_eq!(forms, ["one", "many"]);
    }

    #[test]
    fn placeholders_go_in_any_order_and_users_braces_stay() {
        let values = [("a", "{b}".to_owned()), ("b", "2".to_owned())];
        assert_eq!(fill("{b} {a} {c} {", &values), "2 {b} {c} {");
    }

    #[test]
    fn a_quoted_value_is_cut_to_an_excerpt_and_no_value_is_endless() {
        let long = "ב".repeat(6000);
        let quoted = filled!("“{a}”", "«{a}»", a = long);
        assert!(quoted.chars().count() < 70 && quoted.ends_with("ב\u{2069}»"));
        assert_eq!(
            filled!("{a}", "{a}", a = long).chars().count(),
            MESSAGE_CHARS
        );
    }

    #[test]
    fn a_count_beyond_32_bits_is_still_plural() {
        assert_eq!(plural("chip", "chips", 1), "chip");
        assert_eq!(plural("chip", "chips", (1_u64 << 32) + 1), "chips");
    }
}
