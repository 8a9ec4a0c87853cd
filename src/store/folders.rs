//! Parlor's folders, by the XDG base directory specification.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use super::disk;

pub fn data() -> PathBuf {
    base("XDG_DATA_HOME", ".local/share")
}

pub fn cache() -> PathBuf {
    base("XDG_CACHE_HOME", ".cache")
}

/// Puts embedded files into a folder, for libraries that read only from disk, and returns it.
pub fn unpack(files: &[(String, &[u8])]) -> Option<PathBuf> {
    // Each content has its own folder, so that two builds can run side by side.
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let name = format!("unpacked/{:016x}", hasher.finish());
    let runtime = absolute_path_in("XDG_RUNTIME_DIR").map(|folder| folder.join("parlor"));
    let mut folders = [cache()]
        .into_iter()
        .chain(runtime)
        .map(|base| base.join(&name));
    folders.find(|folder| {
        files.iter().all(|(name, bytes)| {
            let path = folder.join(name);
            fs::read(&path).is_ok_and(|found| found == *bytes)
                || disk::replace(&path, bytes).is_ok()
        })
    })
}

fn base(variable: &str, default: &str) -> PathBuf {
    let in_home = || env::home_dir().unwrap_or_default().join(default);
    absolute_path_in(variable)
        .unwrap_or_else(in_home)
        .join("parlor")
}

fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
}
