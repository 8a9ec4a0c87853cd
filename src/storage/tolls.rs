//! What each game's mistakes cost, kept between runs so that no game is gone over twice. A file that
//! is missing, damaged or from another release is simply not used.

use std::collections::HashMap;
use std::path::Path;

use super::disk;
use crate::engine::Toll;

const FILE: &str = "mistakes.json";
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// By the `Digest::fingerprint` of the game.
pub type Tolls = HashMap<u64, Toll>;

pub fn read(cache: &Path) -> Tolls {
    let bytes = std::fs::read(cache.join(FILE)).unwrap_or_default();
    match serde_json::from_slice::<(String, Tolls)>(&bytes) {
        Ok((release, tolls)) if release == RELEASE => tolls,
        _ => Tolls::new(),
    }
}

/// A cache that cannot be written only costs the same work next time.
pub fn write(cache: &Path, tolls: &Tolls) {
    let bytes = serde_json::to_vec(&(RELEASE, tolls)).unwrap_or_default();
    if let Err(error) = disk::replace(&cache.join(FILE), &bytes) {
        glib::g_debug!("parlor", "the costs of mistakes are not cached: {error}");
    }
}
