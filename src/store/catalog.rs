//! From a header to the game that it names.

use serde_json::Value;

use super::format::{self, Header};
use super::{AnyRecord, Record, RecordError};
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
    let setup = serde_json::from_value(header.setup)?;
    let record = Record::<G>::new(header.seed, setup).map_err(RecordError::refused)?;
    Ok(Box::new(record))
}
