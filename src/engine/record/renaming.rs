//! The same game under other names.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Record;
use crate::engine::{Game, Name, RecordError, format};

/// Gives the new name for one that is to change.
pub type Renaming<'a> = &'a dyn Fn(&Name) -> Option<Name>;

impl<G: Game> Record<G> {
    /// Every setup and move has its names under the key `name`. Fails if two would then be alike.
    pub fn renamed(&self, renaming: Renaming) -> Result<Self, RecordError> {
        let moves = self.moves.iter().map(|mv| rename(mv, renaming));
        let moves = moves.collect::<Result<Vec<_>, _>>()?;
        let mut renamed = Self::with_moves(self.seed, rename(&self.setup, renaming)?, moves)?;
        renamed.marks = self.marks;
        Ok(renamed)
    }
}

fn rename<T: Serialize + DeserializeOwned>(part: &T, renaming: Renaming) -> Result<T, RecordError> {
    let mut json = format::to_json(part);
    rename_within(&mut json, renaming);
    Ok(serde_json::from_value(json)?)
}

fn rename_within(json: &mut Value, renaming: Renaming) {
    let old = json["name"].as_str().and_then(|name| Name::new(name).ok());
    if let Some(new) = old.as_ref().and_then(renaming) {
        json["name"] = new.as_str().into();
    }
    match json {
        Value::Object(object) => object
            .values_mut()
            .for_each(|value| rename_within(value, renaming)),
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| rename_within(item, renaming)),
        _ => {}
    }
}
