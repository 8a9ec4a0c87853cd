use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::i18n::translate::{Filling, isolated};

/// A name that a user gave to someone or something: trimmed, short and printable.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    ControlCharacter,
}

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.is_empty() {
            Err(NameError::Empty)
        } else if text.chars().count() > Self::MAX_CHARS {
            Err(NameError::TooLong)
        } else if text.chars().any(is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok(Self(text.into()))
        }
    }

    /// Like `new`, for a name that is being made up, which has to show something. A name that was
    /// stored need not, so that every record stays readable.
    pub fn typed(text: &str) -> Result<Self, NameError> {
        let name = Self::new(text)?;
        if name.0.chars().all(is_invisible) {
            return Err(NameError::Empty);
        }
        Ok(name)
    }

    /// What someone is called who gave no name: "Player 1" in seat 0.
    pub fn placeholder(seat: usize) -> Self {
        let number = seat + 1;
        Self::new(&tr!("Player {number}", number = number))
            .unwrap_or_else(|_| Self(number.to_string().into()))
    }

    /// In the present language or in English.
    pub fn is_placeholder(&self) -> bool {
        let digits: String = self.0.chars().filter(char::is_ascii_digit).collect();
        digits.parse::<u16>().is_ok_and(|number| {
            let english = format!("Player {number}");
            number > 0
                && (*self.0 == english || *self == Self::placeholder(usize::from(number) - 1))
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn eq_ignoring_case(&self, other: &Self) -> bool {
        self == other || self.folded().eq(other.folded())
    }

    /// The same for names that differ only in case.
    pub fn folded(&self) -> impl Iterator<Item = char> {
        // Going through upper case makes "ß" equal "ss", and "ς" equal "σ".
        let lower = self.0.chars().flat_map(char::to_lowercase);
        lower.flat_map(char::to_uppercase)
    }
}

/// Unicode's line and paragraph separators break a label just as a newline does.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

impl Filling for Name {
    fn text(&self) -> String {
        isolated(self.as_str())
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("A name cannot be empty"),
            Self::TooLong => trn!(
                "A name can have at most {n} character",
                "A name can have at most {n} characters",
                Name::MAX_CHARS
            ),
            Self::ControlCharacter => tr!("A name cannot contain control characters"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_limited_in_characters() {
        assert_eq!(Name::new("  Zoë ").unwrap().as_str(), "Zoë");
        assert!(Name::new(&"語".repeat(40)).is_ok());
        assert_eq!(Name::new(&"a".repeat(41)), Err(NameError::TooLong));
        assert_eq!(Name::new(" \t"), Err(NameError::Empty));
        assert!(Name::new("\u{200b}").is_ok());
        assert_eq!(Name::typed("\u{200b} \u{3164}"), Err(NameError::Empty));
        assert_eq!(Name::new("a\0b"), Err(NameError::ControlCharacter));
    }

    #[test]
    fn case_is_ignored_in_any_script() {
        let same = |a, b| {
            Name::new(a)
                .unwrap()
                .eq_ignoring_case(&Name::new(b).unwrap())
        };
        assert!(same("ZOË", "zoë") && same("Straße", "STRASSE") && same("ΟΔΥΣΣΕΥΣ", "Οδυσσευς"));
        assert!(!same("Zoe", "Zoë"));
    }
}
