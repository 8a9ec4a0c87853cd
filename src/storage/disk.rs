//! Writes that leave a file whole when they fail.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{FileExt as _, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gio::IOErrorEnum as Gio;
use gio::prelude::*;
use glib::{FileError, FileSetContentsFlags};

/// Replaces one of Parlor's own files all at once, making its folder if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    write_and_rename(path, bytes)
}

/// Makes a file where there is none, with the time that it had elsewhere. It does not wait for the
/// disk, since there may be thousands, and no old contents are at stake.
pub fn add(path: &Path, bytes: &[u8], modified: SystemTime) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let flags = FileSetContentsFlags::CONSISTENT | FileSetContentsFlags::ONLY_EXISTING;
    glib::file_set_contents_full(path, bytes, flags, 0o666).map_err(io_error)?;
    set_modified(path, modified);
    Ok(())
}

/// Some file systems do not allow this, which costs only the order of the history.
pub fn set_modified(path: &Path, modified: SystemTime) {
    File::open(path)
        .and_then(|file| file.set_modified(modified))
        .ok();
}

/// The new contents are on the disk before they take the old ones' place, and when this returns.
/// A symbolic link is written through. Other hard links keep the old contents.
fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    crate::testing::full_disk::check(bytes)?;
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mode = fs::metadata(&path).map_or(0o666, |old| old.permissions().mode() & 0o777);
    let flags = FileSetContentsFlags::CONSISTENT | FileSetContentsFlags::DURABLE;
    glib::file_set_contents_full(path, bytes, flags, mode as i32).map_err(io_error)
}

/// Replaces a file that the user chose, which may be on a network share or behind a portal.
pub fn replace_chosen(file: &gio::File, bytes: &[u8]) -> io::Result<()> {
    // GIO's own way writes in place over a link, where a failure would destroy the old contents.
    let Some(path) = file.path().filter(|_| file.is_native()) else {
        return replace_remote(file, bytes);
    };
    match fs::metadata(&path) {
        // Renaming over a device or a read-only file would succeed, against its owner's wish.
        Ok(old) if !old.is_file() || old.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        _ => write_and_rename(&path, bytes),
    }
}

fn replace_remote(file: &gio::File, bytes: &[u8]) -> io::Result<()> {
    let abandon = gio::Cancellable::new();
    let stream = file
        .replace(None, false, gio::FileCreateFlags::NONE, Some(&abandon))
        .map_err(io_error)?;
    let failure = stream
        .write_all(bytes, Some(&abandon))
        .map_or_else(Some, |(_, error)| error);
    // GIO puts even a half-written file in the old one's place, unless closing it is canceled.
    if failure.is_some() {
        abandon.cancel();
    }
    let closed = stream.close(Some(&abandon));
    failure.map_or(closed, Err).map_err(io_error)
}

pub fn io_error(error: glib::Error) -> io::Error {
    match (error.kind(), error.kind()) {
        (Some(FileError::Nospc), _) | (_, Some(Gio::NoSpace)) => io::ErrorKind::StorageFull.into(),
        (Some(FileError::Rofs), _) | (_, Some(Gio::ReadOnly)) => {
            io::ErrorKind::ReadOnlyFilesystem.into()
        }
        (Some(FileError::Acces), _) | (_, Some(Gio::PermissionDenied)) => {
            io::ErrorKind::PermissionDenied.into()
        }
        (Some(FileError::Noent), _) | (_, Some(Gio::NotFound)) => io::ErrorKind::NotFound.into(),
        _ => io::Error::other(error.message().to_owned()),
    }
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

fn write_all(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    if let Some(fitting) = crate::testing::full_disk::fitting_part(bytes) {
        file.write_all(fitting)?;
        return Err(io::ErrorKind::StorageFull.into());
    }
    file.write_all(bytes)
}
