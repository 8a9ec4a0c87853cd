//! Writes that leave a file whole when they fail.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

/// Replaces a file all at once, making its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft = draft_path(&path);
    let written = File::create(&draft).and_then(|mut file| {
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions())?;
        }
        write_all(&mut file, bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    });
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Adds to a file if it still has the expected length, and tells whether it had.
pub fn append(path: &Path, expected_length: u64, bytes: &[u8]) -> io::Result<bool> {
    let Ok(mut file) = File::options().append(true).open(path) else {
        return Ok(false);
    };
    if file.metadata()?.len() != expected_length {
        return Ok(false);
    }
    write_all(&mut file, bytes).inspect_err(|_| {
        let _ = file.set_len(expected_length);
    })?;
    Ok(true)
}

/// Cuts the last lines that are not blank off a file that still has the expected length, and
/// gives its new length. `None` means that the file is unchanged.
pub fn drop_lines(path: &Path, expected_length: u64, count: usize) -> Option<u64> {
    const LONGEST_TAIL: u64 = 16 * 1024;
    let file = File::options().read(true).write(true).open(path).ok()?;
    if file.metadata().ok()?.len() != expected_length {
        return None;
    }
    let start = expected_length.saturating_sub(LONGEST_TAIL);
    let mut tail = vec![0; (expected_length - start) as usize];
    file.read_exact_at(&mut tail, start).ok()?;
    for _ in 0..count {
        let mut bytes = tail.trim_ascii_end().iter();
        let line_end = bytes.rposition(|byte| *byte == b'\n')?;
        tail.truncate(line_end + 1);
    }
    let length = start + tail.len() as u64;
    file.set_len(length).ok().map(|()| length)
}

/// The first of the paths for 1, 2, 3… at which there is no file.
pub fn free_path(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let free = (1..u32::MAX)
        .map(&numbered)
        .find(|path| path.symlink_metadata().is_err());
    free.unwrap_or_else(|| numbered(0))
}

fn draft_path(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".{}.tmp", std::process::id()));
    path.with_file_name(name)
}

fn write_all(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    if let Some(fitting) = crate::testing::full_disk::fitting_part(bytes) {
        file.write_all(fitting)?;
        return Err(io::ErrorKind::StorageFull.into());
    }
    file.write_all(bytes)
}
