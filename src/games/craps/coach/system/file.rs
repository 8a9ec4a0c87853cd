//! A betting system's file: JSON, with a rule on each line when Parlor writes it.

use std::fmt;
use std::io::{self, Read};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Rule, RuleError, System};
use crate::engine::{Malformation, Name};
use crate::i18n::io_reason;

/// Version 2 added groups, `back` and `restart`, and made `reset` optional.
const VERSION: u64 = 2;
const MAX_BYTES: usize = 64 * 1024;
pub const MAX_RULES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Outline {
    #[serde(rename = "parlor-system")]
    _version: u64,
    name: Name,
    rules: Vec<Value>,
}

#[derive(Debug)]
pub enum SystemError {
    Unreadable(io::Error),
    TooLarge,
    NotASystem,
    NewerVersion,
    Syntax {
        line: usize,
        cause: Malformation,
    },
    Outline(Malformation),
    NoRules,
    TooManyRules,
    /// Rules are numbered from 1.
    Rule {
        number: usize,
        cause: String,
    },
}

impl System {
    pub fn read(file: impl Read) -> Result<Self, SystemError> {
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(SystemError::Unreadable)?;
        if bytes.len() > MAX_BYTES {
            return Err(SystemError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let whole: Value = serde_json::from_str(&text).map_err(|error| SystemError::Syntax {
            line: error.line(),
            cause: error.into(),
        })?;
        match whole["parlor-system"].as_u64() {
            Some(1..=VERSION) => {}
            Some(0) | None => return Err(SystemError::NotASystem),
            Some(_) => return Err(SystemError::NewerVersion),
        }
        let Outline { name, rules, .. } =
            serde_json::from_value(whole).map_err(|error| SystemError::Outline(error.into()))?;
        let read_rule = |(number, rule)| {
            serde_json::from_value(rule).map_err(|error| SystemError::Rule {
                number,
                cause: Malformation::from(error).to_string(),
            })
        };
        Self::new(
            name,
            (1..).zip(rules).map(read_rule).collect::<Result<_, _>>()?,
        )
    }

    pub fn new(name: Name, rules: Vec<Rule>) -> Result<Self, SystemError> {
        match rules.len() {
            0 => return Err(SystemError::NoRules),
            1..=MAX_RULES => {}
            _ => return Err(SystemError::TooManyRules),
        }
        for (number, rule) in (1..).zip(&rules) {
            rule.check().map_err(|cause: RuleError| SystemError::Rule {
                number,
                cause: cause.to_string(),
            })?;
        }
        Ok(Self { name, rules })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rules: Vec<_> = self
            .rules
            .iter()
            .map(|rule| format!("  {}", json!(rule)))
            .collect();
        format!(
            "{{\"parlor-system\":{VERSION},\"name\":{},\"rules\":[\n{}\n]}}\n",
            json!(self.name),
            rules.join(",\n")
        )
        .into_bytes()
    }
}

impl fmt::Display for SystemError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(error) => io_reason(error),
            Self::TooLarge => tr!(
                "A system’s file can be at most {size} KB",
                size = MAX_BYTES / 1024
            ),
            Self::NotASystem => tr!("This is not a Parlor betting system"),
            Self::NewerVersion => tr!("The system is from a newer version of Parlor"),
            Self::Syntax { line, cause } => tr!(
                "Line {line}: {reason}",
                line = line,
                reason = cause.to_string()
            ),
            Self::Outline(cause) => cause.to_string(),
            Self::NoRules => tr!("A system needs at least one rule"),
            Self::TooManyRules => trn!(
                "A system can have at most {n} rule",
                "A system can have at most {n} rules",
                MAX_RULES
            ),
            Self::Rule { number, cause } => {
                tr!("Rule {number}: {reason}", number = number, reason = cause)
            }
        })
    }
}
