//! The JSON parser's complaints, which it words in English, as sentences that can be translated.

use std::fmt;

use crate::i18n::translate::list;

#[derive(Debug)]
pub struct Malformation(serde_json::Error);

impl From<serde_json::Error> for Malformation {
    fn from(error: serde_json::Error) -> Self {
        Self(error)
    }
}

impl fmt::Display for Malformation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let error = &self.0;
        // The parser sees one line at a time, so its own line number would mislead.
        let position = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        let message = message.trim_end_matches(&position);
        // The user's text may hold any marks, so the parser's own words are found from the end.
        let (found, expected) = [", expected", ", there are no"]
            .into_iter()
            .filter_map(|words| message.rfind(words))
            .max()
            .map_or((message, ""), |place| message.split_at(place));
        let quoted = found
            .split_once(['`', '"'])
            .map(|(_, rest)| rest.strip_suffix(['`', '"']).unwrap_or(rest));
        let first = quoted.unwrap_or_default();
        let choices = list(expected.split('`').skip(1).step_by(2));
        let kind = |start| message.starts_with(start);
        f.write_str(&if error.is_eof() {
            tr!("The JSON stops before it is complete")
        } else if error.is_syntax() {
            tr!(
                "This is not valid JSON, at column {column}",
                column = error.column()
            )
        } else if kind("missing field") {
            tr!("The key “{key}” is missing", key = first)
        } else if kind("duplicate field") {
            tr!("The key “{key}” is given twice", key = first)
        } else if kind("unknown field") && choices.is_empty() {
            tr!("The key “{key}” is unknown", key = first)
        } else if kind("unknown field") {
            tr!(
                "The key “{key}” is unknown; the keys are {keys}",
                key = first,
                keys = choices
            )
        } else if kind("unknown variant") {
            tr!(
                "“{value}” is unknown; the choices are {choices}",
                value = first,
                choices = choices
            )
        } else if kind("invalid length") {
            tr!("A list has the wrong number of items")
        } else if kind("invalid ") || kind("data did not match") || kind("expected ") {
            match quoted.filter(|_| !expected.is_empty()) {
                Some(value) => tr!(
                    "“{value}” is the wrong kind of value, or is out of range",
                    value = value
                ),
                None => tr!("A value is of the wrong kind"),
            }
        } else {
            // Parlor's own types give their reasons in translation already.
            message.to_owned()
        })
    }
}
