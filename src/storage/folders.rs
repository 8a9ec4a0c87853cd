//! Parlor's folders, by the XDG base directory specification.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::disk;

pub fn data() -> PathBuf {
    glib::user_data_dir().join("parlor")
}

pub fn cache() -> PathBuf {
    glib::user_cache_dir().join("parlor")
}

/// Puts embedded files into a folder, for libraries that read only from disk, and returns it.
pub fn unpack(files: &[(String, &[u8])]) -> Option<PathBuf> {
    // Each content has its own folder, so that two builds can run side by side.
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let name = format!("unpacked/{:016x}", hasher.finish());
    // The other two are in memory on most systems, and so have room when the disk is full.
    let bases = [
        cache(),
        glib::user_runtime_dir().join("parlor"),
        glib::tmp_dir().join(format!("parlor-{}", glib::user_name().display())),
    ];
    let mut folders = bases.into_iter().map(|base| base.join(&name));
    folders.find(|folder| {
        files.iter().all(|(name, bytes)| {
            let path = folder.join(name);
            fs::read(&path).is_ok_and(|found| found == *bytes)
                || disk::replace(&path, bytes).is_ok()
        })
    })
}
