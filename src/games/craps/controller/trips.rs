//! Keeps the trip in the settings, where the lab and the table both find it.

use gio::prelude::*;

use crate::engine::Game;
use crate::games::craps::coach::lab::Trip;
use crate::games::craps::rules::Craps;
use crate::storage::history;
use crate::ui::Context;

const SETTING: &str = "craps-trip";

/// The last trip, or one at the player's table if that has changed since.
pub fn load(context: &Context) -> Trip {
    let stored = serde_json::from_str(&context.settings.string(SETTING)).ok();
    let mut trip = stored.filter(Trip::is_sound).unwrap_or_default();
    let table = history::header(&context.data_folder.save_of(Craps::KEY), context.catalog);
    if let Some(table) = table.and_then(|record| record.downcast::<Craps>()) {
        trip.start_from(table.setup());
    }
    trip
}

pub fn store(context: &Context, trip: &Trip) {
    let text = serde_json::json!(trip).to_string();
    context.settings.set_string(SETTING, &text).ok();
}
