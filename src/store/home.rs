use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The folder that holds a user's games, and the right to write there.
#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
    lock: Arc<OnceLock<File>>,
}

impl Home {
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

    pub fn history(&self) -> PathBuf {
        self.root.join("history")
    }

    /// Makes this the only instance that writes here; `WouldBlock` means that another one is.
    pub fn claim(&self) -> io::Result<()> {
        if self.lock.get().is_some() {
            return Ok(());
        }
        fs::create_dir_all(&self.root)?;
        // The folder itself is locked, since that works even while it is read-only.
        let folder = File::open(&self.root)?;
        if let Err(TryLockError::WouldBlock) = folder.try_lock() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        // On a file system without locks, saving unguarded beats not saving.
        let _ = self.lock.set(folder);
        Ok(())
    }

    /// Does what the end of the process would.
    #[cfg(test)]
    pub fn release(&self) {
        self.lock.get().map(File::unlock);
    }

    pub fn is_claimed_elsewhere(&self) -> bool {
        self.claim()
            .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
    }
}
