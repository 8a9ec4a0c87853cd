use std::io;

/// Why a file could not be read or written, as a short sentence.
pub fn io_reason(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        StorageFull | QuotaExceeded => tr!("The disk is full"),
        ReadOnlyFilesystem => tr!("The disk is read-only"),
        PermissionDenied => tr!("Permission was denied"),
        NotFound => tr!("The file does not exist"),
        WouldBlock => tr!("Another copy of Parlor is using the saved games"),
        _ => error.to_string(),
    }
}
