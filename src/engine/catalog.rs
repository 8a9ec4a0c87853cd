//! From a header to a record of the game that it names.

use serde_json::Value;

use super::format::{self, Header};
use super::{AnyRecord, Coached, MAX_LINE_BYTES, Record, RecordError};

type Begun = Result<Box<dyn AnyRecord>, RecordError>;

/// Finds the kind of record that has this `game` in its header.
pub type Catalog = fn(&str) -> Option<RecordKind>;

/// The records of one implementation of `Game`.
#[derive(Clone, Copy)]
pub struct RecordKind {
    pub key: &'static str,
    begin: fn(Header<Value>) -> Begun,
}

impl RecordKind {
    pub const fn of<G: Coached>() -> Self {
        Self {
            key: G::KEY,
            begin: begin::<G>,
        }
    }
}

pub(super) fn begin_record(header_line: &[u8], catalog: Catalog) -> Begun {
    let header = format::parse_header(header_line)?;
    match catalog(&header.game) {
        Some(kind) => (kind.begin)(header),
        None => Err(RecordError::UnknownGame(header.game)),
    }
}

fn begin<G: Coached>(header: Header<Value>) -> Begun {
    let setup = serde::Deserialize::deserialize(&header.setup)?;
    if format::has_list_for_object(&header.setup, &format::to_json(&setup)) {
        return Err(RecordError::NotAnObject);
    }
    let mut record = Record::<G>::new(header.seed, setup).map_err(RecordError::refused)?;
    record.set_marks(header.marks);
    record.set_version(header.parlor);
    // Saving spells some things out, and what is saved must be readable again.
    if record.to_bytes().trim_ascii_end().len() > MAX_LINE_BYTES {
        return Err(RecordError::LineTooLong);
    }
    Ok(Box::new(record))
}
