//! Lets a test's thread run out of disk space, even in the middle of a write.

use std::cell::Cell;

thread_local! {
    static SPACE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Leaves room for this many more bytes, or for any number.
pub fn set_space(bytes: Option<usize>) {
    SPACE.set(bytes);
}

/// The part that is written if not all of the bytes fit.
pub fn fitting_part(bytes: &[u8]) -> Option<&[u8]> {
    let space = SPACE.get()?;
    SPACE.set(Some(space.saturating_sub(bytes.len())));
    (bytes.len() > space).then(|| &bytes[..space])
}

/// Fails if not all of the bytes fit.
pub fn check(bytes: &[u8]) -> std::io::Result<()> {
    match fitting_part(bytes) {
        Some(_) => Err(std::io::ErrorKind::StorageFull.into()),
        None => Ok(()),
    }
}
