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
        done: impl FnOnce(T) + 'static,
    ) {
        self.cancel();
        let canceled = self.canceled.borrow().clone();
        let flag = canceled.clone();
        let job = gio::spawn_blocking(move || work(&flag));
        glib::spawn_future_local(async move {
            match job.await {
                _ if canceled.load(Ordering::Relaxed) => {}
                Ok(answer) => done(answer),
                Err(_) => glib::g_critical!("parlor", "a worker thread panicked"),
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
