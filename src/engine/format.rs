//! The JSON of a record's lines.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Marks, RecordError};

/// The version that new games are saved as. All earlier ones are read alike.
pub const FORMAT_VERSION: u64 = 3;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header<Setup> {
    pub parlor: u64,
    pub game: String,
    pub seed: u32,
    pub setup: Setup,
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    pub marks: Marks,
}

pub fn parse_header(line: &[u8]) -> Result<Header<Value>, RecordError> {
    if line.starts_with(b"\xFF\xFE") || line.starts_with(b"\xFE\xFF") {
        return Err(RecordError::Utf16);
    }
    if line.ends_with(b"{") || line.ends_with(b",") {
        return Err(RecordError::SpreadOverLines);
    }
    let header: Value = parse(line)?;
    // A newer version may have any other keys, so its number is read first.
    match header.get("parlor").and_then(Value::as_u64) {
        Some(1..=FORMAT_VERSION) => {}
        Some(version) if version > FORMAT_VERSION => {
            return Err(RecordError::NewerVersion(version));
        }
        _ => return Err(RecordError::NotARecord),
    }
    let header: Header<Value> = serde_json::from_value(header)?;
    match header.setup {
        Value::Object(_) => Ok(header),
        _ => Err(RecordError::NotAnObject),
    }
}

pub fn is_auto(line: &[u8]) -> Result<bool, RecordError> {
    #[derive(Deserialize)]
    #[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
    enum Request {
        Auto {},
    }
    match parse::<Value>(line) {
        Ok(line) if line["do"] == "auto" => {
            Ok(serde_json::from_value::<Request>(line).map(|_| true)?)
        }
        _ => Ok(false),
    }
}

/// Whether a list was given where the format has an object, which serde would read by position.
pub fn has_list_for_object(given: &Value, read: &Value) -> bool {
    match (given, read) {
        (Value::Array(_), Value::Object(_)) => true,
        (Value::Array(given), Value::Array(read)) => given
            .iter()
            .zip(read)
            .any(|(given, read)| has_list_for_object(given, read)),
        (Value::Object(given), _) => given
            .iter()
            .any(|(key, given)| has_list_for_object(given, &read[key])),
        _ => false,
    }
}

/// Reads a JSON object, in which a null is the same as an absent key.
pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, RecordError> {
    if !line.starts_with(b"{") {
        return Err(RecordError::NotAnObject);
    }
    if !line.windows(4).any(|word| word == b"null") {
        return Ok(serde_json::from_slice(line)?);
    }
    let mut value = serde_json::from_slice(line)?;
    drop_null_keys(&mut value);
    Ok(serde_json::from_value(value)?)
}

fn drop_null_keys(value: &mut Value) {
    match value {
        Value::Object(object) => {
            object.retain(|_, value| !value.is_null());
            object.values_mut().for_each(drop_null_keys);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_null_keys),
        _ => {}
    }
}

pub fn write_line(value: &impl Serialize, text: &mut Vec<u8>) {
    serde_json::to_writer(&mut *text, value).expect("setups and moves are plain data");
    text.push(b'\n');
}

pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("setups and moves are plain data")
}
