use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Runs slow work off the main thread, one job at a time: a new job cancels the one before.
#[derive(Default)]
pub struct Worker {
    canceled: RefCell<Arc<AtomicBool>>,
}

impl Worker {
    /// `work` may watch its flag to give up early. A canceled job's answer is dropped.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        done: impl FnOnce(Result<T, Failure>) + 'static,
    ) {
        self.cancel();
        let canceled = self.canceled.borrow().clone();
        let flag = canceled.clone();
        let job = gio::spawn_blocking(move || work(&flag));
        glib::spawn_future_local(async move {
            let answer = job.await.map_err(|_| Failure);
            let is_wanted = !canceled.load(Ordering::Relaxed);
            // From here on the worker is not running, as `done` may want to know.
            drop(canceled);
            if is_wanted {
                done(answer);
            }
        });
    }

    pub fn is_running(&self) -> bool {
        Arc::strong_count(&self.canceled.borrow()) > 1
    }

    pub fn cancel(&self) {
        self.canceled.take().store(true, Ordering::Relaxed);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The work panicked. That is a bug, but the page has to stay usable.
#[derive(Debug)]
pub struct Failure;

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&tr!(
            "Parlor could not work that out, because of a fault in the app"
        ))
    }
}
