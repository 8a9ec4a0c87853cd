use std::fs::{self, File, TryLockError};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// The folder that holds a user's games, and the right to write there.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    lock: Arc<Mutex<Option<File>>>,
}

impl DataFolder {
    pub fn new(root: PathBuf) -> Self {
        let lock = Arc::default();
        Self { root, lock }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn current(&self) -> PathBuf {
        self.root.join("current")
    }

    /// Where a mode's game in progress usually lies.
    pub fn save_of(&self, mode: &str) -> PathBuf {
        self.current().join(format!("{mode}.parlor"))
    }

    pub fn history(&self) -> PathBuf {
        self.root.join("history")
    }

    /// Makes this the only instance that writes here; `WouldBlock` means that another one is.
    pub fn claim(&self) -> io::Result<()> {
        let mut lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        // A lock on a folder that has since been deleted keeps nobody out.
        let identity = |folder: io::Result<fs::Metadata>| {
            folder.ok().map(|folder| (folder.dev(), folder.ino()))
        };
        if lock
            .as_ref()
            .is_some_and(|held| identity(held.metadata()) == identity(fs::metadata(&self.root)))
        {
            return Ok(());
        }
        fs::create_dir_all(&self.root)?;
        // The folder itself is locked, since that works even while it is read-only.
        let folder = File::open(&self.root)?;
        if let Err(TryLockError::WouldBlock) = folder.try_lock() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        // On a file system without locks, saving unguarded beats not saving.
        *lock = Some(folder);
        Ok(())
    }

    /// Does what the end of the process would.
    #[cfg(test)]
    pub fn release(&self) {
        self.lock.lock().unwrap().as_ref().map(File::unlock);
    }

    pub fn is_claimed_elsewhere(&self) -> bool {
        self.claim()
            .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
    }
}
