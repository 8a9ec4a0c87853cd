mod tile;

use std::cell::OnceCell;

use glib::subclass::prelude::*;

pub use tile::TileModel;

use crate::rules::GameId;

model! {
    /// What the window shows outside the games.
    pub struct AppModel {
        /// Whether some moves have not reached the disk.
        unsaved: bool,
        /// The banner that says so, and why.
        saving_trouble: String,
    }
    state {
        tiles: OnceCell<[TileModel; GameId::ALL.len()]>,
    }
}

impl AppModel {
    pub fn tile(&self, id: GameId) -> &TileModel {
        &self
            .imp()
            .tiles
            .get_or_init(|| GameId::ALL.map(TileModel::new))[id as usize]
    }

    pub fn set_saving_trouble(&self, reason: Option<&str>) {
        if let Some(reason) = reason {
            let banner = tr!(
                // Translators: {reason} is a short sentence such as "The disk is full".
                "Not saved yet, but you can play on. {reason}.",
                reason = reason
            );
            update!(self, saving_trouble = banner);
        }
        update!(self, unsaved = reason.is_some());
    }
}
