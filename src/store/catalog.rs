//! From a header to the game that it names.

use serde_json::Value;

use super::format::{self, Header};
use super::{AnyRecord, MAX_LINE_BYTES, Record, RecordError};
use crate::coach::Coached;
use crate::rules::GameId;
use crate::rules::craps::Craps;
use crate::rules::forty_two::FortyTwo;
use crate::rules::qwixx::Qwixx;
use crate::rules::rock_paper_scissors::RockPaperScissors;
use crate::rules::skirmish::Skirmish;

pub fn begin_record(header_line: &[u8]) -> Result<Box<dyn AnyRecord>, RecordError> {
    let header = format::parse_header(header_line)?;
    match header.game {
        GameId::Craps => begin::<Craps>(header),
        GameId::FortyTwo => begin::<FortyTwo>(header),
        GameId::Qwixx => begin::<Qwixx>(header),
        GameId::Skirmish => begin::<Skirmish>(header),
        GameId::RockPaperScissors => begin::<RockPaperScissors>(header),
    }
}

fn begin<G: Coached>(header: Header<Value>) -> Result<Box<dyn AnyRecord>, RecordError> {
    let setup = serde::Deserialize::deserialize(&header.setup)?;
    if format::has_list_for_object(&header.setup, &format::to_json(&setup)) {
        return Err(RecordError::NotAnObject);
    }
    let record = Record::<G>::new(header.seed, setup).map_err(RecordError::refused)?;
    // Saving spells some things out, and what is saved must be readable again.
    if record.to_bytes().trim_ascii_end().len() > MAX_LINE_BYTES {
        return Err(RecordError::LineTooLong);
    }
    Ok(Box::new(record))
}
